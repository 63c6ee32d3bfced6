"""Load each match once, from its richest format and highest revision, reading only what has changed."""

import re
from contextlib import closing

from duckdb import DuckDBPyConnection

from parscore.warehouse.landing.inserts import insert_rows
from parscore.warehouse.landing.match_writer import MatchWriter, delete_matches
from parscore.warehouse.landing.read_ahead import ReadAhead
from parscore.warehouse.landing.tally import Tally
from parscore.warehouse.landing.versions import Offer, Version, read_offer
from parscore.warehouse.progress import OnProgress

_CRICSHEET_ID = re.compile(r"([a-z]+_)?\d+")


class Matches:
    """Brings the raw T20 tables, empty or from the last load, to hold exactly the best of the offers."""

    def __init__(self, connection: DuckDBPyConnection, offers: list[Offer], tally: Tally) -> None:
        """Take the offers, richest format first, and start reading those that the last load did not."""
        self._connection, self._offers, self._tally = connection, offers, tally
        listed = [(Version(*row[:-1]), row[-1]) for row in connection.execute("from ops.match_files").fetchall()]
        self._known = {(version.file, version.checksum): version for version, _ in listed}
        self._held = {version.match_id: version for version, is_loaded in listed if is_loaded}
        self._versions: list[Version] = []
        self._best: dict[str, tuple[Offer, Version]] = {}

        richest = {offer.match_id: offer.format for offer in reversed(offers)}
        unread = [offer for offer in offers if offer.format == richest[offer.match_id] and not self._recall(offer)]
        # Kaggle's matches share one large file, which each worker would have to read again.
        self._reader = ReadAhead([offer for offer in unread if offer.format != "kaggle_ipl"])

    def close(self) -> None:
        """Stop reading."""
        self._reader.close()

    def write(self, on_progress: OnProgress) -> None:
        """Write the new and changed matches, remove those that have gone, and remember what was read."""
        with closing(MatchWriter(self._connection)) as writer:
            for done, offer in enumerate(self._offers, 1):
                with self._tally.setting_aside(offer.document.name):
                    self._consider(offer, writer)
                if done % 100 == 0 or done == len(self._offers):
                    on_progress(done, len(self._offers))

        loaded = _without_renamed_copies([version for _, version in self._best.values()])
        for offer, version in self._best.values():
            source = self._tally.sources[offer.document.file]
            if version in loaded:
                source.count(version.match_date)
            else:
                source.duplicates += 1
        delete_matches(self._connection, [match_id for match_id, held in self._held.items() if held not in loaded])
        self._connection.execute("delete from ops.match_files")
        files = [version._asdict() | {"is_loaded": version in loaded} for version in self._versions]
        insert_rows(self._connection, "ops.match_files", files)

    def _recall(self, offer: Offer) -> Version | None:
        return self._known.get((offer.document.name, offer.checksum))

    def _consider(self, offer: Offer, writer: MatchWriter) -> None:
        """Make an offer the best of its match so far, unless an earlier one is as good."""
        source = self._tally.sources[offer.document.file]
        rival, rival_version = self._best.get(offer.match_id, (None, None))
        if rival and rival.format != offer.format:
            source.duplicates += 1
            return
        recalled = self._recall(offer)
        version, rows = (recalled, None) if recalled else self._reader.read(offer)
        self._versions.append(version)
        if not version.is_t20:
            source.skipped += 1
            return
        if rival_version and rival_version.revision >= version.revision:
            source.duplicates += 1
            return

        if self._held.get(offer.match_id) != version and (rows := rows or read_offer(offer)[1]):
            writer.write(rows, replaces=offer.match_id in self._held)
            self._held[offer.match_id] = version
        if rival:
            self._tally.sources[rival.document.file].duplicates += 1
        self._best[offer.match_id] = offer, version


def _without_renamed_copies(versions: list[Version]) -> set[Version]:
    """Leave out a file such as final.json if another has the same teams making the same totals on that day."""
    kept = {version for version in versions if _CRICSHEET_ID.fullmatch(version.match_id)}
    plays = {(version.match_date, version.play) for version in kept}
    for version in versions:
        if (version.match_date, version.play) not in plays:
            plays.add((version.match_date, version.play))
            kept.add(version)
    return kept
