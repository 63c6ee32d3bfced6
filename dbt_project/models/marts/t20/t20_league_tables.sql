-- One row per team and league table, after the latest league match.
select
    competition,
    season,
    gender,
    tournament_id,
    group_name,
    table_position,
    team,
    team_id,
    played,
    won,
    lost,
    tied,
    played - won - lost - tied as no_result,
    points,
    round(net_run_rate, 3) as net_run_rate
from {{ ref('int_t20_standings') }}
qualify match_date = max(match_date) over (partition by tournament_id, group_name)
order by tournament_id, group_name, table_position, team_id
