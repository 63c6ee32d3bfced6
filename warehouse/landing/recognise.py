"""Tell what a document holds from its content."""

import re

from parscore.warehouse import limits
from parscore.warehouse.errors import UserError
from parscore.warehouse.landing.documents import Document
from parscore.warehouse.landing.records import FORMATS
from parscore.warehouse.readers import kaggle_ipl
from parscore.warehouse.tables.reading import find_tables
from parscore.warehouse.tables.table import Table

_LAYOUTS = [*(table_format.layout for table_format in FORMATS), kaggle_ipl.MATCHES, kaggle_ipl.DELIVERIES]
_BEGINNINGS = re.compile(
    rb"""(?:\xef\xbb\xbf)?\s*(?:
        (?P<cricsheet_json>\{)
        | (?P<cricsheet_yaml>(?:\#.*\s+)?(?:---\s|%YAML|(?:meta|info|innings):\s*\n))
        | (?P<cricsheet_csv>"?version\W+\d)
        | (?P<cricsheet_csv_balls>"?match_id\W+season\W+start_date)
        | (?P<other_archive>\x1f\x8b|7z\xbc\xaf|Rar!|BZh\d1AY|\xfd7zXZ|(?s:.{257})ustar[\x00\x20])
    )""",
    re.VERBOSE,
)


def match_format(document: Document) -> str | None:
    """Name the format of a file that holds one match, or half of one. Anything else may be a table."""
    if document.name.lower().endswith(".json"):  # spares opening each of thousands twice
        return "cricsheet_json"
    beginning = _BEGINNINGS.match(document.head())
    if beginning and beginning["other_archive"]:
        raise UserError("not recognised; only zip archives are read, so unpack this one or zip its files.")
    if beginning:
        return beginning.lastgroup
    return "cricsheet_yaml" if document.name.lower().endswith((".yaml", ".yml")) else None


def tables_in(document: Document) -> list[Table]:
    """Return a document's tables, or raise the error that says which columns it lacks."""
    return find_tables(document.name, document.read(limits.TABLE_BYTES), _LAYOUTS)
