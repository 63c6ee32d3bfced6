{{ config(materialized='by_day') }}

-- One row per player and match: where they batted, and the overs they bowled in each phase.
with bowling as (
    select
        match_id,
        match_date,
        bowler_id as player_id,
        count(*) filter (is_legal and phase = 'powerplay') / 6 as powerplay_overs,
        count(*) filter (is_legal and phase = 'middle') / 6 as middle_overs,
        count(*) filter (is_legal and phase = 'death') / 6 as death_overs,
        count(*) filter (dismissal_kind = 'stumped')::tinyint as stumpings
    from {{ ref('t20_deliveries') }}
    where not is_super_over
    group by all
),

batting as (
    select
        match_id,
        match_date,
        player_id,
        min(batting_position) as position
    from {{ ref('t20_batting_cards') }}
    group by all
)

select
    match_id,
    match_date,
    player_id,
    batting.position,
    bowling.powerplay_overs,
    bowling.middle_overs,
    bowling.death_overs,
    bowling.stumpings
from {{ ref('t20_lineups') }}
left join batting using (match_id, match_date, player_id)
left join bowling using (match_id, match_date, player_id)
