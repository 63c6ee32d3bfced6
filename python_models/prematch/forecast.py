"""The recommended forecast, given a fit. It needs only numpy, so that questions are answered at once.

Every feature is one side's lead over the other and there is no intercept, so swapping the sides negates the log odds.
"""

import numpy as np

from parscore.python_models.curves import logistic
from parscore.python_models.fits import Fit

MODEL = "t20_winner"
# Each feature and the size of an ordinary lead in it, which puts all of them on one scale for the penalty.
ORDINARY_LEADS = {
    "batting": 5.0,
    "bowling": 4.5,
    "bowling_experience": 50.0,
    "experience": 0.35,
    "career": 0.5,
    "company": 0.12,
    "international_share": 0.06,
    "newcomer_share": 0.12,
    "team_rating": 0.13,
    "team_momentum": 0.12,
    "home_ground": 0.8,
    "bats_first": 1.0,
}
FEATURES = list(ORDINARY_LEADS)
BATS_FIRST = FEATURES.index("bats_first")

# Log odds for each run of skill. A short history can make it look worthless or harmful, and a better player never is.
_LEAST_SLOPES = np.where(np.isin(FEATURES, ["batting", "bowling"]), 0.015, -np.inf)


def group_name(competition: str, gender: str) -> str:
    """Name the matches that share their own slopes."""
    return f"{competition} {gender}"


def slopes_for(fit: Fit, competition: str, gender: str, is_international: bool) -> np.ndarray:
    """Return the log odds per unit of each feature. A competition new to the fit gets the slopes of its kind."""
    known = np.flatnonzero(fit["groups"] == group_name(competition, gender))
    learnt = fit["kind_slopes"][int(is_international)] + fit["group_slopes"][known].sum(axis=0)
    slopes: np.ndarray = np.maximum(learnt, _LEAST_SLOPES)
    return slopes


def win_prob(features: np.ndarray, slopes: np.ndarray, extra_log_odds: float = 0) -> np.ndarray:
    """Return the team's chance for each row of features, averaged over the toss where `bats_first` is 0."""
    log_odds = (features * slopes).sum(axis=-1) + extra_log_odds
    toss = np.where(features[..., BATS_FIRST] == 0, slopes[..., BATS_FIRST], 0)
    chance: np.ndarray = (logistic(log_odds + toss) + logistic(log_odds - toss)) / 2
    return chance
