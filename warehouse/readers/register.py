"""Cricsheet's register: its people, and their other names."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from parscore.warehouse.readers.table_format import Record, TableFormat
from parscore.warehouse.tables.layout import Layout
from parscore.warehouse.tables.table import Row


def _read_person(row: Row) -> Iterator[Record]:
    name = row.text("name")
    unique_name = row.optional_text("unique_name") or name
    yield "people", {"player_id": row.text("identifier"), "name": name, "unique_name": unique_name}


def _read_name(row: Row) -> Iterator[Record]:
    yield "people_names", {"player_id": row.text("identifier"), "name": row.text("name")}


PEOPLE = TableFormat(Layout("people", {"identifier": (), "name": (), "unique_name": ()}), _read_person, "t20")
NAMES = TableFormat(Layout("people_names", {"identifier": (), "name": ()}), _read_name, "t20")


class Register:
    """Gives ids to the players of formats that only name them."""

    def __init__(self, people: Iterable[dict[str, Any]], other_names: Iterable[dict[str, Any]]) -> None:
        people = list(people)
        # Match files call a person by the unique name, so that is tried first.
        self._spellings = [
            [(person["unique_name"], person["player_id"]) for person in people],
            [(person["name"], person["player_id"]) for person in people],
            [(other["name"], other["player_id"]) for other in other_names],
        ]

    @cached_property
    def checksum(self) -> str:
        """Text that changes whenever an id that the register gives could."""
        return _digest(repr(self._spellings))

    def player_id(self, name: str) -> str:
        """Return the id of the one person of this name. Failing that, make an id from the name, and show it."""
        ids = next((ids[name] for ids in self._ids_by_name if name in ids), set())
        return next(iter(ids)) if len(ids) == 1 else f"name-{_digest(name)}"

    @cached_property
    def _ids_by_name(self) -> list[dict[str, set[str]]]:
        lookups: list[dict[str, set[str]]] = []
        for spellings in self._spellings:
            lookups.append(defaultdict(set))
            for name, player_id in spellings:
                lookups[-1][name].add(player_id)
        return lookups


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
