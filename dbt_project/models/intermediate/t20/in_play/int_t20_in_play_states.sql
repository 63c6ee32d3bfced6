{{ config(materialized='by_day') }}

-- One row per delivery of innings 1 and 2: the scoreboard, and the players who will decide the rest of the innings.
with players as not materialized (
    select * from {{ ref('int_t20_in_play_players') }}
),

-- Who bats next is not known, so those yet to bat queue in their usual order.
queues as (
    select
        players.*,
        fallen.wickets_before,
        t20_to_come_weight(row_number() over (
            partition by players.match_date, players.match_id, players.batting_innings, fallen.wickets_before
            order by players.usual_position, players.player_id
        )) as weight
    from players
    cross join range(9) as fallen (wickets_before)
    where players.is_in_starting_xi and coalesce(players.batting_position > fallen.wickets_before + 2, true)
),

to_come as (
    select
        match_date,
        match_id,
        batting_innings as innings,
        wickets_before,
    {% for skill in var('in_play_skills') %}
        sum(weight * batting_{{ skill }}) as to_come_{{ skill }}{{ ',' if not loop.last }}
    {% endfor %}
    from queues
    group by all
),

-- A substitute joins the attack once seen to bowl.
bowlers as (
    select
        players.*,
        overs.over_number,
        len(list_filter(players.overs_bowled, lambda bowled: bowled <= overs.over_number)) as overs_begun,
        t20_attack_weight(players.bowling_usage, overs_begun * players.balls_per_over, players.allowed_balls) as weight
    from players
    cross join range(1, {{ var('scheduled_overs') }} + 1) as overs (over_number)
    where players.is_in_starting_xi or overs_begun > 0
),

attacks as (
    select
        match_date,
        match_id,
        3 - batting_innings as innings,
        over_number,
    {% for skill in var('in_play_skills') %}
        weighted_avg(bowling_{{ skill }}, weight) as attack_{{ skill }}{{ ',' if not loop.last }}
    {% endfor %}
    from bowlers
    group by all
),

dismissed as (
    select
        match_date,
        match_id,
        innings,
        player_id as player_out_id,
        balls as out_balls,
        runs as out_runs
    from {{ ref('t20_batting_cards') }}
),

states as (
    select
        match_date,
        match_id,
        innings,
        delivery,
        over_number,
        runs_before,
        wickets_before,
        batter_balls_before,
        balls_left,
        innings_balls,
        target_runs,
        batter_id,
        non_striker_id,
        bowler_id,
        -- Against the rates of an ordinary innings. A chase keeps the first innings' final figures.
        sum(if(innings = 1, wickets - 0.055, 0)::float) over earlier as first_wickets_surplus,
        sum(if(innings = 1, (runs = 0)::int - 0.36, 0)::float) over earlier as first_dots_surplus,
        -- Many twos mean long boundaries, in either innings.
        sum(((outcome = 2)::int - 0.075)::float) over earlier as twos_surplus,
        -- The two batters in have made what everyone has, less those who are out.
        sum(is_ball_faced::int - coalesce(out_balls, 0)) over this_innings as crease_balls,
        sum(batter_runs - coalesce(out_runs, 0)) over this_innings as crease_scored
    from {{ ref('t20_deliveries') }}
    left join dismissed using (match_date, match_id, innings, player_out_id)
    where not is_super_over
    window
        earlier as (
            partition by match_date, match_id order by innings, delivery
            rows between unbounded preceding and 1 preceding
        ),
        this_innings as (
            partition by match_date, match_id, innings order by delivery
            rows between unbounded preceding and 1 preceding
        )
)

select
    states.match_date,
    states.match_id,
    states.innings,
    states.delivery,
    states.runs_before,
    states.wickets_before,
    states.balls_left,
    states.innings_balls,
    coalesce(states.target_runs, 0)::smallint as target_runs,
    round(coalesce(states.first_wickets_surplus, 0), 3)::float as first_wickets_surplus,
    round(coalesce(states.first_dots_surplus, 0), 2)::float as first_dots_surplus,
    round(coalesce(states.twos_surplus, 0), 3)::float as twos_surplus,
    states.batter_balls_before as striker_balls,
    (coalesce(states.crease_balls, 0) - states.batter_balls_before)::smallint as partner_balls,
    coalesce(t20_batting_surplus(states.crease_scored, states.crease_balls), 0)::float as crease_surplus,
    {% for skill in var('in_play_skills') %}
        (strikers.batting_{{ skill }} + partners.batting_{{ skill }}) / 2 as crease_{{ skill }},
        coalesce(to_come.to_come_{{ skill }}, 0)::float as to_come_{{ skill }},
        t20_attack_now(
            bowling.bowling_{{ skill }}, attacks.attack_{{ skill }}, states.balls_left, bowling.balls_per_over
        )::float as attack_{{ skill }},
    {% endfor %}
    (strikers.batting_sixes + partners.batting_sixes) / 2 as crease_sixes,
    ((strikers.batting_runs - partners.batting_runs) / states.balls_left)::float as striker_edge
from states
left join to_come using (match_date, match_id, innings, wickets_before)
left join attacks using (match_date, match_id, innings, over_number)
-- By side too, as a file can give namesakes in both teams one id.
left join players as strikers
    on
        states.match_date = strikers.match_date
        and states.match_id = strikers.match_id
        and states.innings = strikers.batting_innings
        and states.batter_id = strikers.player_id
left join players as partners
    on
        states.match_date = partners.match_date
        and states.match_id = partners.match_id
        and states.innings = partners.batting_innings
        and states.non_striker_id = partners.player_id
left join players as bowling
    on
        states.match_date = bowling.match_date
        and states.match_id = bowling.match_id
        and states.innings = 3 - bowling.batting_innings
        and states.bowler_id = bowling.player_id
