"""Kaggle's IPL pair, matches.csv and deliveries.csv. They name players without ids, and have no line-ups."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from parscore.warehouse.readers.ball_tables import add_delivery
from parscore.warehouse.readers.inference import complete
from parscore.warehouse.readers.match import (
    EXTRA_KINDS,
    MOST_BALL_RUNS,
    NO_EXTRAS,
    Extras,
    Fielder,
    Innings,
    Match,
    MatchError,
    Wicket,
)
from parscore.warehouse.readers.register import Register
from parscore.warehouse.tables.layout import Layout
from parscore.warehouse.tables.table import Row, RowError, Table

MATCHES = Layout(
    "kaggle_ipl_matches",
    required=dict.fromkeys(
        ("id", "date", "venue", "team1", "team2", "toss_winner", "toss_decision", "winner", "result", "result_margin"),
        (),
    ),
    optional=dict.fromkeys(("season", "city", "match_type", "target_runs", "target_overs", "method"), ()),
)
DELIVERIES = Layout(
    "kaggle_ipl_deliveries",
    required={
        **dict.fromkeys(("match_id", "batting_team", "over", "non_striker", "bowler", "extra_runs", "extras_type"), ()),
        **dict.fromkeys(("player_dismissed", "dismissal_kind"), ()),
        "innings": ("inning",),
        "batter": ("batsman",),
        "batter_runs": ("batsman_runs",),
    },
    optional={"fielder": ()},
)

_EXTRAS = {kind: kind for kind in EXTRA_KINDS}
_RESULTS = {result: result for result in ("runs", "wickets", "tie", "no result")}


class Deliveries:
    """The file of deliveries, read only once a match needs it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._faults: dict[str, RowError] = {}

    def innings(self, match_id: str) -> list[Innings]:
        """Return a match's innings. One unreadable delivery sets the whole match aside."""
        innings = self._innings.get(match_id)
        if match_id in self._faults:
            raise self._faults[match_id]
        if not innings:
            raise MatchError(f"match {match_id} has no rows in {self._table.name}")
        return innings

    @cached_property
    def _innings(self) -> dict[str, list[Innings]]:
        by_match: dict[str, list[Innings]] = defaultdict(list)
        match_id = ""
        for row in self._table:
            try:
                match_id = read_id(row, "match_id")  # a row without one spoils the match above it
                add_delivery(by_match[match_id], row, row.integer("over"), _extras(row), _wickets(row))
            except RowError as error:
                self._faults.setdefault(match_id, error)
        return by_match


def read_id(row: Row, column: str = "id") -> str:
    """Return a row's match id, which is Cricsheet's."""
    return str(row.integer(column, at_most=999_999_999))


def read(row: Row, deliveries: Deliveries, register: Register) -> Match:
    """Read the match in a row of matches.csv."""
    target = {"runs": row.optional_integer("target_runs"), "overs": row.optional_decimal("target_overs")}
    try:
        match = complete({"info": _info(row), "innings": deliveries.innings(read_id(row))}, register, target)
    except MatchError as error:
        raise row.error(f"{error}.") from error
    match.is_lineup_inferred = True
    return match


def _info(row: Row) -> dict[str, Any]:
    result, winner = row.choice("result", _RESULTS), row.optional_text("winner")
    outcome: dict[str, Any] = {"result": result, "eliminator": winner}
    if result in ("runs", "wickets"):
        outcome = {"winner": winner, "by": {result: row.optional_integer("result_margin")}}
    stage = row.optional_text("match_type")
    return {
        "dates": [row.date("date")],
        "teams": [row.text("team1"), row.text("team2")],
        "gender": "male",
        "match_type": "T20",
        "event": {"name": "Indian Premier League", "stage": None if stage == "League" else stage},
        "toss": {"winner": row.optional_text("toss_winner"), "decision": row.optional_text("toss_decision")},
        "outcome": outcome | {"method": row.optional_text("method")},
        **{column: row.optional_text(column) for column in ("venue", "city", "season")},
    }


def _extras(row: Row) -> Extras:
    kind = row.choice("extras_type", _EXTRAS)
    return Extras(**{kind: row.integer("extra_runs", MOST_BALL_RUNS)}) if kind else NO_EXTRAS


def _wickets(row: Row) -> list[Wicket]:
    kind = row.optional_text("dismissal_kind")
    if not kind:
        return []
    fielders = tuple(Fielder(name) for name in row.names("fielder"))
    return [Wicket(row.text("player_dismissed"), kind, fielders)]
