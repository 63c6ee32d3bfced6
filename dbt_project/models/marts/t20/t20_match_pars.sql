-- One row per played match or fixture: the first-innings total to expect there, teams aside.
select
    match_id,
    match_date,
    is_fixture,
    competition,
    gender,
    venue,
    venue_matches,
    competition_level,
    venue_factor,
    par_score
from {{ ref('int_t20_pars') }}
where match_id is not null
