-- One row per price and checkpoint, beside the forecast that stood at that moment.
with odds as (
    select * from {{ ref('odds') }}
),

-- The state before the first delivery after a break or a completed over.
t20_states as (
    select
        match_id as event_id,
        states.win_prob,
        if(
            states.innings = 2 and states.balls_before = 0,
            'innings_break',
            format('innings{}_over{}', states.innings, states.balls_before // matches.balls_per_over)
        ) as checkpoint
    from {{ ref('t20_in_play') }} as states
    inner join {{ ref('t20_matches') }} as matches using (match_id)
    where states.balls_before % matches.balls_per_over = 0 and match_id in (select odds.event_id from odds)
    qualify row_number() over (partition by match_id, states.innings, states.balls_before order by states.delivery) = 1
),

forecasts as (
    select
        match_id as event_id,
        'start' as checkpoint,
        win_prob,
        scorecard_win_prob,
        scorecard_band
    from {{ ref('t20_prematch') }}
    union all by name
    select
        fixture_id as event_id,
        'start' as checkpoint,
        win_prob
    from {{ ref('int_t20_fixture_forecasts') }}
    union all by name
    select * from t20_states
    union all by name
    select
        game_id as event_id,
        {{ afl_checkpoint('quarter') }} as checkpoint,
        win_prob
    from {{ ref('int_afl_forecasts') }}
)

select
    odds.sport,
    odds.event_id,
    odds.event_date,
    odds.competition,
    odds.season,
    odds.is_fixture,
    odds.team,
    odds.opponent,
    odds.checkpoint,
    odds.team_back_price,
    odds.team_lay_price,
    odds.opponent_back_price,
    odds.opponent_lay_price,
    odds.source_file,
    odds.is_crossed,
    odds.market_prob,
    odds.team_won,
    odds.team_share,
    forecasts.win_prob,
    forecasts.scorecard_win_prob,
    forecasts.scorecard_band
from odds
left join forecasts on odds.event_id = forecasts.event_id and odds.checkpoint = forecasts.checkpoint
order by odds.event_date, odds.event_id, odds.checkpoint
