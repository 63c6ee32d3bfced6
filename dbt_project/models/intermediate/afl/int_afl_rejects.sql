-- One row per landed game or pre-game total that was set aside.
select
    source_file as file,
    source_row,
    reason
from {{ ref('int_afl_game_rows') }}
where reason is not null
union all
select
    source_file as file,
    source_row,
    format('no AFL game of {} v {} within a day of {} for this total', home_team, away_team, event_date) as reason
from {{ ref('int_afl_total_lines') }}
where game_id is null
