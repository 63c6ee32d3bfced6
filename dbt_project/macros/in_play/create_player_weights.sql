{# What the in-play model knows of a player, from their rows of skills and of outcomes. #}
{% macro in_play_skills() -%}
    skills.usual_position,
    skills.batting_runs_skill::float as batting_runs,
    skills.batting_wickets_skill::float as batting_wickets,
    skills.usual_balls_faced::float as batting_usage,
    skills.company::float as batting_class,
    -- Sixes a ball, beyond an ordinary 0.04. Until seen, a batter is taken to hit one in forty.
    ((coalesce(outcomes.batting_n_6, 0) + 1) / (coalesce(
        outcomes.batting_n_0 + outcomes.batting_n_1 + outcomes.batting_n_2 + outcomes.batting_n_4
        + outcomes.batting_n_6, 0
    ) + 40) - 0.04)::float as batting_sixes,
    skills.bowling_runs_skill::float as bowling_runs,
    skills.bowling_wickets_skill::float as bowling_wickets,
    skills.usual_balls_bowled::float as bowling_usage,
    skills.company::float as bowling_class
{%- endmacro %}

{# How much each player counts towards what is left of an innings. Stored, so that `parscore live` weighs them alike. #}
{% macro create_player_weights() %}
    create or replace macro t20_in_play_skills(player_ids) as table
    select player_id, {{ in_play_skills() }}
    from intermediate.t20_skills_on(player_ids, date '9999-12-31') as skills
    left join intermediate.int_t20_outcome_skills as outcomes using (player_id, as_of_date);

    create or replace macro t20_batting_surplus(runs, balls) as runs - 1.2 * balls;

    -- `place` is 1 for the next batter in.
    create or replace macro t20_to_come_weight(place) as if(place > 0, 0.35 * 0.65 ** (place - 1), 0);

    -- Balls that a bowler is likely still to bowl: what the rules allow, times how much of it they tend to be given.
    create or replace macro t20_attack_weight(usual_balls, bowled_balls, allowed_balls) as
        greatest(allowed_balls - bowled_balls, 0) * least((usual_balls + bowled_balls / 2) / 20, 1) ** 2 + 0.001;

    -- The bowler of this over counts for the balls left in it, and the whole attack for the rest.
    create or replace macro t20_attack_now(bowler, attack, balls_left, balls_per_over) as
        attack + coalesce(bowler - attack, 0) * ((balls_left - 1) % balls_per_over + 1) / balls_left
{% endmacro %}
