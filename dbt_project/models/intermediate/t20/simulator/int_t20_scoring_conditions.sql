-- One row per competition, gender and day, as int_t20_outcome_levels: each outcome's share of the balls on earlier
-- days, over the last year or so and over the last weeks. These keep a year-old fit at today's level of scoring.
with counts as (
    select
        competition,
        gender,
        match_date,
        sum(columns('^(n_\d|balls)$')::double)
    from {{ ref('int_t20_outcome_counts') }}
    where role = 'venue'
    group by all
),

days as (
    select
        competition,
        gender,
        as_of_date as match_date
    from {{ ref('int_t20_outcome_levels') }}
),

overall as (
    select
        {% for outcome in range(9) %}
            {{ shrunk_rate('n_%d' % outcome, 'balls', var('level_half_life_days'), 9, 1 / 9) }}
                as overall_{{ outcome }},
        {% endfor %}
        *
    from days
    left join counts using (competition, gender, match_date)
    window earlier as ({{ earlier_days('gender') }})
)

select
    competition,
    gender,
    {% for outcome in range(9) %}
        {{ shrunk_rate('n_%d' % outcome, 'balls', var('level_half_life_days'), 600, 'overall_%d' % outcome) }}::float
            as share_{{ outcome }},
        {{ decayed_sum('n_%d' % outcome, var('season_half_life_days')) }}::float as recent_n_{{ outcome }},
    {% endfor %}
    match_date as as_of_date
from overall
window earlier as ({{ earlier_days('competition, gender') }})
