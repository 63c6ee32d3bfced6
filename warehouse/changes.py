"""What a refresh must redo.

Nothing in the warehouse looks ahead, so every row dated before the first changed day still holds.
"""

from dataclasses import dataclass
from datetime import date

from parscore.warehouse.connection import Connection, has_table


@dataclass(frozen=True)
class Sport:
    """Where a sport keeps its dated rows."""

    date_column: str
    played: str
    fixtures: str
    inputs: str
    """A query for the `day` and `content` hash of every raw row that history is derived from."""


def _by_match_day(table: str) -> str:
    return f"select match_date, hash(part) from raw.{table} as part join raw.t20_matches using (match_id)"


# Where a row came from is left out of its hash: moving a file changes no history.
SPORTS = {
    "t20": Sport(
        "match_date",
        "marts.t20_matches",
        "intermediate.int_t20_fixtures",
        " union all ".join(
            [
                "select match_date, hash(part) from (select * exclude (source_file) from raw.t20_matches) as part",
                *map(_by_match_day, ["t20_innings", "t20_deliveries", "t20_wickets", "t20_lineups"]),
            ]
        ),
    ),
    "afl": Sport(
        "game_date",
        "marts.afl_games",
        "intermediate.int_afl_fixtures",
        """select game_date, hash(part) from (select * exclude (source_file, source_row) from raw.afl_games) as part
           union all
           select event_date - 3, hash(home_team, away_team, total_line) from raw.total_lines""",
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


def record_changes(connection: Connection) -> dict[str, date]:
    """Compare the freshly loaded raw tables with the last build's, and return each sport's first changed day.

    The answer is kept in `ops.changes` too, where dbt's `by_day` models read it.
    """
    connection.execute("""
        create table if not exists ops.day_hashes (sport text, day date, content hugeint);
        create or replace table ops.changes (sport text, first_day date)
    """)
    return {name: _first_changed_day(connection, name, sport) for name, sport in SPORTS.items()}


def _first_changed_day(connection: Connection, name: str, sport: Sport) -> date:
    query = "select day, content from ops.day_hashes where sport = ?"
    before = dict(connection.execute(query, [name]).fetchall())
    connection.execute("delete from ops.day_hashes where sport = ?", [name])
    hashes = f"select ?, day, sum(content) from ({sport.inputs}) as _ (day, content) group by day"
    connection.execute(f"insert into ops.day_hashes {hashes}", [name])
    now = dict(connection.execute(query, [name]).fetchall())
    # Some tables hold the latest calendar years only, so a new year moves their start as well as their end.
    if not before or not now or max(before).year != max(now).year:
        first_day = date.min
    else:
        first_day = min((day for day, _ in before.items() ^ now.items()), default=date.max)
    connection.execute("insert into ops.changes values (?, ?)", [name, first_day])
    return first_day


def changed_tables(connection: Connection) -> list[str]:
    """Return the raw tables that hold other rows than in the last build."""
    connection.execute("create table if not exists ops.table_hashes (name text primary key, content text)")
    before = connection.execute("from ops.table_hashes").fetchall()
    for (name,) in connection.execute("select table_name from duckdb_tables() where schema_name = 'raw'").fetchall():
        content = f"select ?, coalesce(sum(hash(part)), 0) from raw.{name} as part"
        connection.execute(f"insert or replace into ops.table_hashes {content}", [name])
    return sorted(name for name, _ in set(connection.execute("from ops.table_hashes").fetchall()).difference(before))


def fixture_days(connection: Connection, sport: str) -> frozenset[date]:
    """Return the days that have an unplayed fixture."""
    table = SPORTS[sport].fixtures
    if not has_table(connection, table):
        return frozenset()
    return frozenset(day for (day,) in connection.execute(f"select distinct fixture_date from {table}").fetchall())
