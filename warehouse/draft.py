"""The private file that a build works in, so that readers never see half a build."""

from pathlib import Path

import duckdb

from parscore.warehouse.connection import OFFLINE, Connection


def open_draft(path: Path) -> Connection:
    """Open a warehouse for writing, creating it in a format that older DuckDB clients can read."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        duckdb.connect(path, config={"storage_compatibility_version": "v1.0.0"}).close()
    # The same options as dbt's profile, so that both share one instance and its cache.
    connection = duckdb.connect(path, config=OFFLINE)
    connection.execute("set memory_limit = '1500MB'; set enable_progress_bar = false; create schema if not exists ops")
    return connection
