"""What the next ball could do to a match."""

from collections.abc import Sequence

import numpy as np

from parscore.python_models.fits import Fit
from parscore.python_models.in_play.induction import level_multipliers
from parscore.python_models.in_play.pricing import Boards, Conditions, after_ball, batting_level, price
from parscore.python_models.in_play.tables import LEVELS, Lookup
from parscore.python_models.simulator.rules import WICKET, WIDE
from parscore.python_models.simulator.situation import situation_chances

# Threes and fives are too rare to move an average.
COMMON_OUTCOMES = (0, 1, 2, 4, 6, WIDE, WICKET)


def next_ball(
    ball: Fit, lookup: Lookup, boards: Boards, conditions: Conditions, outcomes: Sequence[int] = COMMON_OUTCOMES
) -> tuple[np.ndarray, np.ndarray]:
    """Return, by outcome and unfinished scoreboard, its chance and the batting side's win probability after it."""
    multipliers = level_multipliers(ball, batting_level(boards, conditions).clip(LEVELS[0], LEVELS[-1]))
    needed = np.maximum(boards.target - boards.runs, 0)
    chances = situation_chances(ball, boards.balls_left, boards.wickets, needed, multipliers=multipliers).T
    after = [price(lookup, after_ball(boards, outcome), conditions).win_prob for outcome in outcomes]
    return chances[list(outcomes)], np.stack(after)


def swing(chances: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Return how far the next ball is expected to move the win probability, up or down."""
    distances = np.abs(after - np.average(after, 0, chances))
    expected: np.ndarray = np.average(distances, 0, chances)
    return expected
