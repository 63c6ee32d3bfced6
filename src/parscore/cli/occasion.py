"""Saying which match an answer is about, and what was assumed of it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parscore.api.matchup import Occasion

IN_HEADLINE = ("team", "opponent", "venue", "home_team", "is_xi_assumed")


def occasion_lines(occasion: "Occasion") -> Iterator[str]:
    """Yield the lines of a headline that give the ground, a fixture's date and any assumed XI."""
    day = f" on {occasion.date}" if occasion.fixture_id else ""
    yield f"At {occasion.venue or 'an average ground'}{day}, with {occasion.home_team or 'neither side'} at home."
    if occasion.is_xi_assumed:
        yield "A side whose XI was not named is taken to field its latest one."
