{{ config(materialized='view') }}

-- One row per contest and listed player, substitutes included, with their skills and habits before that day.
select *  -- noqa: AM04
from {{ ref('int_t20_contest_players') }}
inner join {{ ref('int_t20_player_skills') }} using (player_id, as_of_date)
