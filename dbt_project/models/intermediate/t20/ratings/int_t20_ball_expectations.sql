{{ config(materialized='view') }}

-- One row per delivery outside super overs: what its situation and competition expected, whoever was playing.
{% set runs_by_outcome = [0, 1, 2, 3, 4, 5, 6, 1.2, 0.05] %}

with matches as (
    select
        matches.match_id,
        matches.match_date,
        matches.venue,
        date_trunc('month', matches.match_date)::date as month_start,
        levels.* exclude (as_of_date)
    from {{ ref('t20_matches') }} as matches
    inner join {{ ref('int_t20_outcome_levels') }} as levels
        on
            matches.competition = levels.competition
            and matches.gender = levels.gender
            and matches.match_date = levels.as_of_date
),

weighted as (
    select
        *,
        {% for outcome in range(9) %}
            {{ '+' if not loop.first }} share_{{ outcome }} * level_{{ outcome }}
        {% endfor %} as total_weight
    from {{ ref('int_t20_ball_situations') }}
    inner join matches using (match_id, match_date)
    inner join {{ ref('int_t20_situation_shares') }}
        using (month_start, gender, overs_left, is_powerplay, wickets_band, pressure)
)

select
    match_id,
    match_date,
    innings,
    delivery,
    competition,
    gender,
    venue,
    batter_id,
    bowler_id,
    outcome,
    runs,
    wickets,
    {% for outcome in range(9) %}
        share_{{ outcome }} * level_{{ outcome }} / total_weight as p_{{ outcome }},
    {% endfor %}
    {% for runs in runs_by_outcome %}
        {{ '+' if not loop.first }} {{ runs }} * p_{{ loop.index0 }}
    {% endfor %} as expected_runs
from weighted
