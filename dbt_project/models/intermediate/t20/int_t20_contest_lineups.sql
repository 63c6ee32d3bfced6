-- One row per contest and player in an XI as known at the toss, in no order.
select
    match_id,
    match_date,
    team,
    team_id,
    player_id,
    false as is_xi_assumed
from {{ ref('t20_lineups') }}
where is_in_starting_xi
