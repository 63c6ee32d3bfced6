"""`ops.rejects`: all that a build set aside."""

from pathlib import Path

from parscore.warehouse.connection import Connection
from parscore.warehouse.errors import UserError
from parscore.warehouse.health import match_counts


def collect_rejects(draft: Connection) -> None:
    """Append every model named `int_*_rejects` to `ops.rejects`."""
    query = """select table_name from information_schema.tables
               where table_schema = 'intermediate' and table_name glob 'int_*_rejects' order by all"""
    for (model,) in draft.execute(query).fetchall():
        draft.execute(f"insert into ops.rejects by name from intermediate.{model} order by all")


def refuse_no_matches(draft: Connection, landing: Path) -> None:
    """Stop a build that has files but nothing to forecast from, and say why."""
    if not any(match_counts(draft).values()):
        rejects = draft.execute("select file, reason from ops.rejects order by all limit 1").fetchall()
        cause = "".join(f" ({file} was set aside: {reason.rstrip('.')})" for file, reason in rejects)
        raise UserError(f"{landing} holds no T20 match or AFL game{cause}; run `parscore fetch`, or add match files.")
