"""What a reader of tables provides, and the columns that several kinds of table share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from parscore.warehouse.tables.layout import Layout
from parscore.warehouse.tables.table import Row

Record = tuple[str, dict[str, Any]]  # a raw table's name, and one row of it

GAME_COLUMNS = {
    "date": ("match date", "game date", "fixture date", "event date", "start date", "date utc", "date time", "start"),
    "home_team": ("home", "home side", "team 1", "team a", "team"),
    "away_team": ("away", "away side", "team 2", "team b", "opponent", "visitor"),
}
VENUE = ("location", "ground", "stadium")
ROUND = ("round number", "round num", "stage")
COMPETITION = ("league", "comp", "tournament")
TOTAL_LINE = ("total score close", "total points line", "over under", "total score open", "total")


@dataclass(frozen=True)
class TableFormat:
    """A kind of table that can land, and how one of its rows becomes raw records."""

    layout: Layout
    read: Callable[[Row], Iterable[Record]]
    sport: str | None = None
    once_per: tuple[str, ...] = ()  # rows that repeat these columns add nothing


def read_round(row: Row) -> str | None:
    """Return a row's round, which a spreadsheet may have written 3.0."""
    return (row.optional_text("round") or "").removesuffix(".0") or None


def read_teams(row: Row) -> dict[str, str]:
    """Return a row's home and away teams."""
    teams = {column: row.text(column) for column in ("home_team", "away_team")}
    for column, team in teams.items():
        if not team.strip("0123456789.,() "):
            raise row.invalid(column, "is a score where the team's name should be")
    return teams
