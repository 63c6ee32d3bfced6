"""Load the small tables: AFL games, the register, fixtures, prices and aliases."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

from duckdb import DuckDBPyConnection

from parscore.warehouse.landing.inserts import insert_rows
from parscore.warehouse.landing.tally import Source, Tally
from parscore.warehouse.readers import afl_fitzroy, afl_scores, afl_seasons, aliases, betfair, fixtures, odds, register
from parscore.warehouse.readers.afl_game import QUARTERS, SCORE_COLUMNS, SIDES
from parscore.warehouse.readers.table_format import TableFormat
from parscore.warehouse.tables.table import Row, RowError, Table

# A file that is none of these is measured against the first. Of two copies of a game, the earlier format's loads.
FORMATS = (
    fixtures.FORMAT,
    odds.FORMAT,
    betfair.FORMAT,
    afl_fitzroy.FORMAT,
    afl_seasons.FORMAT,
    afl_scores.FORMAT,
    register.PEOPLE,
    register.NAMES,
    aliases.FORMAT,
)

Values = dict[str, Any]


class Records:
    """Gathers the rows of the small raw tables, each once however many files have it."""

    def __init__(self, tally: Tally) -> None:
        self.rows: dict[str, list[Values]] = defaultdict(list)
        self._tally = tally
        self._seen: dict[Hashable, Values] = {}

    def add(self, table: Table, table_format: TableFormat, source: Source) -> None:
        """Read a table. A row loads whole or is set aside."""
        source.holds(table_format.layout.name, table_format.sport)
        for row in _distinct_rows(table, table_format.once_per):
            try:
                records = list(table_format.read(row))
                new = [values for name, values in records if self._keep(row, name, values)]
            except RowError as error:
                self._tally.reject(table.name, error)
                continue
            if new:
                source.count(new[0].get("game_date") or new[0].get("event_date") or new[0].get("fixture_date"))
            elif records:
                source.duplicates += 1
            else:
                source.skipped += 1

    def write(self, connection: DuckDBPyConnection) -> None:
        """Fill the raw tables."""
        for name, rows in self.rows.items():
            insert_rows(connection, f"raw.{name}", rows)

    def _keep(self, row: Row, name: str, values: Values) -> bool:
        keys = [(name, key) for key in _identities(name, values)]
        earlier = next(filter(None, map(self._seen.get, keys)), None)
        # Within one schedule, two rows alike are two matches: finals whose teams are not yet known.
        if earlier and not (name == "fixtures" and earlier["source_file"] == row.table.name):
            if _contradicts(name, values, earlier):
                place = f"{earlier['source_file']}, row {earlier['source_row']}"
                raise row.error(f"it contradicts {place}, which was loaded; correct or remove one of them.")
            return False
        values |= {"source_file": row.table.name, "source_row": row.number}
        self._seen.update(dict.fromkeys(keys, values))
        self.rows[name].append(values)
        return True


def _distinct_rows(table: Table, columns: tuple[str, ...]) -> Iterator[Row]:
    if not columns:
        yield from table
        return
    positions = [table.positions[column][0] for column in columns]
    seen = set()
    for row in table:
        key = tuple(map(row.cell, positions))
        if key not in seen:
            seen.add(key)
            yield row


def _identities(name: str, values: Values) -> list[Hashable]:
    """Return the keys of a record. Two records that share any are about the same thing."""
    if name == "afl_games":
        # A team plays once a day. Publishers spell teams differently, so the scores name a game as well.
        date = values["game_date"]
        return [(date, _afl_scores(values)), *((date, values[f"{side}_team"].casefold()) for side in SIDES)]
    if name == "people":
        return [values["player_id"]]
    if name == "aliases":
        return [(values["kind"], values["alias"].casefold())]
    return [tuple(values.values())]


def _contradicts(name: str, values: Values, earlier: Values) -> bool:
    if name == "aliases":
        return bool(values["name"] != earlier["name"])
    return name == "afl_games" and _afl_scores(values) != _afl_scores(earlier)


def _afl_scores(game: Values) -> frozenset[tuple[int, ...]]:
    """Return both sides' scores at the breaks and at the end, whichever is at home."""
    periods = (*QUARTERS[:3], "extra_time" if "home_extra_time_goals" in game else "q4")
    return frozenset(tuple([game[name] for at in periods for name in SCORE_COLUMNS[side, at]]) for side in SIDES)
