-- One row per player and day listed, and for everyone on the day after the latest match: skills and habits from
-- earlier days, in every competition. Each performance is first cleared of the opposition and the day's pitch.
{% set days = var('skill_half_life_days') %}

with appearances as (
    select * from {{ ref('int_t20_appearances') }}
),

sides as (
    select
        match_id,
        team_id,
        avg(experience) as experience,
        {% for measure in ['runs', 'wickets'] %}
            coalesce(weighted_avg(batting_{{ measure }}_skill, balls_faced), 0) as batters_{{ measure }},
            coalesce(weighted_avg(bowling_{{ measure }}_skill, balls_bowled), 0) as bowlers_{{ measure }},
            coalesce(sum(batting_{{ measure }}), 0) - sum(
                batting_{{ measure }}_skill * balls_faced + bowling_{{ measure }}_skill * balls_bowled
            ) as unexplained_{{ measure }},
        {% endfor %}
        sum(balls_faced) as balls
    from appearances
    where match_id is not null
    group by all
),

conditions as (
    select
        own.match_id,
        own.team_id,
        {% for measure in ['runs', 'wickets'] %}
            -- About half of what the players' skills leave unexplained in a match is put down to the pitch.
            (own.unexplained_{{ measure }} + other.unexplained_{{ measure }}) / (own.balls + other.balls + 240)
                as pitch_{{ measure }},
            pitch_{{ measure }} + other.bowlers_{{ measure }} as batting_{{ measure }}_help,
            pitch_{{ measure }} + other.batters_{{ measure }} as bowling_{{ measure }}_help,
        {% endfor %}
        (own.experience + other.experience) / 2 as match_experience,
        matches.team_type = 'international' as is_international,
        if(own.team_id = matches.team_first_id, 1, -1) * margins.dominance as dominance
    from sides as own
    inner join sides as other on own.match_id = other.match_id and own.team_id != other.team_id
    inner join {{ ref('t20_matches') }} as matches on own.match_id = matches.match_id
    left join {{ ref('int_t20_margins') }} as margins on own.match_id = margins.match_id
),

adjusted as (
    select
        appearances.* exclude (batting_runs_skill, batting_wickets_skill, bowling_runs_skill, bowling_wickets_skill)
        replace (
            batting_runs - balls_faced * batting_runs_help as batting_runs,
            batting_wickets - balls_faced * batting_wickets_help as batting_wickets,
            bowling_runs - balls_bowled * bowling_runs_help as bowling_runs,
            bowling_wickets - balls_bowled * bowling_wickets_help as bowling_wickets
        ),
        conditions.match_experience,
        conditions.is_international,
        conditions.dominance
    from appearances
    left join conditions using (match_id, team_id)
),

skills as (
    select
        player_id,
        match_date as as_of_date,
        matches_played,
        experience,
        usual_position,
        usual_balls_faced,
        usual_balls_bowled,
        {{ player_skills() }},
        {{ shrunk_rate('batting_runs - %s * batting_wickets' % var('wicket_runs'), 'balls_faced', 60, 300) }}
            as batting_form,
        {{ shrunk_rate('bowling_dots', 'balls_bowled', days, 400) }} as bowling_dots_skill,
        ln(30 + {{ decayed_sum('balls_bowled', days) }}) as bowling_experience,
        -- Selectors know more than scorecards do: it takes class to be picked among veterans, or for a country.
        {{ shrunk_rate('match_experience', 'matches', days, 0.5, 2) }} as company,
        {{ shrunk_rate('is_international::int', 'matches', days, 2) }} as international_share,
        {{ shrunk_rate('dominance', 'matches', days, 20) }} as plus_minus
    from adjusted
    window earlier as ({{ earlier_days('player_id') }})
    -- Two matches on one day have the same history.
    qualify match_date is distinct from lag(match_date) over earlier
)

select
    *,
    as_of_date = (select max(as_of_date) from {{ ref('int_t20_rating_days') }}) as is_latest,
    -- A batter's last few months foretell more than their share of the record, and so do a bowler's dot balls.
    -- Past wickets add nothing to those.
    batting_runs_skill - {{ var('wicket_runs') }} * batting_wickets_skill + 0.5 * batting_form as batting_value,
    1.3 * bowling_dots_skill - bowling_runs_skill as bowling_value
from skills
order by as_of_date, player_id
