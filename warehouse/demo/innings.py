"""One innings, played ball by ball and recorded as Cricsheet records it."""

from collections import Counter
from collections.abc import Sequence
from math import exp
from random import Random
from typing import Any

from parscore.warehouse.demo.squads import Player

Json = dict[str, Any]

WICKET = -1
OUTCOMES = (0, 1, 2, 3, 4, 6, WICKET)
POWERPLAY = (46, 27, 4.5, 0.6, 14, 3.8, 4.0)
MIDDLE = (32, 46, 7, 0.3, 7.5, 3.7, 4.2)
DEATH = (25, 39, 9.5, 0.3, 11, 7, 8.5)
DISMISSALS = {"caught": 60, "bowled": 18, "run out": 9, "lbw": 7, "stumped": 3.5, "caught and bowled": 2.5}
EXTRAS = {None: 93.6, "wides": 3.4, "legbyes": 1.9, "noballs": 0.6, "byes": 0.5}
SKILL_EFFECT = 0.2  # log change in boundaries, and the opposite in wickets, per unit of skill


class Innings:
    """An innings played to its end. `conditions` favours the batters, in units of skill."""

    def __init__(
        self,
        rng: Random,
        batters: Sequence[Player],
        fielders: Sequence[Player],
        conditions: float,
        overs: int = 20,
        target: int | None = None,
    ) -> None:
        self.runs = self.wickets = 0
        self.overs: list[Json] = []
        self._rng = rng
        self._fielders = fielders
        self._conditions = conditions
        self._target = target
        self._balls_left = 6 * overs
        self._crease = list(batters[:2])  # the striker comes first
        self._to_come = list(batters[2:])
        self._is_all_out = self._is_free_hit = False
        for number, bowler in enumerate(_bowling_plan(rng, fielders, overs)):
            if not self._is_finished():
                self._bowl_over(number, bowler)

    def _is_finished(self) -> bool:
        return self._is_all_out or (self._target is not None and self.runs >= self._target)

    def _bowl_over(self, number: int, bowler: Player) -> None:
        phase = DEATH if self._balls_left <= 24 else POWERPLAY if number < 6 else MIDDLE
        balls_left_after = self._balls_left - 6
        deliveries = []
        while self._balls_left > balls_left_after and not self._is_finished():
            deliveries.append(self._bowl(bowler, phase))
        self.overs.append({"over": number, "deliveries": deliveries})
        self._crease.reverse()

    def _bowl(self, bowler: Player, phase: Sequence[float]) -> Json:
        striker, non_striker = self._crease
        (extra,) = self._rng.choices(list(EXTRAS), list(EXTRAS.values()))
        off_bat = self._stroke(striker, bowler, phase) if extra in (None, "noballs") else 0
        batter_runs = max(off_bat, 0)
        extra_runs = self._extra_runs(extra)
        delivery: Json = {
            "batter": striker.name,
            "bowler": bowler.name,
            "non_striker": non_striker.name,
            "runs": {"batter": batter_runs, "extras": extra_runs, "total": batter_runs + extra_runs},
        }
        if extra:
            delivery["extras"] = {extra: extra_runs}
        is_legal = extra not in ("wides", "noballs")
        self._is_free_hit |= extra == "noballs"
        if off_bat == WICKET and (wicket := self._dismiss(bowler)):
            delivery["wickets"] = [wicket]
        self._is_free_hit &= not is_legal
        self._balls_left -= is_legal
        self.runs += batter_runs + extra_runs
        if (batter_runs + extra_runs - (not is_legal)) % 2:  # the penalty run is not run
            self._crease.reverse()
        return delivery

    def _extra_runs(self, extra: str | None) -> int:
        if extra is None or extra == "noballs":
            return int(extra is not None)
        boundary = 5 if extra == "wides" else 4
        return self._rng.choices((1, 2, boundary), (88, 6, 6))[0]

    def _stroke(self, striker: Player, bowler: Player, phase: Sequence[float]) -> int:
        edge = SKILL_EFFECT * (striker.batting - (bowler.bowling or 0) + self._conditions)
        urgency = 0.7 * self._is_free_hit
        if self._target is not None:
            needed_per_ball = (self._target - self.runs) / self._balls_left
            urgency += 0.35 * min(needed_per_ball - 1.4, 1)
        *running, four, six, wicket = phase
        attack = exp(edge + urgency)
        weights = (*running, four * attack, six * attack, wicket * exp(urgency - edge))
        return self._rng.choices(OUTCOMES, weights)[0]

    def _dismiss(self, bowler: Player) -> Json | None:
        (kind,) = self._rng.choices(list(DISMISSALS), list(DISMISSALS.values()))
        if self._is_free_hit and kind != "run out":
            return None
        end = self._rng.randrange(2) if kind == "run out" else 0
        wicket: Json = {"kind": kind, "player_out": self._crease[end].name}
        if kind in ("caught", "run out", "stumped"):
            fielders = [
                player
                for player in self._fielders
                if player is not bowler and (kind != "stumped" or player.role == "keeper")
            ]
            wicket["fielders"] = [{"name": self._rng.choice(fielders).name}]
        self.wickets += 1
        if self._to_come:
            self._crease[end] = self._to_come.pop(0)
        else:
            self._is_all_out = True
        return wicket


def _bowling_plan(rng: Random, fielders: Sequence[Player], overs: int) -> list[Player]:
    """A bowler for each over: a fifth of them at most, never two running, the better ones more."""
    skills = {player: player.bowling for player in fielders if player.bowling is not None}
    quota = -(-overs // 5)
    bowled: Counter[Player] = Counter()
    plan: list[Player] = []
    for _ in range(overs):
        allowed = [p for p in skills if bowled[p] < quota and p not in plan[-1:]]
        plan.append(rng.choices(allowed, [exp(0.6 * skills[p]) for p in allowed])[0])
        bowled[plan[-1]] += 1
    return plan
