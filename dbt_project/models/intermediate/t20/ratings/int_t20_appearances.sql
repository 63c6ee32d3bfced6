-- One row per player and match: what they did against expectation, and their habits and skills before that day,
-- taking no account yet of whom they met. Rows without a match ask about a fixture's day or the latest one.
with counts as (
    select
        match_id,
        subject_id as player_id,
        role,
        sum(balls)::int as balls,
        sum(runs - expected_runs) as runs,
        sum(wickets - expected_wickets) as wickets,
        sum(n_0 - e_0) as dots
    from {{ ref('int_t20_outcome_counts') }}
    where role != 'venue'
    group by all
),

batting as (
    select * from counts
    where role = 'batter'
),

bowling as (
    select * from counts
    where role = 'bowler'
),

positions as (
    select
        match_id,
        player_id,
        min(batting_position) as batting_position
    from {{ ref('t20_batting_cards') }}
    group by all
),

played as (
    select
        lineups.match_id,
        lineups.match_date,
        lineups.player_id,
        lineups.team_id,
        1 as matches,
        positions.batting_position,
        coalesce(batting.balls, 0) as balls_faced,
        batting.runs as batting_runs,
        batting.wickets as batting_wickets,
        coalesce(bowling.balls, 0) as balls_bowled,
        bowling.runs as bowling_runs,
        bowling.wickets as bowling_wickets,
        bowling.dots as bowling_dots
    from {{ ref('t20_lineups') }} as lineups
    left join positions using (match_id, player_id)
    left join batting using (match_id, player_id)
    left join bowling using (match_id, player_id)
),

-- The row for 'debutant' stands in for anyone without history.
players as (
    select player_id from played
    union distinct
    select 'debutant' as player_id
),

asked as (
    select
        lineups.player_id,
        days.as_of_date as match_date
    from {{ ref('int_t20_contest_lineups') }} as lineups
    inner join {{ ref('int_t20_rating_days') }} as days using (match_id)
    anti join {{ ref('t20_matches') }} using (match_id)
    union distinct
    select
        players.player_id,
        days.as_of_date as match_date
    from players
    inner join {{ ref('int_t20_rating_days') }} as days on days.match_id is null
),

timeline as (
    select * from played
    union all by name
    select * from asked
),

habits as (
    select
        *,
        (count(matches) over earlier)::int as matches_played,
        ln(1 + {{ decayed_sum('matches', var('skill_half_life_days')) }}) as experience,
        -- Not being needed to bat is weak evidence of a place in the tail.
        {{ shrunk_rate(
            'coalesce(batting_position, 0.25 * 9 * matches)', 'if(batting_position is null, 0.25, 1) * matches',
            var('habit_half_life_days'), 0.3, 8
        ) }} as usual_position,
        {{ shrunk_rate('balls_faced', 'matches', var('habit_half_life_days'), 0.5, 8) }} as usual_balls_faced,
        {{ shrunk_rate('balls_bowled', 'matches', var('habit_half_life_days'), 0.3, 11) }} as usual_balls_bowled
    from timeline
    window earlier as ({{ earlier_days('player_id') }})
)

select
    *,
    {{ player_skills() }}
from habits
window earlier as ({{ earlier_days('player_id') }})
