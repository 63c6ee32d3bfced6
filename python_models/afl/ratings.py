"""Pre-game ratings for every game and fixture, and today's for ad hoc questions."""

from itertools import groupby, product

import pandas as pd

from parscore.python_models.afl.league import Game, League
from parscore.python_models.model import Fit, Study, Tables

CONTESTS = """
    select
        contests.game_id, contests.game_date, contests.game_date - date '1970-01-01' as day,
        contests.season, contests.home_team, contests.away_team, contests.venue,
        contests.game_length, contests.night, contests.winter, contests.is_final,
        contests.is_fixture, coalesce(contests.round ilike 'grand final', false) as ends_season,
        (breaks.points / game_length)::double as total,
        (breaks.shots / game_length)::double as shots,
        (breaks.margin / game_length)::double as margin,
        (breaks.shot_margin / game_length)::double as shot_margin
    from intermediate.int_afl_contests as contests
    left join intermediate.int_afl_breaks as breaks
        on contests.game_id = breaks.game_id and breaks.quarter = 4
"""
RATED = (
    "league_total",
    "prior_total",
    "prior_margin",
    "home_pace",
    "away_pace",
    "home_strength",
    "away_strength",
)


class AflRatings(Study):
    """One pass through history. Each day is rated before its results are seen."""

    name = "afl_ratings"
    sport = "afl"
    reads = {"contests": CONTESTS}
    order_by = {"contests": "game_date, game_id"}
    writes = {
        "afl_game_ratings": "game_id text, game_date date, " + ", ".join(f"{column} double" for column in RATED),
        "afl_latest_teams": "team text, pace double, strength double",
        "afl_latest_venues": "venue text, total_effect double",
        "afl_latest_grounds": "team text, venue text, ground_edge double",
        "afl_latest_league": "league_total double, home_edge double",
    }

    def run(self, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        """Rate every contest, then tabulate where the ratings stand."""
        contests = rows["contests"]
        teams = sorted({*contests["home_team"], *contests["away_team"]})
        venues = sorted(set(contests["venue"]))
        league = League(teams, venues)
        games = map(Game._make, contests[list(Game._fields)].itertuples(index=False))
        rated = [
            row for _, today in groupby(games, key=lambda game: game.day) for row in _play_day(league, list(today))
        ]
        last = contests.iloc[-1]
        if last["ends_season"] and not last["is_fixture"]:
            league.enter_season(last["season"] + 1)
        ratings = contests[["game_id", "game_date"]].join(pd.DataFrame(rated, columns=list(RATED)))
        return {"afl_game_ratings": ratings, **_latest(league, teams, venues)}


def _play_day(league: League, games: list[Game]) -> list[tuple[float, ...]]:
    league.enter_season(games[0].season)
    level = league.level()
    rated = [
        (
            level * game.game_length,
            total * game.game_length,
            margin * game.game_length,
            *league.paces([game.home_team, game.away_team]),
            league.strength(game.home_team),
            league.strength(game.away_team),
        )
        for game, total, margin in zip(games, *league.expect(games), strict=True)
    ]
    if played := [game for game in games if pd.notna(game.total)]:
        league.learn(played)
    return rated


def _latest(league: League, teams: list[str], venues: list[str]) -> Tables:
    strengths = [league.strength(team) for team in teams]
    effects = [league.venue_effect(venue) for venue in venues]
    grounds = [(*pair, league.ground_edge(*pair)) for pair in product(teams, venues)]
    return {
        "afl_latest_teams": pd.DataFrame({"team": teams, "pace": league.paces(teams), "strength": strengths}),
        "afl_latest_venues": pd.DataFrame({"venue": venues, "total_effect": effects}),
        "afl_latest_grounds": pd.DataFrame(grounds, columns=["team", "venue", "ground_edge"]),
        "afl_latest_league": pd.DataFrame({"league_total": [league.level()], "home_edge": [league.home_edge()]}),
    }
