"""Charts that judge the simulator."""

from typing import Any

import altair as alt

from parscore.report.charts.chart import chart
from parscore.report.charts.style import BLUE, percent_axis, series, tips

NOT_SIMULATED = "No played match has been simulated yet: the ball model needs earlier years to learn from."
_SHARES = """
    select value, simulated_share, actual_share from marts.t20_simulated_distributions
    where measure = '{}' and greatest(simulated_share, actual_share) >= 0.0005
    order by value
"""


def _against_real(title: str) -> Any:
    layer = alt.Chart().encode(
        alt.X("value:O", title=title, axis=alt.Axis(labelOverlap="parity", labelSeparation=8)),
        tooltip=tips(("value", title), ("actual_share", "Real", ".1%"), ("simulated_share", "Simulated", ".1%")),
    )
    colour = series("kind", {"Real": "#c9ced4", "Simulated": BLUE})
    real = layer.transform_calculate(kind="'Real'").mark_bar(cornerRadiusEnd=2)
    simulated = layer.transform_calculate(kind="'Simulated'").encode(y="simulated_share:Q", color=colour)
    return alt.layer(
        real.encode(alt.Y("actual_share:Q", title="Share of innings", axis=percent_axis()), colour),
        simulated.mark_line(),
        simulated.mark_point(size=30),
        height=210,
    )


@chart(
    "Simulated against real totals",
    note="First innings of played matches, each simulated from the toss.",
    when_empty=NOT_SIMULATED,
    query=_SHARES.format("total"),
)
def totals_against_real() -> Any:
    """Draw the two spreads of totals."""
    return _against_real("Total, in bands of ten")


@chart(
    "Simulated against real wickets",
    note="The same innings, by the wickets that fell.",
    when_empty=NOT_SIMULATED,
    query=_SHARES.format("wickets"),
)
def wickets_against_real() -> Any:
    """Draw the two spreads of wickets."""
    return _against_real("Wickets")
