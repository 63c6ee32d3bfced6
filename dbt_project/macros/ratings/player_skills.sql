{#
    A player's four skills: runs and wickets per ball against expectation, over the window `earlier`.
    The priors say that little-known players are below average, and tail-enders and part-timers more so.
#}
{% macro player_skills() -%}
    {%- set days = var('skill_half_life_days') -%}
    {%- set tail = 'greatest(usual_position - 6, 0)' -%}
    {%- set part_time = '(1 - least(usual_balls_bowled / 20, 1))' -%}
    {{ shrunk_rate('batting_runs', 'balls_faced', days, 350, '-0.1 - 0.07 * ' ~ tail) }} as batting_runs_skill,
    {{ shrunk_rate('batting_wickets', 'balls_faced', days, 700, '0.004 + 0.004 * ' ~ tail) }} as batting_wickets_skill,
    {{ shrunk_rate('bowling_runs', 'balls_bowled', days, 400, '0.07 + 0.1 * ' ~ part_time) }} as bowling_runs_skill,
    {{ shrunk_rate('bowling_wickets', 'balls_bowled', days, 1200, -0.002) }} as bowling_wickets_skill
{%- endmacro %}
