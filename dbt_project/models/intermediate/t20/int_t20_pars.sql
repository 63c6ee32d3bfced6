-- One row per contest, and one per ground and competition for the day after the latest match.
-- A par is the competition's level times the ground's factor. Each total is measured against its own
-- competition's level, so men's, women's and hundred-ball matches all inform the same factor.
with matches as (
    select * from {{ ref('t20_matches') }}
),

occasions as (
    select
        contests.match_id,
        contests.match_date,
        contests.is_fixture,
        contests.competition,
        contests.gender,
        contests.venue,
        contests.scheduled_balls,
        if(matches.is_shortened, null, matches.first_total / matches.scheduled_balls) as scoring
    from {{ ref('int_t20_contests') }} as contests
    left join matches on contests.match_id = matches.match_id
    union all by name
    select
        (select max(latest.match_date) + 1 from matches as latest) as match_date,
        false as is_fixture,
        competition,
        gender,
        venue,
        arg_max(scheduled_balls, (matches.match_date, match_id)) as scheduled_balls
    from matches
    group by competition, gender, venue
),

{% set level_half_life = var('level_half_life_days') %}
{% set level_prior = var('level_prior_matches') %}
-- A new competition starts at the level of all others of its gender, and they at a round figure.
levels as (
    select
        *,
        ({{ decayed_sum('scoring', level_half_life, 'same_gender') }} + {{ var('first_runs_per_ball') }})
        / ({{ decayed_sum('(scoring is not null)::int', level_half_life, 'same_gender') }} + 1) as gender_scoring,
        ({{ decayed_sum('scoring', level_half_life, 'same_competition') }} + {{ level_prior }} * gender_scoring)
        / ({{ decayed_sum('(scoring is not null)::int', level_half_life, 'same_competition') }} + {{ level_prior }})
            as level_scoring
    from occasions
    window
        same_gender as ({{ earlier_days('gender') }}),
        same_competition as ({{ earlier_days('competition, gender') }})
),

{% set venue_half_life = var('venue_half_life_days') %}
factors as (
    select
        *,
        count(scoring) over same_venue as venue_matches,
        1 + {{ decayed_sum('(scoring / level_scoring - 1)', venue_half_life, 'same_venue') }} / (
            {{ decayed_sum('(scoring is not null)::int', venue_half_life, 'same_venue') }}
            + {{ var('venue_prior_matches') }}
        ) as factor
    from levels
    window same_venue as ({{ earlier_days('venue') }})
)

select
    match_id,
    match_date,
    is_fixture,
    competition,
    gender,
    venue,
    scheduled_balls,
    venue_matches,
    round(level_scoring * scheduled_balls, 6) as competition_level,
    round(factor, 6) as venue_factor,
    round(level_scoring * scheduled_balls * factor, 6) as par_score
from factors
