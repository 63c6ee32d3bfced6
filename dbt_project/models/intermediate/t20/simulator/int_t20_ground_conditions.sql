-- One row per venue and day that a contest there is rated on, and the latest day: decayed counts of each outcome
-- at the ground on earlier days, beside what was expected.
with days as (
    select
        contests.venue,
        rating_days.as_of_date as match_date
    from {{ ref('int_t20_contests') }} as contests
    inner join {{ ref('int_t20_rating_days') }} as rating_days using (match_id)
    union distinct
    select
        contests.venue,
        rating_days.as_of_date as match_date
    from {{ ref('int_t20_contests') }} as contests
    inner join {{ ref('int_t20_rating_days') }} as rating_days on rating_days.match_id is null
),

counts as (
    select
        subject_id as venue,
        match_date,
        sum(columns('^[ne]_\d$')::double)
    from {{ ref('int_t20_outcome_counts') }}
    where role = 'venue'
    group by all
)

select
    venue,
    {% for count in ['n', 'e'] %}{% for outcome in range(9) %}
        {{ decayed_sum('%s_%d' % (count, outcome), var('venue_half_life_days')) }}::float
            as venue_{{ count }}_{{ outcome }},
    {% endfor %}{% endfor %}
    match_date as as_of_date
from days
left join counts using (venue, match_date)
window earlier as ({{ earlier_days('venue') }})
