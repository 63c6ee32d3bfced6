"""The recommended forecast: the points and the swing in margin still to come, from any break.

A user may know the teams, the margin and the scoring shots, or only the points. Each mix of
those gets its own least squares at each break, so a missing input is never read as zero.
The SQL macro `afl_features` defines the features, for training and for ad hoc questions alike.
"""

from itertools import product

import numpy as np
import pandas as pd

from parscore.python_models.afl.distribution import MOST_EXPECTED, QUANTILES, Scoring, quantiles
from parscore.python_models.model import Fit, Model, NotEnoughHistory, Tables

QUARTERS = 4
MIN_GAMES = 40
HALF_LIFE_SEASONS = 4

# With no history of lines, a pre-game total moves ours this share of the way towards it.
# Landed lines replace that belief, halfway at about 200 games.
MARKET_WEIGHT, MARKET_WEIGHT_SD = 0.75, 0.2

# How far each coefficient is believed to stray from its prior, which steadies short histories.
TOTAL_PRIOR_SDS = {"game_length": 30, "prior_total": 0.2, "points": 0.15, "shots": 0.6, "gap": 0.1, "night": 2}
MARGIN_PRIOR_SDS = {"prior_margin": 0.2, "margin": 0.1, "shot_margin": 0.5}
FEATURES = [*TOTAL_PRIOR_SDS, "market_gap", *MARGIN_PRIOR_SDS]
TARGETS = ["remaining_points", "remaining_margin", "margin_variance"]
CASE = ["quarter", "has_teams", "has_margin", "has_shots"]
CASES = list(product(range(QUARTERS), *[(False, True)] * 3))


def _states(columns: str, cases: str) -> str:
    return f"""
        select
            hash(breaks.game_id) as game_key, contests.game_date, breaks.quarter, has_teams, has_margin, has_shots,
            unnest(intermediate.afl_features(
                breaks.quarter,
                contests.game_length,
                if(has_teams, ratings.prior_total, ratings.league_total),
                if(has_teams, ratings.prior_margin, null),
                if(has_teams, contests.night, null),
                contests.total_line,
                breaks.points,
                if(has_shots, breaks.shots, null),
                if(has_margin, breaks.margin, null),
                if(has_margin and has_shots, breaks.shot_margin, null)
            ))
            {columns}
        from intermediate.int_afl_breaks as breaks
        join intermediate.int_afl_contests as contests using (game_id)
        join model_outputs.afl_game_ratings as ratings using (game_id),
            unnest({cases}) as teams(has_teams),
            unnest({cases}) as margins(has_margin),
            unnest({cases}) as shots(has_shots)
        where breaks.quarter < {QUARTERS}
    """


class AflProjection(Model):
    """Walk-forward forecasts of the total and margin after four quarters."""

    name = "afl_projection"
    sport = "afl"
    builds_on = ("afl_ratings",)
    first_cutoff = 2000
    history_years = 12
    learns_from = {
        "states": _states(
            """, contests.season, breaks.final_total - breaks.points as remaining_points,
            breaks.final_margin - breaks.margin as remaining_margin""",
            cases="[false, true]",
        )
        # Last year's fixtures can still be unplayed when next year's need a fit.
        + " and not contests.is_fixture"
    }
    reads = {"states": _states(", breaks.game_id", cases="[true]")}
    order_by = {"states": ", ".join([*CASE, "game_key"])}
    writes = {
        "afl_projections": "game_id text, game_date date, quarter integer, "
        "expected_total double, expected_margin double, margin_sd double, "
        + ", ".join(f"total_p{percent} double" for percent in QUANTILES)
    }

    def fit(self, history: Tables, upstream: dict[str, Fit]) -> Fit:
        """Fit every case, then the spread of the fullest."""
        states = history["states"]
        if len(states) < MIN_GAMES * len(CASES):
            raise NotEnoughHistory(f"needs {MIN_GAMES} earlier games")
        x = states[FEATURES].to_numpy(float)
        y = states[TARGETS[:2]].to_numpy(float)
        seasons = states["season"].to_numpy(float)
        weights = 0.5 ** ((seasons.max() - seasons) / HALF_LIFE_SEASONS)
        cases = _case_numbers(states)
        coefficients = np.array(
            [
                _fit_case(quarter, x[chosen], y[chosen], weights[chosen])
                for number, (quarter, *_) in enumerate(CASES)
                for chosen in [np.flatnonzero(cases == number)]
            ]
        )
        full = states[CASE[1:]].all(axis=1).to_numpy()
        expected = _apply(coefficients, states[full])[:, 0]
        points, shots = weights[full] @ states.loc[full, ["points", "shots"]].to_numpy(float)
        scoring = Scoring.fitted(points / shots, expected, y[full, 0], weights[full])
        return {"coefficients": coefficients, "scoring": np.array(list(vars(scoring).values()))}

    def predict(self, fit: Fit, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        """Add what is still to come to the score so far."""
        states = rows["states"]
        remaining, swing, variance = _apply(fit["coefficients"], states).T
        remaining = np.clip(remaining, 0, MOST_EXPECTED)
        spread = quantiles(Scoring(*fit["scoring"]).at_most(remaining))
        return {
            "afl_projections": states[["game_id", "game_date", "quarter"]].assign(
                expected_total=states["points"] + remaining,
                expected_margin=states["margin"] + swing,
                margin_sd=np.sqrt(variance),
                **{f"total_{name}": states["points"] + more for name, more in spread.items()},
            )
        }


def _case_numbers(states: pd.DataFrame) -> np.ndarray:
    """Each row's place in CASES."""
    return np.asarray(np.ravel_multi_index(tuple(states[CASE].to_numpy(int).T), (QUARTERS, 2, 2, 2)))


def _apply(coefficients: np.ndarray, states: pd.DataFrame) -> np.ndarray:
    features = states[FEATURES].to_numpy(float)
    return np.asarray(np.einsum("stf,sf->st", coefficients[_case_numbers(states)], features))


def _fit_case(quarter: int, x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return a row of coefficients for each target."""
    share_left = 1 - quarter / QUARTERS
    total = _ridge(x, y[:, 0], weights, TOTAL_PRIOR_SDS, {"prior_total": share_left})
    trust = float(total[FEATURES.index("prior_total")])
    market_sd, market_mean = {"market_gap": MARKET_WEIGHT_SD * trust}, MARKET_WEIGHT * trust
    total += _ridge(x, y[:, 0] - x @ total, weights, market_sd, {"market_gap": market_mean})
    margin = _ridge(x, y[:, 1], weights, MARGIN_PRIOR_SDS, {"prior_margin": share_left})
    length = FEATURES.index("game_length")
    variance = np.zeros(len(FEATURES))
    variance[length] = weights @ (y[:, 1] - x @ margin) ** 2 / (weights @ x[:, length])
    return np.array([total, margin, variance])


def _ridge(
    x: np.ndarray,
    y: np.ndarray,
    weights: np.ndarray,
    prior_sds: dict[str, float],
    prior_means: dict[str, float],
) -> np.ndarray:
    """Weighted least squares on the features in prior_sds, shrunk towards their priors."""
    used = [FEATURES.index(name) for name in prior_sds]
    coefficients = np.array([prior_means.get(name, 0.0) for name in FEATURES])
    errors = y - x @ coefficients
    noise = max(float(np.average(errors**2, weights=weights)), 1.0)
    weighted = x[:, used].T * weights
    penalty = np.diag(noise / np.array(list(prior_sds.values())) ** 2)
    coefficients[used] += np.linalg.solve(weighted @ x[:, used] + penalty, weighted @ errors)
    return coefficients
