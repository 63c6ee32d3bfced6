"""Real deliveries as arrays, each tied to its batter, its bowler and its match's conditions."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from parscore.python_models.model import Tables
from parscore.python_models.simulator.features import (
    Columns,
    Conditions,
    Players,
    describe_conditions,
    describe_players,
)
from parscore.python_models.simulator.layout import FREE_HIT, MOST_OVERS, NEW_OVER, SETTLED_BALLS
from parscore.python_models.simulator.rules import phase_of
from parscore.python_models.simulator.situation import SHAPE, situation_cells

UNLISTED = {
    name: np.array([value]) for name, value in {"usual_position": 8, "company": 2, "bowling_experience": 3.4}.items()
}


@dataclass(frozen=True)
class Balls:
    """Whole innings of deliveries, in the order bowled. `batter`, `bowler` and `match` are rows of the other tables."""

    columns: Columns
    players: Players
    conditions: Conditions
    batter: np.ndarray
    bowler: np.ndarray
    match: np.ndarray
    strangeness: np.ndarray
    """By match: the mean of its starting players'."""

    @classmethod
    def of(cls, tables: Tables) -> "Balls":
        """Join the tables `balls`, `players` and `contests` of `queries`."""
        balls, listed, contests = tables["balls"], tables["players"].drop_duplicates("player_key"), tables["contests"]
        matches, keys = contests.set_index("match_key").index, listed.set_index("player_key").index
        batter, bowler = keys.get_indexer(balls["batter_key"]), keys.get_indexer(balls["bowler_key"])
        players, their_match = describe_players(listed), matches.get_indexer(listed["match_key"])
        starts = listed["is_in_starting_xi"].to_numpy(float)
        summed = np.bincount(their_match, starts * players.strangeness, len(matches))
        strangeness = summed / np.maximum(np.bincount(their_match, starts, len(matches)), 1)
        # Anyone who plays without being listed has row -1, which is a player with nothing known for or against.
        unlisted = describe_players(defaultdict(lambda: np.zeros(1), UNLISTED))
        return cls(
            {name: balls[name].to_numpy() for name in balls if name not in ("match_id", "match_date")},
            players.joined(unlisted),
            describe_conditions(contests),
            batter,
            bowler,
            matches.get_indexer(balls["match_key"]),
            strangeness,
        )

    def __len__(self) -> int:
        return len(self.match)

    def __getitem__(self, column: str) -> np.ndarray:
        values: np.ndarray = self.columns[column]
        return values

    @property
    def match_weights(self) -> np.ndarray:
        """How much each match teaches the default model.

        Between little-known sides a collapse mostly reveals a mismatch. Taken at full weight,
        such matches would teach the engine that wickets bring more wickets than they do.
        """
        return np.asarray(np.interp(self.strangeness, (0.3, 0.4), (1, 0.05)))

    @cached_property
    def innings_starts(self) -> np.ndarray:
        """The first ball of each innings."""
        return np.flatnonzero(np.diff(2 * self.match + self["innings"], prepend=-1))

    @cached_property
    def cells(self) -> dict[str, np.ndarray]:
        """Each ball's row in each of the default model's tables."""
        previous = np.roll(self["outcome"], 1).astype(int)
        previous[np.flatnonzero(np.diff(self["over_number"], prepend=0))] = previous[self.innings_starts] = NEW_OVER
        previous[self["is_free_hit"]] = FREE_HIT
        usual_rate = self.conditions.runs_per_ball[self.match]
        situation = situation_cells(self["balls_left"], self["wickets_before"], self["runs_needed"], usual_rate)
        return {
            "situation": np.ravel_multi_index(situation, SHAPE),
            "previous": previous,
            "faced": np.minimum(self["batter_balls_before"], SETTLED_BALLS),
            "over": np.minimum(self["over_number"], MOST_OVERS) - 1,
            "phase": phase_of(self["is_powerplay"], self["balls_left"]),
        }

    @property
    def subjects(self) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        """The features of batters, bowlers and conditions, with each ball's row in them."""
        return {
            "batter": (self.players.batting, self.batter),
            "bowler": (self.players.bowling, self.bowler),
            "conditions": (self.conditions.features, self.match),
        }
