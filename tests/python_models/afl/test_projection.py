from itertools import product

import numpy as np
import pandas as pd
import pytest

from parscore.python_models.afl.projection import CASES, FEATURES, MARKET_WEIGHT, AflProjection
from parscore.python_models.model import NotEnoughHistory


def states(games, market_gap_sd=0.0, true_weight=0.0):
    """Games whose quarters are independent, and whose market knows `true_weight` of its gap from us."""
    rng = np.random.default_rng(0)
    prior, gap = rng.normal(170, 12, games), rng.normal(0, market_gap_sd, games)
    quarters = rng.normal((prior + true_weight * gap) / 4, 12, (4, games))
    frames = [
        pd.DataFrame(dict.fromkeys(FEATURES, 0.0), index=range(games)).assign(
            quarter=quarter,
            **dict(zip(("has_teams", "has_margin", "has_shots"), known, strict=True)),
            season=2015,
            game_length=1.0,
            prior_total=prior,
            market_gap=gap,
            points=quarters[:quarter].sum(axis=0),
            shots=quarters[:quarter].sum(axis=0) / 3.65 * known[2],
            remaining_points=quarters[quarter:].sum(axis=0),
            remaining_margin=rng.normal(0, 17 * (4 - quarter) ** 0.5, games),
        )
        for quarter, known in product(range(4), product([False, True], repeat=3))
    ]
    return {"states": pd.concat(frames, ignore_index=True)}


def market_weight(history):
    before_the_game = AflProjection().fit(history, {})["coefficients"][CASES.index((0, True, True, True)), 0]
    return before_the_game[FEATURES.index("market_gap")] / before_the_game[FEATURES.index("prior_total")]


def test_with_no_lines_landed_a_line_counts_by_the_stated_weight():
    assert market_weight(states(500)) == pytest.approx(MARKET_WEIGHT)


@pytest.mark.parametrize("true_weight", [0, 1])
def test_landed_lines_teach_their_own_weight(true_weight):
    assert market_weight(states(3000, 15, true_weight)) == pytest.approx(true_weight, abs=0.12)


def test_a_handful_of_games_is_too_few():
    with pytest.raises(NotEnoughHistory):
        AflProjection().fit(states(10), {})
