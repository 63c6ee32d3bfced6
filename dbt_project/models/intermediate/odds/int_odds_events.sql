-- One row per game or fixture of either sport that a price can be for, with its sides in the forecasts' order.
{{ config(materialized='view') }}

select
    't20' as sport,
    contests.match_id as event_id,
    contests.match_date as event_date,
    contests.competition,
    contests.season,
    contests.is_fixture,
    contests.team,
    contests.opponent,
    contests.team_id,
    contests.opponent_id,
    matches.winner = contests.team as team_won,
    coalesce(matches.is_tie and matches.winner is null, false) as is_dead_heat
from {{ ref('int_t20_contests') }} as contests
left join {{ ref('t20_matches') }} as matches on contests.match_id = matches.match_id
union all
select
    'afl' as sport,
    contests.game_id as event_id,
    contests.game_date as event_date,
    'afl' as competition,
    contests.season::text as season,
    contests.is_fixture,
    contests.home_team as team,
    contests.away_team as opponent,
    contests.home_team as team_id,
    contests.away_team as opponent_id,
    games.winner = contests.home_team as team_won,
    coalesce(games.margin = 0, false) as is_dead_heat
from {{ ref('int_afl_contests') }} as contests
left join {{ ref('afl_games') }} as games on contests.game_id = games.game_id
