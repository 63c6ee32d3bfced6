{{ config(materialized='by_day') }}

-- One row per match and player who faced or bowled a ball. The bowler loses what the batter gains.
with batting as (
    select
        match_date,
        match_id,
        competition,
        season,
        batting_team as team,
        batter_id as player_id,
        min(batter) as player,
        count(*) as deliveries_faced,
        sum(credited_wpa) as batting_wpa,
        sum(runs_added) as batting_runs_added,
        avg(leverage) as batting_leverage
    from {{ ref('t20_in_play') }}
    group by all
),

bowling as (
    select
        match_date,
        match_id,
        competition,
        season,
        if(innings = 1, opponent, team) as team,
        bowler_id as player_id,
        min(bowler) as player,
        count(*) as deliveries_bowled,
        -sum(credited_wpa) as bowling_wpa,
        -sum(runs_added) as bowling_runs_saved,
        avg(leverage) as bowling_leverage
    from {{ ref('t20_in_play') }}
    group by all
),

both_roles as (
    select * from batting
    union all by name
    select * from bowling
)

select
    match_id,
    match_date,
    competition,
    season,
    player_id,
    min(player) as player,
    min(team) as team,
    coalesce(sum(batting_wpa), 0) + coalesce(sum(bowling_wpa), 0) as wpa,
    coalesce(sum(deliveries_faced), 0)::int as deliveries_faced,
    coalesce(sum(batting_wpa), 0) as batting_wpa,
    coalesce(sum(batting_runs_added), 0) as batting_runs_added,
    max(batting_leverage) as batting_leverage,
    coalesce(sum(deliveries_bowled), 0)::int as deliveries_bowled,
    coalesce(sum(bowling_wpa), 0) as bowling_wpa,
    coalesce(sum(bowling_runs_saved), 0) as bowling_runs_saved,
    max(bowling_leverage) as bowling_leverage
from both_roles
group by all
