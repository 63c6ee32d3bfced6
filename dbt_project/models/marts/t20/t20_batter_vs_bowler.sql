-- One row per batter and bowler who have met, in any competition, super overs left out.
with duels as (
    select
        batter_id,
        bowler_id,
        max(match_date) as last_met,
        count_if(is_ball_faced)::int as balls,
        sum(batter_runs)::int as runs,
        count_if(is_bowler_wicket)::int as dismissals,
        count_if(is_ball_faced and batter_runs = 0)::int as dots,
        count_if(is_four)::int as fours,
        count_if(is_six)::int as sixes
    from {{ ref('t20_deliveries') }}
    where not is_super_over
    group by all
)

select
    batters.player as batter,
    bowlers.player as bowler,
    duels.*,
    {{ strike_rate('duels.runs', 'duels.balls') }} as strike_rate
from duels
left join {{ ref('int_t20_people') }} as batters on duels.batter_id = batters.player_id
left join {{ ref('int_t20_people') }} as bowlers on duels.bowler_id = bowlers.player_id
