"""Write matches to the raw tables, in batches of bounded size."""

from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor

import pyarrow as pa
from duckdb import DuckDBPyConnection

from parscore.warehouse.landing.inserts import insert_batch, schema_of
from parscore.warehouse.landing.match_rows import Columns, MatchRows

TABLES = ("raw.t20_matches", "raw.t20_innings", "raw.t20_deliveries", "raw.t20_wickets", "raw.t20_lineups")
BATCH_MATCHES = 600  # a little over one of DuckDB's row groups of deliveries


class MatchWriter:
    """Writes each batch on a second thread while the next is read. The connection is its own until it closes."""

    def __init__(self, connection: DuckDBPyConnection) -> None:
        self._connection = connection
        self._schemas = {table: schema_of(connection, table) for table in TABLES}
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        self._batch: dict[str, MatchRows] = {}
        self._replaced: list[str] = []

    def write(self, match_id: str, rows: MatchRows, replaces: bool) -> None:
        """Add a match, in place of any rows that it has already."""
        self._batch[match_id] = rows
        if replaces:
            self._replaced.append(match_id)
        if len(self._batch) >= BATCH_MATCHES:
            self._flush()

    def close(self) -> None:
        """Write what is left, and wait for it."""
        with self._thread:
            self._flush().result()

    def _flush(self) -> Future[None]:
        tables: dict[str, Columns] = defaultdict(lambda: defaultdict(list))
        for rows in self._batch.values():
            for table, columns in rows:
                for column, values in columns.items():
                    tables[table][column] += values
        batches = {table: pa.table(columns, schema=self._schemas[table]) for table, columns in tables.items()}
        if self._writing:
            self._writing.result()
        self._writing = self._thread.submit(self._store, batches, self._replaced)
        self._batch, self._replaced = {}, []
        return self._writing

    def _store(self, batches: dict[str, pa.Table], replaced: list[str]) -> None:
        delete_matches(self._connection, replaced)
        for table, batch in batches.items():
            insert_batch(self._connection, table, batch)


def delete_matches(connection: DuckDBPyConnection, match_ids: list[str]) -> None:
    """Remove matches from every raw table."""
    for table in TABLES if match_ids else ():
        connection.execute(f"delete from {table} where match_id in (select unnest(?))", [match_ids])
