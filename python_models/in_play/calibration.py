"""Calibration curves with a simultaneous band, bootstrapped by match."""

import numpy as np
import pandas as pd

from parscore.python_models.model import Fit, Study, Tables

BINS = 10
RESAMPLES = 1000
COVERAGE = 0.95
FEWEST_MATCHES = 20
MODELS = {
    "recommended": "win_prob",
    "scoreboard": "scoreboard_win_prob",
    "loess": "loess_win_prob",
    "par": "par_win_prob",
    "blend": "blend_win_prob",
}


def _binned(model: str, column: str) -> str:
    table = "t20_in_play" if model in ("recommended", "scoreboard") else "t20_published_in_play"
    return f"""
        select '{model}' as model, match_id, least(floor({column} * {BINS}), {BINS - 1})::tinyint as bin,
            count(*) as states, sum({column}) as forecast
        from model_outputs.{table} group by all"""


class Calibration(Study):
    """Every in-play model's calibration, over all competitions and in each."""

    name = "t20_in_play_calibration"
    sport = "t20"
    builds_on = ("t20_in_play", "t20_published_in_play")
    reads = {
        "bins": f"""
            select model, competition, dense_rank() over (order by match_id) as match, bin, states, forecast,
                states * first_won::int as won
            from ({" union all ".join(_binned(*model) for model in MODELS.items())})
            join marts.t20_matches using (match_id)
            where first_won is not null and not is_shortened"""
    }
    order_by = {"bins": "model, match, bin"}
    writes = {
        "t20_in_play_calibration": """model text, competition text, bin int, states int, matches int,
            mean_forecast double, observed double, band_low double, band_high double"""
    }

    def run(self, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        bins = rows["bins"]
        scopes = [(None, bins), *bins.groupby("competition")]
        curves = [
            calibration_curves(scope).assign(competition=competition)
            for competition, scope in scopes
            if scope["match"].nunique() >= FEWEST_MATCHES
        ]
        return {"t20_in_play_calibration": pd.concat(curves)} if curves else {}


def calibration_curves(bins: pd.DataFrame, seed: int = 0) -> pd.DataFrame:
    """Return each model's curve from its sums of `states`, `forecast` and `won` by `model`, `match` and `bin`.

    The states of a match share one result, so whole matches are resampled. The band is the observed share plus and
    minus a number of standard errors, chosen so that 95% of resampled curves stay inside it in every bin at once.
    """
    match, matches = pd.factorize(bins["match"], sort=True)
    by_cell = bins.groupby(["model", "bin"])
    cell, cells = by_cell.ngroup().to_numpy(), by_cell.size().index
    sums = np.zeros((3, len(matches), len(cells)))
    sums[:, match, cell] = bins[["states", "forecast", "won"]].to_numpy(float).T
    states, forecast, won = sums
    total = states.sum(axis=0)
    gap = (won - forecast).sum(axis=0) / total

    # Exponential weights are the Bayesian form of drawing matches with replacement, and never leave a bin empty.
    weights = np.random.default_rng(seed).standard_exponential((RESAMPLES, len(matches)))
    errors = weights @ (won - forecast) / (weights @ states) - gap
    spread = errors.std(axis=0).clip(1e-9)
    curves = cells.to_frame(index=False)
    worst = pd.DataFrame(np.abs(errors / spread).T).groupby(curves["model"]).max().quantile(COVERAGE, axis=1)
    observed, reach = won.sum(axis=0) / total, spread * curves["model"].map(worst).to_numpy()
    return curves.assign(
        states=total,
        matches=(states > 0).sum(axis=0),
        mean_forecast=forecast.sum(axis=0) / total,
        observed=observed,
        band_low=(observed - reach).clip(0),
        band_high=(observed + reach).clip(None, 1),
    )
