import numpy as np
import pandas as pd
import pytest

from parscore.python_models.afl.ratings import RATED, AflRatings

STRENGTHS = {"Ants": 20, "Bees": 0, "Cows": 0, "Does": -20}


@pytest.fixture(scope="module")
def contests():
    rng, rows = np.random.default_rng(0), []
    for week in range(150):
        for home, away in rng.permutation(list(STRENGTHS)).reshape(2, 2):
            venue = rng.choice(["Dome", "Bog"])
            total = rng.normal(190 if venue == "Dome" else 150, 20)
            margin = rng.normal(STRENGTHS[home] - STRENGTHS[away], 20)
            game = {"game_id": f"{week}-{home}", "game_date": week, "day": 7 * week, "season": 2010 + week // 25}
            scores = {"total": total, "shots": total / 3.65, "margin": margin, "shot_margin": margin / 3.65}
            rows.append(game | scores | {"home_team": home, "away_team": away, "venue": venue})
    flags = dict.fromkeys(["is_final", "is_fixture", "ends_season"], False)
    return pd.DataFrame(rows).assign(game_length=1.0, night=0.0, winter=0.0, **flags)


def rate(contests):
    return AflRatings().run({"contests": contests.reset_index(drop=True)}, {})


def test_true_strengths_and_grounds_are_found(contests):
    latest = rate(contests)
    strength = latest["afl_latest_teams"].set_index("team").strength
    effect = latest["afl_latest_venues"].set_index("venue").total_effect
    assert strength["Ants"] - strength["Does"] == pytest.approx(40, abs=12)
    assert effect["Dome"] - effect["Bog"] == pytest.approx(40, abs=8)
    assert latest["afl_game_ratings"].league_total.mean() == pytest.approx(contests.total.mean(), abs=3)


def test_a_rating_sees_neither_its_own_day_nor_later_clubs_and_grounds(contests):
    changed = contests.copy()
    changed.loc[changed.game_date >= 100, ["total", "margin"]] += 50
    changed.loc[changed.game_date > 100, ["home_team", "venue"]] = ["Emus", "Paddock"]
    before, after = (rate(games)["afl_game_ratings"][list(RATED)] for games in (contests, changed))
    known = contests.game_date <= 100
    assert after[known].to_numpy() == pytest.approx(before[known].to_numpy(), abs=1e-8)
    assert (after[~known].prior_total > before[~known].prior_total).mean() > 0.7


def test_a_fixture_is_rated_as_the_game_will_be(contests):
    scheduled = contests.copy()
    scheduled.loc[scheduled.game_date == 149, ["total", "shots", "margin", "shot_margin"]] = np.nan
    pd.testing.assert_frame_equal(rate(scheduled)["afl_game_ratings"], rate(contests)["afl_game_ratings"])


def test_short_quarters_scale_the_forecast_and_leave_the_level_alone(contests):
    short = contests.assign(game_length=np.where(contests.season == 2012, 0.8, 1))
    ratio = rate(short)["afl_game_ratings"].prior_total / rate(contests)["afl_game_ratings"].prior_total
    assert ratio.to_numpy() == pytest.approx(short.game_length.to_numpy())
