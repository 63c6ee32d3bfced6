-- One row per played match: runs per 120 balls above what was expected, over the last few weeks at the
-- ground and in the competition. A par moves too slowly to catch a tiring square or a season of big hitting.
-- Also the ground's share of twos beyond those expected, over years, which stands in for its size.
with scored as (
    select
        match_id,
        sum(balls) as balls,
        120 * sum(runs - expected_runs) as excess,
        sum(n_2 - e_2) as excess_twos,
        sum(e_2) as expected_twos
    from {{ ref('int_t20_outcome_counts') }}
    where role = 'venue'
    group by all
),

{% set form = shrunk_rate('excess', 'balls', var('scoring_form_half_life_days'), 2000) %}
at_grounds as (
    select
        *,
        {{ form }} as venue_form,
        {{ shrunk_rate('excess_twos', 'expected_twos', var('venue_half_life_days'), 40) }} as venue_twos
    from {{ ref('int_t20_pars') }}
    left join scored using (match_id)
    where match_id is not null and not is_fixture
    window earlier as ({{ earlier_days('venue') }})
)

select
    match_id,
    match_date,
    competition,
    gender,
    venue,
    round(venue_form, 4) as venue_form,
    round(venue_twos, 4) as venue_twos,
    round({{ form }}, 4) as competition_form
from at_grounds
window earlier as ({{ earlier_days('competition, gender') }})
