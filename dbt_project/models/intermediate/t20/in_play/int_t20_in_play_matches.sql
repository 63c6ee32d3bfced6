{{ config(materialized='by_day') }}

-- One row per played match: what is known at the toss, and the endings that the in-play models learn from.
with players as (
    select
        *,
        row_number() over (
            partition by match_date, match_id, batting_innings order by usual_position, player_id
        ) as place,
        t20_attack_weight(bowling_usage, 0, allowed_balls) as attack_weight
    from {{ ref('int_t20_in_play_players') }}
    where is_in_starting_xi
),

sides as (
    select
        match_date,
        match_id,
        batting_innings,
    {% for skill in var('in_play_skills') %}
        avg(batting_{{ skill }}) filter (place <= 2) as crease_{{ skill }},
        sum(t20_to_come_weight(place - 2) * batting_{{ skill }}) as to_come_{{ skill }},
        weighted_avg(bowling_{{ skill }}, attack_weight) as attack_{{ skill }}{{ ',' if not loop.last }}
    {% endfor %}
    from players
    group by all
)

select
    matches.match_date,
    matches.match_id,
    matches.gender = 'female' as is_women,
    matches.team_type = 'international' as is_international,
    -- Per 120 balls, The Hundred's too.
    pars.par_score * 120 / matches.scheduled_balls as par_score,
    pars.competition_level * 120 / matches.scheduled_balls as competition_level,
    recent.venue_form,
    recent.venue_twos,
    recent.competition_form,
    case matches.home_team when matches.team_first then 1 when matches.team_second then -1 else 0 end as home_edge,
    case matches.toss_winner when matches.team_first then 1 when matches.team_second then -1 else 0 end as toss_edge,
    {% for innings, batting, bowling in [('first', 'firsts', 'seconds'), ('second', 'seconds', 'firsts')] %}
        {% for skill in var('in_play_skills') %}
            {{ batting }}.crease_{{ skill }} as {{ innings }}_crease_{{ skill }},
            {{ batting }}.to_come_{{ skill }} as {{ innings }}_to_come_{{ skill }},
            {{ bowling }}.attack_{{ skill }} as {{ innings }}_attack_{{ skill }},
        {% endfor %}
    {% endfor %}
    matches.first_total,
    matches.second_total,
    if(matches.is_tie, 0.5, matches.first_won::int)::double as first_result,
    matches.is_complete
from {{ ref('t20_matches') }} as matches
inner join {{ ref('t20_match_pars') }} as pars using (match_date, match_id)
inner join {{ ref('int_t20_recent_scoring') }} as recent using (match_date, match_id)
left join sides as firsts on matches.match_id = firsts.match_id and firsts.batting_innings = 1
left join sides as seconds on matches.match_id = seconds.match_id and seconds.batting_innings = 2
