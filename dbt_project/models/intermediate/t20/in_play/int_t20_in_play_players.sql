{{ config(materialized='by_day', post_hook='{{ create_player_weights() }}') }}

-- One row per played match and listed player: their skills before that day, and when they came in and bowled.
-- The hook's macros build on that model's.
-- depends_on: {{ ref('t20_xi_strength') }}
with spells as (
    select
        match_date,
        match_id,
        bowling_team as team,
        bowler_id as player_id,
        list(distinct over_number) as overs_bowled
    from {{ ref('t20_deliveries') }}
    where not is_super_over
    group by all
)

select
    skills.match_date,
    skills.match_id,
    skills.player_id,
    if(skills.team = matches.team_first, 1, 2)::tinyint as batting_innings,
    skills.is_in_starting_xi,
    {{ in_play_skills() }},
    -- These two are hindsight, and only ever say whether something has already happened.
    cards.batting_position,
    coalesce(spells.overs_bowled, []) as overs_bowled,
    matches.balls_per_over,
    matches.max_bowler_overs * matches.balls_per_over as allowed_balls
from {{ ref('int_t20_contest_skills') }} as skills
left join {{ ref('int_t20_outcome_skills') }} as outcomes using (player_id, as_of_date)
inner join {{ ref('t20_matches') }} as matches using (match_date, match_id)
left join {{ ref('t20_batting_cards') }} as cards using (match_date, match_id, team, player_id)
left join spells using (match_date, match_id, team, player_id)
