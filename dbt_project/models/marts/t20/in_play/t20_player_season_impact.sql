-- One row per competition, season and player.
select
    competition,
    season,
    player_id,
    arg_max(player, (match_date, match_id)) as player,
    arg_max(team, (match_date, match_id)) as team,
    count(*)::int as matches,
    sum(wpa) as wpa,
    sum(deliveries_faced)::int as deliveries_faced,
    sum(batting_wpa) as batting_wpa,
    sum(batting_runs_added) as batting_runs_added,
    weighted_avg(batting_leverage, deliveries_faced) as batting_leverage,
    sum(deliveries_bowled)::int as deliveries_bowled,
    sum(bowling_wpa) as bowling_wpa,
    sum(bowling_runs_saved) as bowling_runs_saved,
    weighted_avg(bowling_leverage, deliveries_bowled) as bowling_leverage
from {{ ref('t20_player_match_impact') }}
group by all
