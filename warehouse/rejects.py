"""`ops.rejects`: all that a build set aside."""

from parscore.warehouse.connection import Connection


def collect_rejects(draft: Connection) -> None:
    """Append every model named `int_*_rejects` to `ops.rejects`."""
    query = """select table_name from information_schema.tables
               where table_schema = 'intermediate' and table_name glob 'int_*_rejects' order by all"""
    for (model,) in draft.execute(query).fetchall():
        draft.execute(f"insert into ops.rejects by name from intermediate.{model} order by all")
