-- One row per team and day of a contest, and for every team on the day after the latest match: how it has dominated
-- in earlier matches. Each pass adds the last one's rating of the opponents, so strength spreads between groups.
{% set passes = 4 %}

with sides as (
    select
        contests.match_id,
        days.as_of_date as match_date,
        unnest([contests.team_id, contests.opponent_id]) as team_id,
        unnest([contests.opponent_id, contests.team_id]) as opponent_id
    from {{ ref('int_t20_contests') }} as contests
    inner join {{ ref('int_t20_rating_days') }} as days using (match_id)
),

pass_0 as (
    select
        sides.*,
        if(sides.team_id = margins.team_first_id, 1, -1) * margins.dominance as dominance,
        (margins.match_id is not null)::int as matches,
        0 as team_rating
    from sides
    left join {{ ref('int_t20_margins') }} as margins using (match_id)
    union all by name
    select distinct
        sides.team_id,
        days.as_of_date as match_date
    from sides
    inner join {{ ref('int_t20_rating_days') }} as days on days.match_id is null
),

{% for pass in range(1, passes + 1) %}
    pass_{{ pass }} as (
        select
            own.* exclude (team_rating),
            {% if loop.last %}
                {{ shrunk_rate('own.dominance + other.team_rating', 'own.matches', 60, 6, date='own.match_date') }}
                    as team_momentum,
            {% endif %}
            {{ shrunk_rate('own.dominance + other.team_rating', 'own.matches', 730, 3, date='own.match_date') }}
                as team_rating
        from pass_0 as own
        left join pass_{{ pass - 1 }} as other on own.match_id = other.match_id and own.opponent_id = other.team_id
        window earlier as ({{ earlier_days('own.team_id', 'own.match_date') }})
    ){{ ',' if not loop.last }}
{% endfor %}

select distinct on (team_id, match_date)
    team_id,
    match_date as as_of_date,
    team_rating,
    team_momentum
from pass_{{ passes }}
order by team_id, match_date, match_id
