-- One row per season and break, and per break over all seasons: the winner's forecast, beside the market's.
-- Draws are left out.
with forecasts as (
    select
        projections.season,
        projections.quarter,
        if(games.margin > 0, projections.win_prob, 1 - projections.win_prob) as given,
        if(games.margin > 0, odds.market_prob, 1 - odds.market_prob) as market_given,
        abs(projections.expected_margin - projections.final_margin) as margin_error
    from {{ ref('afl_projections') }} as projections
    inner join {{ ref('afl_games') }} as games on projections.game_id = games.game_id
    left join {{ ref('odds') }} as odds
        on projections.game_id = odds.event_id and odds.checkpoint = {{ afl_checkpoint('projections.quarter') }}
    where games.margin != 0
),

losses as (
    select
        *,
        -ln(greatest(given, 1e-9)) as loss,
        market_given is not null as is_priced
    from forecasts
)

select
    season,
    quarter,
    count(*) as games,
    avg(margin_error) as margin_mean_error,
    avg(loss) as log_loss,
    avg((1 - given) ** 2) as brier,
    avg((given > 0.5)::int) as accuracy,
    count(market_given) as priced_games,
    avg(loss) filter (is_priced) as priced_log_loss,
    avg(-ln(market_given)) as market_log_loss,
    avg((1 - given) ** 2) filter (is_priced) as priced_brier,
    avg((1 - market_given) ** 2) as market_brier
from losses
group by grouping sets ((season, quarter), (quarter))
order by season, quarter
