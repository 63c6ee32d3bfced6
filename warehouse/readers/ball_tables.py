"""What the formats with a row a delivery share: gathering those rows into innings and overs."""

import sys
from collections.abc import Sequence

from parscore.warehouse.readers.match import MOST_BALL_RUNS, Delivery, Extras, Innings, Over, Runs, Wicket
from parscore.warehouse.tables.table import Row


def add_delivery(every_innings: list[Innings], row: Row, over: int, extras: Extras, wickets: Sequence[Wicket]) -> None:
    """Add a row to its match's innings so far."""
    number, team = row.integer("innings"), row.text("batting_team")
    if number == len(every_innings) + 1:
        every_innings.append(Innings(team, super_over=number > 2))
    if not every_innings or number != len(every_innings) or team != every_innings[-1].team:
        raise row.error("it does not follow the delivery above it; keep the rows in the order of play.")

    overs = every_innings[-1].overs
    if not overs or overs[-1].over != over:
        overs.append(Over(over, []))
    batter_runs = row.integer("batter_runs", MOST_BALL_RUNS)
    runs = Runs(batter_runs, batter_runs + row.integer("extra_runs", MOST_BALL_RUNS))
    batter, non_striker, bowler = (sys.intern(row.text(role)) for role in ("batter", "non_striker", "bowler"))
    overs[-1].deliveries.append(Delivery(batter, non_striker, bowler, runs, extras, tuple(wickets)))
