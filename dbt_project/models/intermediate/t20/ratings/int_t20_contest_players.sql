{{ config(materialized='view') }}

-- One row per contest and listed player, substitutes included, with the day as of which they are rated.
with listed as (
    select
        match_id,
        match_date,
        team,
        team_id,
        player_id,
        true as is_in_starting_xi
    from {{ ref('int_t20_contest_lineups') }}
    union all
    select
        match_id,
        match_date,
        team,
        team_id,
        player_id,
        is_in_starting_xi
    from {{ ref('t20_lineups') }}
    where not is_in_starting_xi
)

-- Dated by an expression, so that a join to ratings is on player and day at once.
select
    *,
    least(match_date, (select max(days.as_of_date) from {{ ref('int_t20_rating_days') }} as days)) as as_of_date
from listed
