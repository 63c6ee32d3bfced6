-- One row per row of int_t20_player_skills: those skills, the player's decayed counts of each outcome beside what was
-- expected, and their recent place in the order and overs in each phase, all from earlier days.
{% set days = var('outcome_half_life_days') %}
{% set roles = {'batting': 'batter', 'bowling': 'bowler'} %}

with counts as (
    select
        subject_id as player_id,
        match_date,
        {% for prefix, role in roles.items() %}{% for outcome in range(9) %}
            sum(n_{{ outcome }}::double) filter (role = '{{ role }}') as {{ prefix }}_n_{{ outcome }},
            sum(e_{{ outcome }}) filter (role = '{{ role }}') as {{ prefix }}_e_{{ outcome }},
        {% endfor %}{% endfor %}
        count(*) as innings
    from {{ ref('int_t20_outcome_counts') }}
    where role != 'venue'
    group by all
),

roles as (
    select
        player_id,
        match_date,
        count(*) as matches,
        sum(coalesce(position, 0)) as positions,
        count(position) as innings_batted,
        sum(columns('_overs$')),
        sum(stumpings) as stumpings
    from {{ ref('int_t20_roles') }}
    group by all
),

days as (
    select
        player_id,
        as_of_date as match_date,
        columns('_skill$|experience$|^(usual_position|batting_form|company|plus_minus)$')::float
    from {{ ref('int_t20_player_skills') }}
)

select
    days.* exclude (match_date),
    match_date as as_of_date,
    {% for prefix in roles %}{% for count in ['n', 'e'] %}{% for outcome in range(9) %}
        {% set column = '%s_%s_%d' % (prefix, count, outcome) %}
        {{ decayed_sum(column, days) }}::float as {{ column }},
    {% endfor %}{% endfor %}{% endfor %}
    {{ decayed_sum('stumpings', days) }}::float as stumpings,
    {% for phase in ['powerplay', 'middle', 'death'] %}
        {{ shrunk_rate(phase ~ '_overs', 'matches', var('overs_half_life_days'), 0.05, 0.6) }}::float
            as {{ phase }}_overs,
    {% endfor %}
    {{ shrunk_rate('positions', 'innings_batted', var('position_half_life_days'), 0.02, 'usual_position') }}::float
        as season_position,
    -- The very last innings is the best guide to the next, while it is fresh.
    (season_position + coalesce(
        0.8 * 0.5 ^ ((match_date - max(match_date) filter (innings_batted > 0) over earlier) / 30)
        * (last_value(positions / nullif(innings_batted, 0) ignore nulls) over earlier - season_position),
        0
    ))::float as recent_position
from days
left join counts using (player_id, match_date)
left join roles using (player_id, match_date)
window earlier as (partition by player_id order by match_date rows between unbounded preceding and 1 preceding)
