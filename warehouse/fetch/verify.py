"""Reading a download whole before it may replace anything."""

import csv
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from parscore.warehouse.fetch.sources import Source

LEAST_SHARE_KEPT = 0.9


class BadDownloadError(Exception):
    """What arrived is not the file that was asked for."""


def verify(source: Source, download: Path, current: Path) -> None:
    """Refuse a download that is damaged, is something else, or would lose many records."""
    records = _count_records(source, download)
    current_records = 0
    with suppress(BadDownloadError, FileNotFoundError):  # anything whole beats a broken file
        current_records = _count_records(source, current)
    if records < LEAST_SHARE_KEPT * current_records:
        raise BadDownloadError(f"it holds {records:,} records where the present file has {current_records:,}")


def _count_records(source: Source, path: Path) -> int:
    try:
        if source.file.endswith(".csv"):
            return _count_rows(path, source.columns)
        return _count_members(path)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError, csv.Error) as error:
        raise BadDownloadError(f"it cannot be read ({error})") from error


def _count_members(path: Path) -> int:
    with ZipFile(path) as archive:
        if damaged := archive.testzip():
            raise BadDownloadError(f"{damaged} in it is damaged")
        return len(archive.namelist())


def _count_rows(path: Path, columns: tuple[str, ...]) -> int:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.reader(file) if row]
    header = rows[0] if rows else []
    if len(header) < 2 or header[0].lstrip().startswith(("<", "{")) or set(columns) - set(header):
        raise BadDownloadError("it is not the table expected, and may be an error page")
    if len(rows[-1]) < len(header):
        raise BadDownloadError("its last row is cut short")
    return len(rows) - 1
