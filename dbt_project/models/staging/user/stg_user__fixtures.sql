-- One row per line of a schedule, in either sport, with names as typed.
select
    source_file,
    source_row,
    fixture_date,
    starts_at,
    competition,
    round,
    venue,
    home_team,
    away_team,
    toss_winner,
    toss_decision,
    home_xi,
    away_xi,
    total_line,
    has_result
from {{ source('raw', 'fixtures') }}
