"""The user's own names for teams, venues, players and competitions."""

from collections.abc import Iterator

from parscore.warehouse.readers.table_format import Record, TableFormat
from parscore.warehouse.tables.layout import Layout
from parscore.warehouse.tables.table import Row

FILE_NAMES = ("aliases.csv", "aliases.xlsx")  # in the home folder

_KINDS = {kind: kind for kind in ("team", "venue", "player", "competition")}
_LAYOUT = Layout("aliases", {"kind": ("type",), "alias": (), "name": ("canonical name", "canonical", "means")})


def _read(row: Row) -> Iterator[Record]:
    row.require("kind")
    yield "aliases", {"kind": row.choice("kind", _KINDS), "alias": row.text("alias"), "name": row.text("name")}


FORMAT = TableFormat(_LAYOUT, _read)
