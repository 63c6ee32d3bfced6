-- One row per contest: the team's lead over its opponent in each strength, and whom the setting favours.
with strengths as (
    select * from {{ ref('t20_xi_strength') }}
)

select
    contests.match_id,
    contests.match_date,
    contests.competition,
    contests.gender,
    contests.team_type = 'international' as is_international,
    {% for strength in [
        'batting', 'bowling', 'bowling_experience', 'experience', 'career', 'company', 'newcomer_share',
        'international_share', 'team_rating', 'team_momentum'
    ] %}
        coalesce(own.{{ strength }} - other.{{ strength }}, 0) as {{ strength }},
    {% endfor %}
    {{ side_sign('contests.home_team') }} as home_ground,
    {{ side_sign('contests.batting_first') }} as bats_first
from {{ ref('int_t20_contests') }} as contests
left join strengths as own on contests.match_id = own.match_id and contests.team = own.team
left join strengths as other on contests.match_id = other.match_id and contests.opponent = other.team
