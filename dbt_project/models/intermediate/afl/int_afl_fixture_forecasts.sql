-- One row per upcoming AFL fixture that has a forecast. The chances are the home side's.
select
    fixtures.fixture_id,
    fixtures.fixture_date,
    fixtures.starts_at,
    fixtures.season,
    fixtures.round,
    fixtures.home_team,
    fixtures.away_team,
    fixtures.venue,
    forecasts.market_total as total_line,
    forecasts.expected_total,
    forecasts.expected_margin,
    forecasts.margin_sd,
    forecasts.total_p10,
    forecasts.total_p25,
    forecasts.total_p50,
    forecasts.total_p75,
    forecasts.total_p90,
    forecasts.win_prob,
    forecasts.draw_prob
from {{ ref('int_afl_fixtures') }} as fixtures
inner join {{ ref('int_afl_forecasts') }} as forecasts on fixtures.fixture_id = forecasts.game_id
