"""An AFL score, and how people write one: 15.10, 15-10, 15.10 (100) or 15.10.100."""

import re
from typing import NamedTuple

GOAL_POINTS = 6

# A first number that stands alone is goals in a table of scores, and points in a question.
WRITTEN_SCORE = re.compile(
    r"""(?P<first>\d{1,9})
    (?: \s*[.,-]\s* (?P<behinds>\d\d?)
        (?: (?: (?P<bracket>[.\s]*\(\s*) | [.\s-]+ ) (?P<points>\d{1,9}) (?(bracket)\s*\)) )?
    )?""",
    re.VERBOSE,
)


class Score(NamedTuple):
    """A side's goals and behinds since the start of the game."""

    goals: int
    behinds: int

    @property
    def points(self) -> int:
        """Six for a goal and one for a behind."""
        return GOAL_POINTS * self.goals + self.behinds
