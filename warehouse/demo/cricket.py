"""A T20 league: seasons with playoffs, each match as a Cricsheet JSON document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from parscore.warehouse.demo.innings import Innings, Json
from parscore.warehouse.demo.names import Club, numbered, t20_clubs
from parscore.warehouse.demo.prices import betfair_rows
from parscore.warehouse.demo.schedule import Fixture, Row, home_and_away
from parscore.warehouse.demo.squads import Player, Squads

EVENT_NAME = "Demo Premier League"
HOME_ADVANTAGE = 0.25  # in units of batting skill, as are the grounds and the day's pitch
RAIN_SHORTENS, RAIN_ABANDONS = 8, 19  # match numbers; the second only in odd years


@dataclass(frozen=True)
class Match:
    """A played match."""

    match_id: str
    document: Json
    winner: Club | None
    prices: list[Row]


@dataclass(frozen=True)
class Side:
    """A club's XI on the day, and how much the conditions help its batters."""

    club: Club
    xi: list[Player]
    conditions: float


class CricketLeague:
    """One league. Play its seasons in order: each leaves the squads changed for the next."""

    def __init__(self, seed: int, number: int) -> None:
        self._rng = Random(f"cricket {seed} {number}")
        self._number = number
        self._clubs = t20_clubs(number)
        self._grounds = {club: self._rng.gauss(0, 0.5) for club in self._clubs}
        self.squads = Squads(self._rng, number, self._clubs)

    def fixtures(self, year: int) -> list[Fixture]:
        """The league stage, with a double-header in each round."""
        slots = [timedelta(hours=hours) for hours in (14, 24 + 10, 24 + 14)]
        return list(home_and_away(self._clubs, datetime(year, 4, 1), 3, slots))

    def play_season(self, year: int) -> Iterator[Match]:
        """The league stage, then semi-finals for the top four and a final."""
        self.squads.turn_over()
        fixtures = self.fixtures(year)
        matches = [self._play(fixture, number) for number, fixture in enumerate(fixtures, 1)]
        yield from matches
        wins = Counter(match.winner for match in matches)
        table = sorted(self._clubs, key=lambda club: -wins[club])

        def playoff(order: int, stage: str, home: Club, away: Club) -> Match:
            start = fixtures[-1].start + timedelta(days=2 * order)
            return self._play(Fixture(stage, start, home, away), len(fixtures) + order)

        semis = [playoff(i + 1, "Semi Final", table[i], table[3 - i]) for i in range(2)]
        yield from semis
        yield playoff(3, "Final", *(club for club in table if club in {s.winner for s in semis}))

    def _play(self, fixture: Fixture, number: int) -> Match:
        rng, year = self._rng, fixture.start.year
        pitch = self._grounds[fixture.home] + rng.gauss(0, 0.5)
        home = Side(fixture.home, self.squads.pick_xi(fixture.home), pitch + HOME_ADVANTAGE)
        away = Side(fixture.away, self.squads.pick_xi(fixture.away), pitch)
        first, second = rng.sample([home, away], 2)
        toss = rng.choices([(first, "bat"), (second, "field")], (1, 2))[0]

        if number == RAIN_ABANDONS and year % 2:
            opening = Innings(rng, first.xi, second.xi, first.conditions)
            innings = [{"team": first.club.name, "overs": opening.overs[:7]}]
            outcome, first_total = {"result": "no result"}, opening.runs
        else:
            chase_overs = 12 if number == RAIN_SHORTENS else 20
            innings, outcome, first_total = _contest(rng, first, second, chase_overs)

        stage: dict[str, object] = {"stage": fixture.round} if fixture.is_final else {"match_number": number}
        info = {
            "balls_per_over": 6,
            "city": fixture.home.city,
            "dates": [f"{fixture.start:%Y-%m-%d}"],
            "event": {"name": numbered(EVENT_NAME, self._number), **stage},
            "gender": "male",
            "match_type": "T20",
            "outcome": outcome,
            "overs": 20,
            "players": {s.club.name: [p.name for p in s.xi] for s in (first, second)},
            "registry": {"people": {p.name: p.player_id for p in first.xi + second.xi}},
            "season": year,
            "team_type": "club",
            "teams": [first.club.name, second.club.name],
            "toss": {"decision": toss[1], "winner": toss[0].club.name},
            "venue": fixture.home.ground,
        }
        meta = {"data_version": "1.1.0", "created": f"{fixture.start:%Y-%m-%d}", "revision": 1}
        winner = outcome.get("winner", outcome.get("eliminator"))

        before = 0.1 * (_worth(home.xi) - _worth(away.xi)) + 0.15 + rng.gauss(0, 0.1)
        lead = 0.045 * (first_total - 165 - 9 * pitch) * (1 if first is home else -1)
        log_odds = {"FIRST_BALL": before, "FIRST_INN_CONCLUSION": 0.7 * before + lead}
        return Match(
            match_id=numbered(f"demo-{year}-{number:02}", self._number).replace(" ", "-"),
            document={"meta": meta, "info": info, "innings": innings},
            winner=next((s.club for s in (home, away) if s.club.name == winner), None),
            prices=betfair_rows(fixture, log_odds) if winner else [],
        )


def _worth(xi: Sequence[Player]) -> float:
    return sum(player.worth for player in xi)


def _contest(rng: Random, first: Side, second: Side, chase_overs: int) -> tuple[list[Json], Json, int]:
    """The innings, the outcome and the first total of a match that reaches a result."""
    opening = Innings(rng, first.xi, second.xi, first.conditions)
    # A shorter chase with all ten wickets is asked for more than its share of the runs.
    target = int(opening.runs * (chase_overs / 20) ** 0.8) + 1
    chase = Innings(rng, second.xi, first.xi, second.conditions, chase_overs, target)
    powerplay = {"from": 0.1, "to": 5.6, "type": "mandatory"}
    innings: list[Json] = [
        {"team": first.club.name, "overs": opening.overs, "powerplays": [powerplay]},
        {
            "team": second.club.name,
            "overs": chase.overs,
            "powerplays": [powerplay if chase_overs == 20 else powerplay | {"to": 3.6}],
            "target": {"overs": chase_overs, "runs": target},
        },
    ]
    outcome: Json
    if chase.runs >= target:
        outcome = {"winner": second.club.name, "by": {"wickets": 10 - chase.wickets}}
    elif chase.runs < target - 1:
        outcome = {"winner": first.club.name, "by": {"runs": target - 1 - chase.runs}}
    else:
        super_overs, winner = _super_overs(rng, second, first)
        innings += super_overs
        outcome = {"result": "tie", "eliminator": winner.club.name}
    if chase_overs < 20:
        outcome["method"] = "D/L"
    return innings, outcome, opening.runs


def _super_overs(rng: Random, first: Side, second: Side) -> tuple[list[Json], Side]:
    """One over and three batters a side, repeated in the other order while scores are level."""
    opening = Innings(rng, first.xi[:3], second.xi, first.conditions, 1)
    chase = Innings(rng, second.xi[:3], first.xi, second.conditions, 1, opening.runs + 1)
    innings = [
        {"team": side.club.name, "overs": played.overs, "super_over": True}
        for side, played in ((first, opening), (second, chase))
    ]
    if chase.runs == opening.runs:
        later, winner = _super_overs(rng, second, first)
        return innings + later, winner
    return innings, first if opening.runs > chase.runs else second
