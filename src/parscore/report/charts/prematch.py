"""Charts that judge the forecasts made before a match, and all forecasts against the market."""

from typing import Any

import altair as alt

from parscore.report.charts.chart import capitalised, chart, mean_with_interval
from parscore.report.charts.style import BLUE, INK, diagonal, guide, intervals, percent_axis, series, tips

NO_FORECASTS = "No T20 match has been forecast yet: the models need earlier seasons to learn from."


@chart(
    "Picking the winner, against the baselines",
    note="Log loss over the same matches, with 95% intervals. Lower is better.",
    when_empty=NO_FORECASTS,
    query=f"""
        select
            {capitalised("model")} as label, model = 'recommended' as is_ours, matches as size,
            log_loss as value, log_loss_low as low, log_loss_high as high
        from marts.t20_prematch_evaluation
        where competition = $competition and season = 'all'
        order by value, model
    """,
    competition="all",
)
def prematch_log_loss() -> Any:
    """Draw each model's score."""
    return intervals("Log loss", ".4f", "Matches")


@chart(
    "Do favourites win as often as forecast?",
    note="They do where the 95% intervals meet the dashed line.",
    when_empty=NO_FORECASTS,
    query="""
        select mean_forecast, observed, observed_low, observed_high, matches
        from marts.t20_prematch_calibration
        where model = 'recommended' and competition = $competition and season = 'all'
        order by bin_from
    """,
    competition="all",
)
def prematch_calibration() -> Any:
    """Draw results against forecasts."""
    layer = alt.Chart().encode(
        alt.X("mean_forecast:Q", title="Forecast chance", axis=percent_axis()).scale(domain=[0.5, 1], zero=False),
        tooltip=tips(("mean_forecast", "Forecast", ".1%"), ("observed", "Won", ".1%"), ("matches", "Matches", ",")),
    )
    y = alt.Y("observed:Q", title="Share that won", axis=percent_axis()).scale(zero=False)
    return alt.layer(
        diagonal(0.5, 1),
        layer.mark_rule(color=BLUE).encode(y="observed_low:Q", y2="observed_high:Q"),
        layer.mark_point(color=BLUE).encode(y),
        height=200,
    )


def _bands() -> Any:
    layer = alt.Chart().encode(
        alt.X("band:O", title="Band (1 is the strongest)", scale=alt.Scale(domain=list(range(1, 11)))),
        tooltip=tips(
            ("band", "Band"),
            ("win_rate", "Won", ".1%"),
            ("expected_win_rate", "Expected", ".1%"),
            ("sides", "Sides", ","),
        ),
    )
    y = alt.Y("win_rate:Q", title="Win rate", axis=percent_axis(values=[0, 0.25, 0.5, 0.75, 1])).scale(domain=[0, 1])
    colour = series("kind", {"Won": "#8fc1e0", "Expected": INK})
    return alt.layer(
        layer.transform_calculate(kind="'Won'").mark_bar(cornerRadiusEnd=2).encode(y, colour),
        layer.mark_rule(color=BLUE).encode(y="win_rate_low:Q", y2="win_rate_high:Q"),
        layer.transform_calculate(kind="'Expected'").mark_point(size=36).encode(y="expected_win_rate:Q", color=colour),
        height=190,
    )


@chart(
    "Win rate by band, walking forward",
    note="Every side scored by a card that was fitted on earlier years, with 95% intervals.",
    when_empty=NO_FORECASTS,
    query="select * from marts.t20_scorecard_bands where competition = $competition order by band",
    competition="all",
)
def scorecard_bands() -> Any:
    """Draw each band's wins."""
    return _bands()


@chart(
    "Win rate by band in the article's study",
    note="",
    when_empty="This sample is not in the warehouse: the study needs IPL, BBL and CPL matches of 2010 to 2016.",
    query="select * from marts.t20_scorecard_study_bands where sample = $sample order by band",
    sample="development",
)
def scorecard_study_bands() -> Any:
    """Draw each band's wins."""
    return _bands()


@chart(
    "Ahead of the market, or behind it",
    note="",
    when_empty="No finished game has both a price and a forecast: land an odds file to compare them.",
    query=f"""
        with priced as (
            select
                competition, checkpoint,
                ln(greatest(if(team_won, win_prob, 1 - win_prob), 1e-9) / if(team_won, market_prob, 1 - market_prob))
                    as gain,
                case checkpoint when 'start' then 0 when 'innings_break' then 199
                    else 100 * regexp_extract(checkpoint, '\\d')::int
                        + coalesce(try_cast(regexp_extract(checkpoint, 'over(\\d+)', 1) as int), 0)
                end as moment
            from marts.odds_forecasts
            where win_prob is not null and team_won is not null and market_prob is not null
                and $competition in (competition, 'all')
        )

        select
            if($competition = 'all', upper(competition) || ', ', '') || checkpoint
                .regexp_replace('innings1_over', 'over ').regexp_replace('innings2_over', 'chase over ')
                .regexp_replace('^q', 'after Q').replace('_', ' ') as label,
            {mean_with_interval("gain")}, count(*) as size, true as is_ours
        from priced
        group by competition, checkpoint, moment
        order by competition, moment
    """,
    competition="all",
)
def market_comparison() -> Any:
    """Draw the gain over the market in each competition, at each moment that has prices."""
    return intervals("Log loss gained on the market", "+.3f", "Games") + guide(x=0)
