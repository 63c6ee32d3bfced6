"""Prices from a market that knows roughly the true chances."""

from collections.abc import Mapping
from math import exp

from parscore.warehouse.demo.schedule import Fixture, Row


def betfair_rows(fixture: Fixture, home_log_odds: Mapping[str, float]) -> list[Row]:
    """A row for each side, with back and lay prices at each of Betfair's named checkpoints."""
    rows = []
    for club, sign in ((fixture.home, 1), (fixture.away, -1)):
        row: Row = {
            "EVENT_DATE": f"{fixture.start:%Y-%m-%d}",
            "PATH": f"Demo/{fixture.home.name} v {fixture.away.name}",
            "MARKET_TYPE": "MATCH_ODDS",
            "MARKET_NAME": "Match Odds",
            "RUNNER_NAME": club.name,
            "HOME_TEAM": fixture.home.name,
            "AWAY_TEAM": fixture.away.name,
        }
        for checkpoint, log_odds in home_log_odds.items():
            row[f"BEST_BACK_{checkpoint}"] = _price(sign * log_odds, margin=0.01)
            row[f"BEST_LAY_{checkpoint}"] = _price(sign * log_odds, margin=-0.01)
        rows.append(row)
    return rows


def bookmaker_row(fixture: Fixture, home_log_odds: float, expected_total: float) -> Row:
    """One game's closing prices and total line."""
    return {
        "Date": f"{fixture.start:%Y-%m-%d}",
        "Home Team": fixture.home.name,
        "Away Team": fixture.away.name,
        "Home Odds": _price(home_log_odds, margin=0.05),
        "Away Odds": _price(-home_log_odds, margin=0.05),
        "Total Score Close": int(expected_total) + 0.5,
    }


def _price(log_odds: float, margin: float) -> float:
    fair = 1 + exp(-log_odds)
    return round(min(max(fair / (1 + margin), 1.01), 1000), 2)
