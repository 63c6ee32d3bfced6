-- One row per competition, gender and day: how much more often than in its situations at large each outcome has
-- lately come there. Every contest's date has a row, and so has the day after the latest match.
with counts as (
    select
        *,
        date_trunc('month', match_date)::date as month_start
    from {{ ref('int_t20_situation_counts') }}
),

played as (
    select
        competition,
        gender,
        {% for outcome in range(9) %}
            sum(n_{{ outcome }})::int as n_{{ outcome }},
            sum(balls * share_{{ outcome }}) as e_{{ outcome }},
        {% endfor %}
        match_date
    from counts
    inner join {{ ref('int_t20_situation_shares') }}
        using (month_start, gender, overs_left, is_powerplay, wickets_band, pressure)
    group by all
),

days as (
    select
        competition,
        gender,
        match_date
    from {{ ref('int_t20_contests') }}
    union distinct
    select
        competition,
        gender,
        max(match_date) over () + 1 as match_date
    from {{ ref('t20_matches') }}
)

select
    competition,
    gender,
    {% for outcome in range(9) %}
        {{ shrunk_rate('n_%d' % outcome, 'e_%d' % outcome, 365, 150, 1) }} as level_{{ outcome }},
    {% endfor %}
    match_date as as_of_date
from days
left join played using (competition, gender, match_date)
window earlier as ({{ earlier_days('competition, gender') }})
