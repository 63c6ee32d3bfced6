"""Every match that the landed files hold, ready to be read if it turns out to be needed."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from parscore.warehouse.errors import UserError
from parscore.warehouse.landing.documents import Document
from parscore.warehouse.landing.tally import Tally
from parscore.warehouse.limits import MATCH_BYTES, TABLE_BYTES
from parscore.warehouse.readers import cricsheet_csv, cricsheet_json, cricsheet_yaml, kaggle_ipl
from parscore.warehouse.readers.match import Match
from parscore.warehouse.readers.register import Register
from parscore.warehouse.tables.table import Table

_COPY_MARK = re.compile(r"( ?\(\d+\)| - Copy| copy( \d+)?)+$")  # as browsers and file managers add

Found = tuple[Document, Table]


class Offer(NamedTuple):
    """A match in one landed file, not yet read."""

    match_id: str
    format: str
    document: Document
    checksum: str  # of all that reading it depends on
    read: Callable[[], Match]


def match_offers(
    documents: Mapping[str, list[Document]], tables: Mapping[str, list[Found]], register: Register, tally: Tally
) -> list[Offer]:
    """List the offers, richest format first, given the documents and tables of each format."""
    halves = {_stem(document): document for document in documents["cricsheet_csv_balls"]}
    makers: dict[str, Callable[[Document], Offer]] = {
        "cricsheet_json": _json_offer,
        "cricsheet_yaml": partial(_yaml_offer, register=register),
        "cricsheet_csv": partial(_csv_offer, unpaired=halves, register=register),
    }
    offers = []
    for format_name, make in makers.items():
        for document in documents[format_name]:
            try:
                offers.append(make(document))
            except UserError as error:
                tally.reject(document.name, error)
    for stem, document in halves.items():
        if _match_id(document) != "all_matches":  # which only repeats the files beside it
            tally.reject(document.name, UserError(f"it needs {stem}_info.csv beside it."))
    return offers + list(_kaggle_offers(tables, register, tally))


def _stem(document: Document) -> str:
    return os.path.splitext(document.name)[0]


def _match_id(document: Document) -> str:
    """Return Cricsheet's id, which only the file's name carries."""
    name = os.path.basename(_stem(document))
    return _COPY_MARK.sub("", name) or name


def _json_offer(document: Document) -> Offer:
    def read() -> Match:
        return cricsheet_json.read(document.read(MATCH_BYTES))

    return Offer(_match_id(document), "cricsheet_json", document, document.checksum(MATCH_BYTES), read)


def _yaml_offer(document: Document, register: Register) -> Offer:
    def read() -> Match:
        return cricsheet_yaml.read(document.read(MATCH_BYTES), register)

    checksum = f"{document.checksum(MATCH_BYTES)} {register.checksum}"
    return Offer(_match_id(document), "cricsheet_yaml", document, checksum, read)


def _csv_offer(info: Document, unpaired: dict[str, Document], register: Register) -> Offer:
    stem = "".join(_stem(info).rsplit("_info", 1))
    if stem not in unpaired:
        raise UserError(f"it needs the deliveries in {stem}.csv beside it, as in Cricsheet's csv2 archives.")
    balls = unpaired.pop(stem)

    def read() -> Match:
        return cricsheet_csv.read(info.name, info.read(MATCH_BYTES), balls.name, balls.read(MATCH_BYTES), register)

    checksum = f"{info.checksum(MATCH_BYTES)} {balls.checksum(MATCH_BYTES)} {register.checksum}"
    return Offer(_match_id(balls), "cricsheet_csv", info, checksum, read)


def _kaggle_offers(tables: Mapping[str, list[Found]], register: Register, tally: Tally) -> Iterator[Offer]:
    """Pair each file of matches with the file of deliveries whose path is most like its own."""
    matches, deliveries = tables[kaggle_ipl.MATCHES.name], tables[kaggle_ipl.DELIVERIES.name]
    if not (matches and deliveries):
        for document, _ in matches + deliveries:
            tally.reject(document.name, UserError("it needs both matches.csv and deliveries.csv of Kaggle's pair."))
        return
    for document, table in matches:
        likeness = [len(os.path.commonprefix([document.name, other.name])) for other, _ in deliveries]
        partner, partner_table = deliveries[likeness.index(max(likeness))]
        play = kaggle_ipl.Deliveries(partner_table)
        checksum = f"{document.checksum(TABLE_BYTES)} {partner.checksum(TABLE_BYTES)} {register.checksum}"
        for row in table:
            try:
                read = partial(kaggle_ipl.read, row, play, register)
                yield Offer(kaggle_ipl.read_id(row), "kaggle_ipl", document, f"{checksum} {row.number}", read)
            except UserError as error:
                tally.reject(document.name, error)
