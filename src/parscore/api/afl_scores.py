"""AFL scores as people write them."""

import re
from typing import NamedTuple

from parscore.warehouse.errors import UserError
from parscore.warehouse.readers.afl_game import Score

_POINTS = re.compile(r"\d{1,9}")
_GOALS_AND_BEHINDS = re.compile(r"(\d{1,9})\s*[.\-]\s*(\d{1,9})(?:\s*\(\s*(\d{1,9})\s*\)|[.\-\s]+(\d{1,9}))?")


class AflScore(NamedTuple):
    """Points, and the scoring shots behind them when the score showed those."""

    points: int
    shots: int | None = None


def parse_afl_score(score: str | int) -> AflScore:
    """Read `22`, `3.4`, `3.4 (22)` or `3.4.22`."""
    if isinstance(score, float):
        raise UserError(f"Give the score {score} as text or a whole number: as a decimal, 15.10 and 15.1 are the same.")
    written = str(score).strip()
    if _POINTS.fullmatch(written):
        return AflScore(int(written))
    if not (found := _GOALS_AND_BEHINDS.fullmatch(written)):
        raise UserError(
            f"{written!r} is not an AFL score; write points as 22, or goals and behinds as 3.4 or '3.4 (22)'."
        )
    goals, behinds = int(found[1]), int(found[2])
    points = Score(goals, behinds).points
    stated = int(found[3] or found[4] or points)
    if stated != points:
        raise UserError(f"{goals} goals and {behinds} behinds make {points} points, not {stated}; check {written!r}.")
    return AflScore(points, goals + behinds)
