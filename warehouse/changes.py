"""What a refresh must redo.

Nothing in the warehouse looks ahead, so every row dated before the first changed day still holds.
"""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from parscore.warehouse.connection import Connection, has_table


@dataclass(frozen=True)
class Sport:
    """Where a sport keeps its dated rows."""

    date_column: str
    played: str
    fixtures: str
    history: dict[str, str]
    """Each raw table that history is derived from, to a query for its rows' first day of effect and their hashes."""


SPORTS = {
    "t20": Sport(
        "match_date",
        "marts.t20_matches",
        "intermediate.int_t20_fixtures",
        {
            # Moving a match to another file changes no history.
            "t20_matches": "select match_date, hash(m) from (select * exclude (source_file) from raw.t20_matches) m",
            **{
                table: f"select match_date, hash(part) from raw.{table} part join raw.t20_matches using (match_id)"
                for table in ("t20_innings", "t20_deliveries", "t20_wickets", "t20_lineups")
            },
        },
    ),
    "afl": Sport(
        "game_date",
        "marts.afl_games",
        "intermediate.int_afl_fixtures",
        {
            "afl_games": "select game_date, hash(part) from raw.afl_games part",
            # int_afl_total_lines pairs a line with a game up to a day before it.
            "total_lines": "select event_date - 1, hash(part) from raw.total_lines part",
        },
    ),
}


@dataclass(frozen=True)
class Changes:
    """The days of one sport that must be derived and scored again."""

    first_day: date = date.min
    fixture_days: frozenset[date] = frozenset()
    past_fixture_days: frozenset[date] = frozenset()
    """Those of the last build, whose forecasts may have to go."""

    @property
    def stale_days(self) -> frozenset[date]:
        """Days to score again even if they are before the first changed day."""
        return self.fixture_days | self.past_fixture_days


class Differences(NamedTuple):
    """How a load differs from the last build's: the raw tables, and each sport's first changed day."""

    tables: list[str]
    first_days: dict[str, date]


Hashes = set[tuple[str, date, int]]


def record_changes(connection: Connection) -> Differences:
    """Compare the freshly loaded raw tables with the last build's.

    The first changed days are kept in `ops.changes` too, where dbt's incremental models read them.
    """
    connection.execute("create table if not exists ops.hashes (name text, day date, content hugeint)")
    before: Hashes = set(connection.execute("from ops.hashes").fetchall())
    now = _hash_raw_tables(connection)
    first_days = {name: _first_changed_day(sport, before, now) for name, sport in SPORTS.items()}
    connection.execute("create or replace table ops.changes (sport text, first_day date)")
    connection.executemany("insert into ops.changes values (?, ?)", list(first_days.items()))
    return Differences(sorted({table for table, _, _ in before ^ now}), first_days)


def _hash_raw_tables(connection: Connection) -> Hashes:
    dated = {table: query for sport in SPORTS.values() for table, query in sport.history.items()}
    connection.execute("delete from ops.hashes")
    for (table,) in connection.execute("select table_name from duckdb_tables() where schema_name = 'raw'").fetchall():
        rows = dated.get(table, f"select null::date, hash(part) from raw.{table} part")
        by_day = f"select ?, day, sum(content) from ({rows}) as _ (day, content) group by day"
        connection.execute(f"insert into ops.hashes {by_day}", [table])
    return set(connection.execute("from ops.hashes").fetchall())


def _first_changed_day(sport: Sport, before: Hashes, now: Hashes) -> date:
    def days(hashes: Hashes) -> list[date]:
        return [day for table, day, _ in hashes if table in sport.history]

    days_before, days_now = days(before), days(now)
    # Some tables hold the latest calendar years only, so a new year moves their start as well as their end.
    if not days_before or not days_now or max(days_before).year != max(days_now).year:
        return date.min
    return min(days(before ^ now), default=date.max)


def fixture_days(connection: Connection, sport: str) -> frozenset[date]:
    """Return the days that have an unplayed fixture."""
    table = SPORTS[sport].fixtures
    if not has_table(connection, table):
        return frozenset()
    return frozenset(day for (day,) in connection.execute(f"select distinct fixture_date from {table}").fetchall())
