-- One row per player and day played, and for everyone on the day after the latest match: the two years before it.
with batting as (
    select
        match_id,
        player_id,
        sum(runs)::int as runs,
        sum(balls)::int as balls,
        count_if(is_out)::int as dismissals
    from {{ ref('t20_batting_cards') }}
    group by all
),

bowling as (
    select
        match_id,
        player_id,
        sum(runs)::int as runs,
        sum(balls)::int as balls,
        sum(wickets)::int as wickets
    from {{ ref('t20_bowling_cards') }}
    group by all
),

days as (
    select
        appearances.player_id,
        appearances.match_date as as_of_date,
        count(appearances.matches) as matches,
        sum(batting.runs)::int as runs,
        sum(batting.balls)::int as balls_faced,
        sum(batting.dismissals)::int as dismissals,
        sum(bowling.runs)::int as runs_conceded,
        sum(bowling.balls)::int as balls_bowled,
        sum(bowling.wickets)::int as wickets,
        sum(appearances.batting_runs - {{ var('wicket_runs') }} * appearances.batting_wickets) as batting_net_runs,
        sum({{ var('wicket_runs') }} * appearances.bowling_wickets - appearances.bowling_runs) as bowling_net_runs
    from {{ ref('int_t20_appearances') }} as appearances
    left join batting using (match_id, player_id)
    left join bowling using (match_id, player_id)
    group by all
),

records as (
    select
        player_id,
        as_of_date,
        coalesce(sum(columns('^(matches|runs.*|balls_.*|dismissals|wickets)$')) over two_years, 0)::int,
        coalesce(sum(columns('.*_net_runs')) over two_years, 0)
    from days
    window two_years as (
        partition by player_id
        order by as_of_date
        range between interval 730 days preceding and interval 1 day preceding
    )
)

select
    records.player_id,
    players.player,
    records.* exclude (player_id),
    records.runs / nullif(records.dismissals, 0) as batting_average,
    {{ strike_rate('records.runs', 'records.balls_faced') }} as strike_rate,
    records.runs_conceded / nullif(records.wickets, 0) as bowling_average,
    {{ run_rate('records.runs_conceded', 'records.balls_bowled') }} as economy,
    100 * records.batting_net_runs / (records.balls_faced + {{ var('rating_prior_balls') }}) as batting_rating,
    100 * records.bowling_net_runs / (records.balls_bowled + {{ var('rating_prior_balls') }}) as bowling_rating
from records
inner join {{ ref('t20_players') }} as players using (player_id)
