"""Fill the raw tables, ops.sources and ops.rejects from the landing folder."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from duckdb import DuckDBPyConnection

from parscore.warehouse.errors import UserError
from parscore.warehouse.landing.documents import Document, Shelf, display_name
from parscore.warehouse.landing.files import landed_files
from parscore.warehouse.landing.matches import load_matches
from parscore.warehouse.landing.offers import Found, Offer, match_offers
from parscore.warehouse.landing.recognise import match_format, tables_in
from parscore.warehouse.landing.records import FORMATS, Records
from parscore.warehouse.landing.tally import Source, Tally
from parscore.warehouse.readers import aliases
from parscore.warehouse.readers.register import Register

Progress = Callable[[int, int], None]


def load(
    connection: DuckDBPyConnection, landing: Path, home: Path, on_progress: Progress = lambda done, total: None
) -> None:
    """Load every landed file, and the aliases in the home folder.

    The database may be empty or hold an earlier load: the result is the same. What cannot be read is set aside
    in ops.rejects, but an unreadable archive raises UserError. Progress is reported in matches.
    """
    connection.execute(files(__package__).joinpath("schema.sql").read_text(encoding="utf-8"))
    paths = {display_name(path, landing): path for path in landed_files(landing)}
    own_aliases = {f"PARSCORE_HOME/{name}": home / name for name in aliases.FILE_NAMES if (home / name).is_file()}
    tally = Tally()

    with closing(Shelf()) as shelf:
        match_files, tables = _recognise(shelf, own_aliases | paths, tally)
        records = Records(tally)
        for table_format in FORMATS:
            for document, table in tables.pop(table_format.layout.name, []):
                records.add(table, table_format, tally.sources[document.file])
        records.write(connection)

        register = Register(records.rows["people"], records.rows["people_names"])
        offers = match_offers(match_files, tables, register, tally)
        load_matches(connection, _reporting(offers, on_progress), tally)
    tally.write(connection)


def _recognise(
    shelf: Shelf, paths: dict[str, Path], tally: Tally
) -> tuple[dict[str, list[Document]], dict[str, list[Found]]]:
    """Sort the documents by format: those that hold a match each, and tables."""
    match_files: dict[str, list[Document]] = defaultdict(list)
    tables: dict[str, list[Found]] = defaultdict(list)
    for file, path in paths.items():
        source = tally.sources[file] = Source()
        try:
            documents = shelf.documents(path, file)
        except UserError as error:
            tally.reject(file, error)
            continue
        for document in documents:
            try:
                if format_name := match_format(document):
                    match_files[format_name].append(document)
                    source.holds(format_name.removesuffix("_balls"), "t20")
                    continue
                for table in tables_in(document):
                    tables[table.layout.name].append((document, table))
                    source.holds(table.layout.name, "t20" if table.layout.name.startswith("kaggle") else None)
            except UserError as error:
                tally.reject(document.name, error)
    return match_files, tables


def _reporting(offers: list[Offer], on_progress: Progress) -> Iterator[Offer]:
    for done, offer in enumerate(offers):
        if done % 100 == 0:
            on_progress(done, len(offers))
        yield offer
    on_progress(len(offers), len(offers))
