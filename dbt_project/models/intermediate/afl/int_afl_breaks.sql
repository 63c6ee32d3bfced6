-- One row per contest and quarter completed, 0 to 4. A fixture has only quarter 0.
{{ config(materialized='view') }}

with breaks as (
    select
        game_id,
        quarter,
        total_points as points,
        margin,
        home_goals + home_behinds + away_goals + away_behinds as shots,
        home_goals + home_behinds - away_goals - away_behinds as shot_margin
    from {{ ref('afl_quarters') }}
    where quarter <= 4
    union all
    select
        game_id,
        0 as quarter,
        0 as points,
        0 as margin,
        0 as shots,
        0 as shot_margin
    from {{ ref('int_afl_contests') }}
)

select
    breaks.*,
    games.regulation_total as final_total,
    games.regulation_margin as final_margin
from breaks
left join {{ ref('afl_games') }} as games on breaks.game_id = games.game_id
