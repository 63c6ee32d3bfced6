"""Python values into a table, by way of Arrow, so that none is ever part of a query's text."""

from collections.abc import Mapping, Sequence
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection


def schema_of(connection: DuckDBPyConnection, table: str) -> pa.Schema:
    """Return a table's columns and their types."""
    return connection.sql(f"from {table} limit 0").to_arrow_table().schema


def insert_rows(connection: DuckDBPyConnection, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Append rows by column name. A column that a row lacks is null, and a key that the table lacks is ignored."""
    insert_batch(connection, table, pa.Table.from_pylist(rows, schema_of(connection, table)))


def insert_batch(connection: DuckDBPyConnection, table: str, batch: pa.Table) -> None:
    """Append an Arrow table that has the table's columns."""
    connection.register("landing_batch", batch)
    connection.execute(f"insert into {table} by name from landing_batch")
    connection.unregister("landing_batch")
