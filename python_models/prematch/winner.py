"""The recommended model of the winner: a ridge regression of the margin, turned into a chance of winning."""

from typing import ClassVar

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.linalg import spsolve

from parscore.python_models.curves import logistic
from parscore.python_models.model import Fit, Model, NotEnoughHistory, Tables
from parscore.python_models.prematch import forecast
from parscore.python_models.prematch.forecast import BATS_FIRST, FEATURES, ORDINARY_LEADS

FEWEST_MATCHES = 25
HALF_LIFE_YEARS = 8
# Internationals are many and often lopsided, and should not set the slopes of the leagues.
INTERNATIONAL_WEIGHT = 0.5
# Ridge penalties, in matches: on the slopes that all share, on internationals' departure, and on a competition's own.
SHARED_PENALTY, INTERNATIONAL_PENALTY, GROUP_PENALTY = 600, 100, 600
INTERNATIONAL_ONLY = ("career", "team_momentum")
# Dominance scatters by about 0.48 around its forecast, which makes a unit of it worth this much in log odds.
LOG_ODDS_PER_DOMINANCE = 3.5


class Winner(Model):
    """Margins are less noisy than results, so they set the slopes; results then set the scale and the chase's edge."""

    name = forecast.MODEL
    sport = "t20"
    first_cutoff = 2009
    learns_from: ClassVar = {
        "matches": """
            select features.*, margins.dominance
            from intermediate.int_t20_winner_features as features
            join intermediate.int_t20_margins as margins using (match_id)"""
    }
    reads: ClassVar = {"matches": "select * from intermediate.int_t20_winner_features"}
    order_by: ClassVar = {"matches": "match_id"}
    writes: ClassVar = {"t20_winner": "match_id text, match_date date, win_prob double"}

    def fit(self, history: Tables, upstream: dict[str, Fit]) -> Fit:
        matches = history["matches"]
        if len(matches) < FEWEST_MATCHES:
            raise NotEnoughHistory
        ordinary = np.array(list(ORDINARY_LEADS.values()))
        leads = matches[FEATURES].to_numpy(float) / ordinary
        dominance = matches.dominance.to_numpy()
        kind = matches.is_international.to_numpy(int)
        names = list(map(forecast.group_name, matches.competition, matches.gender))
        groups, group = np.unique(names, return_inverse=True)
        age_years = (matches.match_date.max() - matches.match_date).dt.days.to_numpy() / 365
        weights = np.where(kind, INTERNATIONAL_WEIGHT, 1) * 0.5 ** (age_years / HALF_LIFE_YEARS)

        kind_slopes, group_slopes = _margin_slopes(leads, kind, group, dominance, weights)
        expected = (leads * (kind_slopes[kind] + group_slopes[group])).sum(axis=1)
        scale, first_innings_edge = _calibrate(expected, (1 + np.sign(dominance)) / 2, weights)
        kind_slopes, group_slopes = scale * kind_slopes / ordinary, scale * group_slopes / ordinary
        kind_slopes[:, BATS_FIRST] += first_innings_edge
        return {"kind_slopes": kind_slopes, "groups": groups, "group_slopes": group_slopes}

    def predict(self, fit: Fit, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        matches = rows["matches"]
        settings = zip(matches.competition, matches.gender, matches.is_international, strict=True)
        slopes = np.array([forecast.slopes_for(fit, *setting) for setting in settings])
        win_prob = forecast.win_prob(matches[FEATURES].to_numpy(float), slopes)
        return {"t20_winner": pd.DataFrame(matches[["match_id", "match_date"]]).assign(win_prob=win_prob)}


def _margin_slopes(
    leads: np.ndarray, kind: np.ndarray, group: np.ndarray, dominance: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return slopes for clubs and for internationals, and each group's departure from those of its kind."""
    width = len(FEATURES)
    club_leads = leads * np.where(np.isin(FEATURES, INTERNATIONAL_ONLY), kind[:, None], 1)
    # Sparse, since a match has leads in its own group's columns only, and there may be hundreds of groups.
    rows, columns = np.indices(leads.shape).reshape(2, -1)
    own_group = sparse.coo_array((club_leads.ravel(), (rows, group[rows] * width + columns)))
    design = sparse.hstack([club_leads, club_leads * kind[:, None], own_group], format="csr")
    penalties = np.repeat([SHARED_PENALTY, INTERNATIONAL_PENALTY, *[GROUP_PENALTY] * (group.max() + 1)], width)
    weighted = design.T @ sparse.diags_array(weights)
    normal = (weighted @ design + sparse.diags_array(penalties, dtype=float)).tocsc()
    slopes = spsolve(normal, weighted @ dominance).reshape(-1, width)
    for_clubs = np.where(np.isin(FEATURES, INTERNATIONAL_ONLY), 0, slopes[0])
    return np.array([for_clubs, slopes[0] + slopes[1]]), slopes[2:]


def _calibrate(expected: np.ndarray, won: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Regress results on expected dominance by Newton's method, leaning on the usual scale and no intercept."""
    design = np.column_stack([expected, np.ones(len(expected))])
    prior, penalty = np.array([LOG_ODDS_PER_DOMINANCE, 0]), np.diag([10, 40])
    fitted = prior
    for _ in range(8):
        chance = logistic(design @ fitted)
        gradient = design.T @ (weights * (won - chance)) - penalty @ (fitted - prior)
        fitted = fitted + np.linalg.solve((design.T * weights * chance * (1 - chance)) @ design + penalty, gradient)
    return fitted
