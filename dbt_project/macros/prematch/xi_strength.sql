{# Rows of int_t20_player_skills, with each one's turn to bat and rank as a bowler among those with the same `keys`. #}
{% macro ranked_by_habit(players, keys) -%}
    select
        *,
        ln(1 + matches_played) as career,
        (matches_played < 5)::int as newcomer_share,
        row_number() over (partition by {{ keys }} order by round(usual_position, 6), player_id) as batting_slot,
        row_number() over (partition by {{ keys }} order by round(usual_balls_bowled, 6) desc, player_id)
            as bowling_slot
    from {{ players }}
{%- endmacro %}

{#
    One row per XI in `players`, which has rows of int_t20_player_skills and the `keys` that name an XI.
    Players take the slots of an ordinary innings by their habits, so the order in which they are listed is ignored.
#}
{% macro xi_strength(players, keys, slots) -%}
    with ranked as (
        {{ ranked_by_habit(players, keys) }}
    )

    select
        {{ keys }},
        sum(batting_value * batting_slots.balls_faced) as batting,
        sum(bowling_value * bowling_slots.balls_bowled) as bowling,
        sum(bowling_experience * bowling_slots.balls_bowled) as bowling_experience,
        avg(experience) as experience,
        avg(career) as career,
        avg(company) as company,
        avg(international_share) as international_share,
        avg(newcomer_share) as newcomer_share
    from ranked
    left join {{ slots }} as batting_slots on ranked.batting_slot = batting_slots.slot
    left join {{ slots }} as bowling_slots on ranked.bowling_slot = bowling_slots.slot
    group by all
{%- endmacro %}

{# The same for ad hoc questions, as macros stored in the warehouse. An id without history is a debutant. #}
{% macro create_xi_macros() -%}
    create or replace macro intermediate.t20_skills_on(player_ids, day) as table
    with known as (
        select distinct on (player_id) *
        from intermediate.int_t20_player_skills
        where (list_contains(player_ids, player_id) and as_of_date <= day) or player_id = 'debutant'
        order by player_id, as_of_date desc
    )
    select known.* replace (asked.id as player_id)
    from unnest(player_ids) as asked (id)
    inner join known on known.player_id = if(asked.id in (select player_id from known), asked.id, 'debutant');

    create or replace macro intermediate.t20_ranked_skills(player_ids, day) as table
    {{ ranked_by_habit('intermediate.t20_skills_on(player_ids, day)', 'null') }};

    create or replace macro marts.t20_strength_of(player_ids, day := date '9999-12-31') as table
    select * exclude (xi) from (
        {{ xi_strength(
            '(select *, 1 as xi from intermediate.t20_skills_on(player_ids, day))', 'xi',
            'intermediate.int_t20_xi_slots'
        ) }}
    )
{%- endmacro %}
