"""What a kind of table looks like, and whether a row is its header."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property


def plain(heading: str) -> str:
    """Reduce a heading to its letters and digits, so `Home.team` and ` HOME TEAM` are one."""
    return re.sub(r"[\W_]+", "", heading.casefold())


@dataclass(frozen=True)
class Layout:
    """A kind of table: its columns, each with the other headings it goes by, best first."""

    name: str
    required: Mapping[str, Sequence[str]]
    optional: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def locate(self, headings: Sequence[str]) -> dict[str, list[int]]:
        """Find each column among plain headings. One that is repeated has several positions."""
        found = {}
        for column, spellings in self._spellings.items():
            heading = next(filter(headings.__contains__, spellings), None)
            if heading:
                found[column] = [position for position, name in enumerate(headings) if name == heading]
        return found

    def lacks(self, headings: Sequence[str]) -> list[str]:
        """List the required columns that are not among plain headings."""
        present = set(headings)
        return [column for column in self.required if present.isdisjoint(self._spellings[column])]

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        columns = {**self.required, **self.optional}
        return {column: [plain(name) for name in (column, *others)] for column, others in columns.items()}
