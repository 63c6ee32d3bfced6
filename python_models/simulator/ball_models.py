"""The two ball models, as the runner walks them forward."""

from typing import ClassVar

import numpy as np

from parscore.python_models.model import Fit, Model, NotEnoughHistory, Tables
from parscore.python_models.simulator import queries
from parscore.python_models.simulator.balls import Balls
from parscore.python_models.simulator.factors import default_chances
from parscore.python_models.simulator.factors_fitting import fit_event_shares, fit_factors
from parscore.python_models.simulator.network import network_chances, network_inputs
from parscore.python_models.simulator.network_fitting import train_network
from parscore.python_models.simulator.rules import OUTCOMES

FEWEST_BALLS = 2_000
LATEST_YEARS = 4
KEYS = ["match_id", "match_date", "innings", "delivery"]
CHANCES = [f"p_{outcome}" for outcome in OUTCOMES]
COLUMNS = "match_id text, match_date date, innings tinyint, delivery smallint, " + ", ".join(
    f"{chance} float" for chance in CHANCES
)
_SUBJECTS = {"players": queries.PLAYERS, "contests": queries.CONTESTS}


class BallModel(Model):
    """Gives the chances of the nine outcomes of every delivery."""

    sport = "t20"
    learns_from: ClassVar = {"balls": queries.BALLS_TO_LEARN, **_SUBJECTS}
    reads: ClassVar = {"balls": queries.BALLS_TO_SCORE, **_SUBJECTS}
    order_by = queries.ORDER
    history_years = 5
    latest_years = LATEST_YEARS

    def _history(self, history: Tables) -> Balls:
        if len(history["balls"]) < FEWEST_BALLS:
            raise NotEnoughHistory
        return Balls.of(history)

    def _forecasts(self, rows: Tables, chances: np.ndarray) -> Tables:
        return {self.name: rows["balls"][KEYS].assign(**dict(zip(CHANCES, chances.T, strict=True)))}


class DefaultBall(BallModel):
    """The model that the engine plays unless asked otherwise."""

    name = "t20_ball"
    writes: ClassVar = {name: COLUMNS}

    def fit(self, history: Tables, upstream: dict[str, Fit]) -> Fit:
        return fit_factors(self._history(history))

    def predict(self, fit: Fit, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        return self._forecasts(rows, default_chances(fit, Balls.of(rows)))


class NetworkBall(BallModel):
    """The article's network."""

    name = "t20_ball_network"
    writes: ClassVar = {name: COLUMNS}
    refit_every = 2

    def fit(self, history: Tables, upstream: dict[str, Fit]) -> Fit:
        balls = self._history(history)
        fit = {"shares": np.bincount(balls["outcome"], minlength=len(OUTCOMES)) / len(balls)}
        fit["event_shares"] = fit_event_shares(balls)
        return fit | train_network(network_inputs(fit, balls), balls["outcome"])

    def predict(self, fit: Fit, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        return self._forecasts(rows, network_chances(fit, network_inputs(fit, Balls.of(rows))))
