"""Load each match once, from its richest format and highest revision, reading only what has changed."""

import datetime as dt
import re
from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from parscore.warehouse.errors import UserError
from parscore.warehouse.landing.inserts import insert_rows
from parscore.warehouse.landing.match_rows import MatchRows, match_rows
from parscore.warehouse.landing.match_writer import MatchWriter, delete_matches
from parscore.warehouse.landing.offers import Offer
from parscore.warehouse.landing.tally import Tally
from parscore.warehouse.readers.match import OTHER_TYPES, T20_TYPES, MatchError

_CRICSHEET_ID = re.compile(r"([a-z]+_)?\d+")


class Version(NamedTuple):
    """What reading one offer showed: a row of ops.match_files."""

    file: str
    checksum: str
    match_id: str
    is_t20: bool
    revision: int
    match_date: dt.date
    play: str  # the same for the same match under any file name


def load_matches(connection: DuckDBPyConnection, offers: Iterable[Offer], tally: Tally) -> None:
    """Bring the raw T20 tables, empty or from the last load, to hold exactly the best of the offers."""
    listed = connection.execute("from ops.match_files").fetchall()
    known = {(file, checksum): Version(file, checksum, *rest) for file, checksum, *rest, _ in listed}
    held = {version.match_id: version for version in (Version(*row[:-1]) for row in listed if row[-1])}
    versions: list[Version] = []
    best: dict[str, tuple[Offer, Version]] = {}

    with closing(MatchWriter(connection)) as writer:
        for offer in offers:
            source = tally.sources[offer.document.file]
            rival, rival_version = best.get(offer.match_id, (None, None))
            if rival and rival.format != offer.format:  # offers come richest first
                source.duplicates += 1
                continue
            try:
                remembered = known.get((offer.document.name, offer.checksum))
                version, rows = (remembered, None) if remembered else _read(offer)
            except (MatchError, UserError) as error:
                tally.reject(offer.document.name, error)
                continue
            versions.append(version)
            if not version.is_t20:
                source.skipped += 1
            elif rival_version and rival_version.revision >= version.revision:
                source.duplicates += 1
            else:
                if rival:
                    tally.sources[rival.document.file].duplicates += 1
                best[offer.match_id] = offer, version
                if held.get(offer.match_id) != version and (rows := rows or _read(offer)[1]):
                    writer.write(rows, replaces=offer.match_id in held)
                    held[offer.match_id] = version

    loaded = _without_renamed_copies([version for _, version in best.values()])
    for offer, version in best.values():
        if version in loaded:
            tally.sources[offer.document.file].count(version.match_date)
        else:
            tally.sources[offer.document.file].duplicates += 1
    delete_matches(connection, [match_id for match_id, version in held.items() if version not in loaded])
    connection.execute("delete from ops.match_files")
    insert_rows(connection, "ops.match_files", [one._asdict() | {"is_loaded": one in loaded} for one in versions])


def _read(offer: Offer) -> tuple[Version, MatchRows | None]:
    match = offer.read()
    info, name = match.info, offer.document.name
    if info.match_type not in T20_TYPES + OTHER_TYPES:
        raise MatchError(f"its match_type {info.match_type!r} is none of Cricsheet's")
    rows = match_rows(match, offer.match_id, name, offer.format) if info.match_type in T20_TYPES else None
    play = f"{info.gender} {sorted(info.teams)} {rows and rows.totals}"
    return Version(name, offer.checksum, offer.match_id, bool(rows), match.meta.revision, info.dates[0], play), rows


def _without_renamed_copies(versions: list[Version]) -> set[Version]:
    """Leave out a file such as final.json if another has the same teams making the same totals on that day."""
    kept = {version for version in versions if _CRICSHEET_ID.fullmatch(version.match_id)}
    plays = {(version.match_date, version.play) for version in kept}
    for version in versions:
        if (version.match_date, version.play) not in plays:
            plays.add((version.match_date, version.play))
            kept.add(version)
    return kept
