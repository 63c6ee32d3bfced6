{{ config(post_hook='{{ create_xi_macros() }}') }}

-- One row per contest and side: the strength of its XI and of the team, from earlier days.
with starters as (
    select * from {{ ref('int_t20_contest_skills') }}
    where is_in_starting_xi
),

strengths as (
    {{ xi_strength('starters', 'match_id, match_date, as_of_date, team, team_id', ref('int_t20_xi_slots')) }}
)

select
    strengths.* exclude (as_of_date),
    contests.competition,
    ratings.team_rating,
    ratings.team_momentum
from strengths
inner join {{ ref('int_t20_team_ratings') }} as ratings using (team_id, as_of_date)
inner join {{ ref('int_t20_contests') }} as contests using (match_id)
