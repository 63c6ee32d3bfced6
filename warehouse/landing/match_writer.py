"""Write matches to the raw tables, in batches of bounded size."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from parscore.warehouse.landing.inserts import insert_batch, schema_of
from parscore.warehouse.landing.match_rows import BALL_COLUMNS, PLAYER_COLUMNS, MatchRows, Values

TABLES = ("raw.t20_matches", "raw.t20_innings", "raw.t20_deliveries", "raw.t20_wickets", "raw.t20_lineups")
BATCH_MATCHES = 2000


class MatchWriter:
    """Writes each batch on a second thread while the next is read. The connection is its own until it closes."""

    def __init__(self, connection: DuckDBPyConnection) -> None:
        self._connection = connection
        self._schemas = {table: schema_of(connection, table) for table in TABLES}
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        self._batch: dict[str, MatchRows] = {}
        self._replaced: list[str] = []

    def write(self, rows: MatchRows, replaces: bool) -> None:
        """Add a match, in place of any rows that it has already."""
        self._batch[rows.match_id] = rows
        if replaces:
            self._replaced.append(rows.match_id)
        if len(self._batch) >= BATCH_MATCHES:
            self._flush()

    def close(self) -> None:
        """Write what is left, and wait for it."""
        with self._thread:
            if self._batch:
                self._flush()
            if self._writing:
                self._writing.result()

    def _flush(self) -> None:
        matches = list(self._batch.values())
        rows = {
            "raw.t20_matches": [match.match for match in matches],
            "raw.t20_innings": [row for match in matches for row in match.innings],
            "raw.t20_wickets": [row for match in matches for row in match.wickets],
            "raw.t20_lineups": [row for match in matches for row in match.lineups],
        }
        batches = {table: _from_rows(rows[table], self._schemas[table]) for table in rows if rows[table]}
        batches["raw.t20_deliveries"] = _deliveries(matches)
        if self._writing:
            self._writing.result()
        self._writing = self._thread.submit(self._store, batches, self._replaced)
        self._batch, self._replaced = {}, []

    def _store(self, batches: dict[str, pa.Table], replaced: list[str]) -> None:
        delete_matches(self._connection, replaced)
        for table, batch in batches.items():
            insert_batch(self._connection, table, batch)


def delete_matches(connection: DuckDBPyConnection, match_ids: list[str]) -> None:
    """Remove matches from every raw table."""
    for table in TABLES if match_ids else ():
        connection.execute(f"delete from {table} where match_id in (select unnest(?))", [match_ids])


def _from_rows(rows: list[Values], schema: pa.Schema) -> pa.Table:
    return pa.Table.from_struct_array(pa.array(rows, pa.struct(schema)))


def _deliveries(matches: list[MatchRows]) -> pa.Table:
    """Join the innings' columns, and spread what is known of each innings over its balls."""
    every_innings = [columns for match in matches for columns in match.deliveries]
    lengths = np.array([len(columns["over_number"]) for columns in every_innings])
    match_of_ball = np.repeat([index for index, match in enumerate(matches) for _ in match.deliveries], lengths)
    first_player = np.cumsum([0, *(len(match.player_ids) for match in matches)])[match_of_ball]
    player_ids = pa.array([player_id for match in matches for player_id in match.player_ids])

    balls = {
        name: np.frombuffer(b"".join(columns[name] for columns in every_innings), np.uint8) for name in BALL_COLUMNS
    }
    return pa.table(
        {
            **balls,
            **{name: pa.DictionaryArray.from_arrays(first_player + balls[name], player_ids) for name in PLAYER_COLUMNS},
            "match_id": pa.DictionaryArray.from_arrays(match_of_ball, [match.match_id for match in matches]),
            "innings": np.repeat([number for match in matches for _, number, *_ in match.innings], lengths),
            "delivery": np.arange(lengths.sum()) - np.repeat(lengths.cumsum() - lengths, lengths) + 1,
        }
    )
