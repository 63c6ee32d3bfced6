"""What is known about the league on a given morning, learnt one day of games at a time.

One filter follows totals: the level of scoring, each club's pace, the ground, night and winter.
Another follows margins: each club's strength, playing at home, and knowing the ground.
The settings were chosen on the seasons 2003 to 2021.
"""

from math import log1p
from typing import NamedTuple

import numpy as np

from parscore.python_models.afl.kalman import DriftingEffects, Dynamics, Effect

TOTAL_DYNAMICS = {
    "level": Dynamics(2500, daily_variance=0.25, summer_variance=16, first_mean=170),
    "condition": Dynamics(25, summer_variance=0.2),
    "team": Dynamics(40, daily_variance=0.15, summer_variance=16, kept_over_summer=0.8),
    "venue": Dynamics(70, summer_variance=3, kept_over_summer=0.97),
    "venue_night": Dynamics(20),
    "venue_winter": Dynamics(10),
}
MARGIN_DYNAMICS = {
    "home": Dynamics(25, summer_variance=0.2),
    "familiarity": Dynamics(9, summer_variance=0.1),
    "team": Dynamics(300, daily_variance=1.0, summer_variance=160, kept_over_summer=0.75),
}
TOTAL_NOISE, MARGIN_NOISE = 750.0, 1100.0
VISITS_KEPT_OVER_SUMMER = 0.8
TYPICAL_GAME_MEMORY = 200

# Accuracy in front of goal is mostly luck, so results are read partly as scoring shots.
POINTS_PER_SHOT = 3.65
SHOTS_SHARE_OF_TOTAL, SHOTS_SHARE_OF_MARGIN = 0.3, 0.5

LEVEL, HOME, FAMILIARITY = ("level", ""), ("home", ""), ("familiarity", "")
NIGHT, WINTER, FINAL = (("condition", name) for name in ("night", "winter", "final"))


class Game(NamedTuple):
    """A game or a fixture. Scores are scaled to full-length quarters; a fixture's are NaN."""

    game_id: str
    day: int
    season: int
    home_team: str
    away_team: str
    venue: str
    game_length: float
    night: float
    winter: float
    is_final: bool
    total: float
    shots: float
    margin: float
    shot_margin: float


class League:
    """The two filters, and each club's recent visits to each ground."""

    def __init__(self, teams: list[str], venues: list[str]) -> None:
        clubs = [("team", team) for team in teams]
        kinds = ("venue", "venue_night", "venue_winter")
        grounds = [(kind, venue) for kind in kinds for venue in venues]
        effects = [LEVEL, NIGHT, WINTER, FINAL, *clubs, *grounds]
        self._totals = DriftingEffects(effects, TOTAL_DYNAMICS, TOTAL_NOISE)
        self._margins = DriftingEffects([HOME, FAMILIARITY, *clubs], MARGIN_DYNAMICS, MARGIN_NOISE)
        self._kinds = np.array([kind for kind, _ in effects])
        # A fading sum of recent design rows. The speck of level defines it before any game.
        self._recent_games = self._totals.design([{LEVEL: 1e-6}])[0]
        self._visits: dict[tuple[str, str], float] = {}
        self._season: int | None = None
        self._day: int | None = None

    def enter_season(self, season: int) -> None:
        """Let a summer pass, unless that season is already under way."""
        if self._season is not None and season > self._season:
            self._totals.pass_summer()
            self._margins.pass_summer()
            self._visits = {key: n * VISITS_KEPT_OVER_SUMMER for key, n in self._visits.items()}
            self._day = None
        self._season = max(season, self._season or season)

    def learn(self, games: list[Game]) -> None:
        """Take in the results of one day."""
        if self._day is not None:
            self._totals.pass_days(games[0].day - self._day)
            self._margins.pass_days(games[0].day - self._day)
        self._day = games[0].day
        totals = [_steadied(game.total, game.shots, SHOTS_SHARE_OF_TOTAL) for game in games]
        margins = [_steadied(g.margin, g.shot_margin, SHOTS_SHARE_OF_MARGIN) for g in games]
        design = self._totals.design([_total_weights(game) for game in games])
        self._totals.observe(design, np.array(totals))
        self._margins.observe(self._margin_design(games), np.array(margins))
        self._recent_games *= (1 - 1 / TYPICAL_GAME_MEMORY) ** len(games)
        self._recent_games += design.sum(axis=0)
        for game in games:
            for key in ((game.home_team, game.venue), (game.away_team, game.venue)):
                self._visits[key] = self._visits.get(key, 0.0) + 1

    def expect(self, games: list[Game]) -> tuple[np.ndarray, np.ndarray]:
        """Return the expected totals and home margins, over full-length quarters."""
        design = self._totals.design([_total_weights(game) for game in games])
        return design @ self._totals.mean, self._margin_design(games) @ self._margins.mean

    def level(self) -> float:
        """Return the total expected of a typical recent game, at today's ratings."""
        return float(self._recent_games @ self._totals.mean / self._recent_games[0])

    def paces(self, teams: list[str]) -> list[float]:
        """Return the points that each club adds to a typical game's total."""
        typical = self._typical("team") / 2
        return [self._totals["team", team] - typical for team in teams]

    def strength(self, team: str) -> float:
        """Return a club's expected margin over an average one, on neutral ground."""
        return self._margins["team", team]

    def venue_effect(self, venue: str) -> float:
        """Return the points that a ground adds to a typical game's total."""
        return self._totals["venue", venue] - self._typical("venue")

    def home_edge(self) -> float:
        """Return the points that being the home side is worth, at any ground."""
        return self._margins[HOME]

    def ground_edge(self, team: str, venue: str) -> float:
        """Return the points that a club gains from knowing a ground."""
        return self._margins[FAMILIARITY] * self._familiarity(team, venue)

    def _typical(self, kind: str) -> float:
        chosen = self._kinds == kind
        return float(self._recent_games[chosen] @ self._totals.mean[chosen] / self._recent_games[0])

    def _familiarity(self, team: str, venue: str) -> float:
        return log1p(self._visits.get((team, venue), 0.0))

    def _margin_design(self, games: list[Game]) -> np.ndarray:
        return self._margins.design(
            [
                {
                    HOME: 1.0,
                    FAMILIARITY: self._familiarity(game.home_team, game.venue)
                    - self._familiarity(game.away_team, game.venue),
                    ("team", game.home_team): 1.0,
                    ("team", game.away_team): -1.0,
                }
                for game in games
            ]
        )


def _total_weights(game: Game) -> dict[Effect, float]:
    return {
        LEVEL: 1.0,
        NIGHT: game.night,
        WINTER: game.winter,
        FINAL: float(game.is_final),
        ("team", game.home_team): 1.0,
        ("team", game.away_team): 1.0,
        ("venue", game.venue): 1.0,
        ("venue_night", game.venue): game.night,
        ("venue_winter", game.venue): game.winter,
    }


def _steadied(points: float, shots: float, shots_share: float) -> float:
    return (1 - shots_share) * points + shots_share * POINTS_PER_SHOT * shots
