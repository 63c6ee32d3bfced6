-- One row per upcoming AFL fixture that has a forecast. The chances are the home side's.
select
    fixtures.* exclude (total_line),
    forecasts.market_total as total_line,
    forecasts.* exclude (game_id, game_date, is_fixture, market_total, quarter)
from {{ ref('int_afl_fixtures') }} as fixtures
inner join {{ ref('int_afl_forecasts') }} as forecasts on fixtures.fixture_id = forecasts.game_id
