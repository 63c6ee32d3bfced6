{{ config(materialized='view') }}

-- One row per contest and listed player, substitutes included, with their skills and habits before that day.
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
),

-- Dated by an expression, so that the join below is on player and day at once.
dated as (
    select
        *,
        least(match_date, (select max(as_of_date) from {{ ref('int_t20_rating_days') }})) as as_of_date
    from listed
)

select *  -- noqa: AM04
from dated
inner join {{ ref('int_t20_player_skills') }} using (player_id, as_of_date)
