"""Cricketers with true skills, and squads that change between matches and seasons."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from parscore.warehouse.demo.names import Club, player_names


@dataclass(frozen=True)
class Role:
    """How many of a kind a squad holds and an XI takes, and their mean skills."""

    in_squad: int
    in_xi: int
    batting: float
    bowling: float | None


ROLES = {
    "batter": Role(in_squad=5, in_xi=4, batting=0.4, bowling=None),
    "keeper": Role(in_squad=1, in_xi=1, batting=0.0, bowling=None),
    "all-rounder": Role(in_squad=3, in_xi=2, batting=-0.3, bowling=-0.4),
    "bowler": Role(in_squad=6, in_xi=4, batting=-2.2, bowling=0.2),
}


@dataclass(frozen=True)
class Player:
    """A cricketer. Skills are in standard deviations, higher is better, and they never change."""

    player_id: str
    name: str
    role: str
    batting: float
    bowling: float | None  # None for those who never bowl

    @property
    def worth(self) -> float:
        """Roughly what the player adds to a side: tail-enders' batting matters little."""
        return self.batting * (0.2 if self.role == "bowler" else 1) + (self.bowling or 0)


class Squads:
    """The players of one league, past and present."""

    def __init__(self, rng: Random, league: int, clubs: Sequence[Club]) -> None:
        self._rng = rng
        self._league = league
        self._names = iter(player_names(rng, league))
        self.everyone: list[Player] = []
        self._squads = {
            club: [self._debut(name) for name, role in ROLES.items() for _ in range(role.in_squad)] for club in clubs
        }

    def pick_xi(self, club: Club) -> list[Player]:
        """An XI in batting order. Better players are picked more often, but not always."""
        xi: list[Player] = []
        for name, role in ROLES.items():
            candidates = [player for player in self._squads[club] if player.role == name]
            candidates.sort(key=lambda player: -player.worth + self._rng.gauss(0, 1.5))
            xi += sorted(candidates[: role.in_xi], key=lambda player: player.player_id)
        return xi

    def turn_over(self) -> None:
        """Between seasons each club replaces one player with a newcomer and trades another."""
        squads = list(self._squads.values())
        for squad in squads:
            retiring, traded = self._rng.sample(range(len(squad)), 2)
            squad[retiring] = self._debut(squad[retiring].role)
            other = self._rng.choice(squads)
            squad[traded], other[traded] = other[traded], squad[traded]

    def _debut(self, role_name: str) -> Player:
        role = ROLES[role_name]
        player = Player(
            player_id=f"d{self._league:04x}{len(self.everyone):03x}",
            name=next(self._names),
            role=role_name,
            batting=self._rng.gauss(role.batting, 1),
            bowling=None if role.bowling is None else self._rng.gauss(role.bowling, 1),
        )
        self.everyone.append(player)
        return player
