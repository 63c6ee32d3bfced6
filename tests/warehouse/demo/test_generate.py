import csv
import json
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import correlation, mean
from zipfile import ZipFile

import pytest

from parscore.warehouse.demo.generate import write_demo


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def read_matches(landing, code="demo"):
    with ZipFile(landing / f"cricsheet/{code}_json.zip") as archive:
        return {name.removesuffix(".json"): json.loads(archive.read(name)) for name in archive.namelist()}


def read_rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def deliveries(innings):
    return [ball for over in innings["overs"] for ball in over["deliveries"]]


def total(innings):
    return sum(ball["runs"]["total"] for ball in deliveries(innings))


def is_legal(ball):
    return not {"wides", "noballs"} & set(ball.get("extras", {}))


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    landing = tmp_path_factory.mktemp("landing")
    players = write_demo(landing, afl_seasons=())
    return read_matches(landing), players


def test_a_seed_fixes_every_byte(tmp_path):
    for name, seed in ("a", 0), ("b", 0), ("c", 1):
        write_demo(tmp_path / name, seed, t20_seasons=[2024], afl_seasons=[2024])
    assert contents(tmp_path / "a") == contents(tmp_path / "b") != contents(tmp_path / "c")


def test_a_later_season_plays_the_schedule_and_leaves_history_alone(tmp_path):
    before, after = tmp_path / "before", tmp_path / "after"
    write_demo(before, t20_seasons=[2023], afl_seasons=[2023])
    write_demo(after, t20_seasons=[2023, 2024], afl_seasons=[2023, 2024])
    assert read_matches(before).items() <= read_matches(after).items()
    assert contents(before)["afl/matches_2023.csv"] == contents(after)["afl/matches_2023.csv"]
    scheduled = [(row["Home Team"], row["Away Team"]) for row in read_rows(before / "fixtures/afl-2024-UTC.csv")]
    played = [(row["team_1_team_name"], row["team_2_team_name"]) for row in read_rows(after / "afl/matches_2024.csv")]
    assert scheduled == played[:56]
    assert len(set(scheduled)) == 8 * 7


def test_leagues_share_no_match_team_or_player(tmp_path):
    players = write_demo(tmp_path, leagues=2, t20_seasons=[2024], afl_seasons=())
    first, second = read_matches(tmp_path), read_matches(tmp_path, "demo2")
    assert len(first | second) == 66
    assert len({team for match in (first | second).values() for team in match["info"]["teams"]}) == 12
    assert len({player.player_id for player in players}) == len({player.name for player in players}) == len(players)


def test_innings_follow_the_laws(league):
    for match in league[0].values():
        for innings in match["innings"]:
            overs = innings["overs"]
            assert all(sum(map(is_legal, over["deliveries"])) == 6 for over in overs[:-1])
            bowlers = [over["deliveries"][0]["bowler"] for over in overs]
            assert max(Counter(bowlers).values()) <= 4
            assert all(one != following for one, following in pairwise(bowlers))
            dismissed, is_free_hit = set(), False
            for ball in deliveries(innings):
                assert {ball["batter"], ball["non_striker"]} <= set(
                    match["info"]["players"][innings["team"]]
                ) - dismissed
                is_free_hit |= "noballs" in ball.get("extras", {})
                for wicket in ball.get("wickets", []):
                    assert wicket["kind"] == "run out" or not is_free_hit
                    dismissed.add(wicket["player_out"])
                is_free_hit &= not is_legal(ball)


def test_results_follow_the_scores(league):
    for match in league[0].values():
        outcome = match["info"]["outcome"]
        if outcome.get("result") != "no result":
            first, chase = match["innings"][:2]
            short = chase["target"]["runs"] - 1 - total(chase)
            assert outcome.get("winner") == (first["team"] if short > 0 else chase["team"] if short < 0 else None)
            assert ("method" in outcome) == (chase["target"]["runs"] != total(first) + 1)
            if short == 0:
                assert outcome["eliminator"] == max(match["innings"][-2:], key=total)["team"]


def test_the_awkward_cases_occur(league):
    matches = league[0].values()
    balls = [ball for match in matches for innings in match["innings"] for ball in deliveries(innings)]
    assert {kind for ball in balls for kind in ball.get("extras", {})} == {"wides", "noballs", "byes", "legbyes"}
    assert {"run out", "stumped", "lbw"} <= {wicket["kind"] for ball in balls for wicket in ball.get("wickets", [])}
    assert {match["info"]["outcome"].get("result") for match in matches} == {None, "tie", "no result"}
    assert {match["info"]["event"].get("stage") for match in matches} == {None, "Semi Final", "Final"}
    assert 145 < mean(total(match["innings"][0]) for match in matches) < 175


def test_true_skills_show_in_the_runs(league):
    matches, players = league
    scored, conceded = defaultdict(list), defaultdict(list)
    for ball in (ball for match in matches.values() for innings in match["innings"] for ball in deliveries(innings)):
        scored[ball["batter"]].append(ball["runs"]["batter"])
        conceded[ball["bowler"]].append(-ball["runs"]["batter"])
    for skill, runs in ("batting", scored), ("bowling", conceded):
        regulars = [player for player in players if len(runs[player.name]) > 300]
        assert correlation([getattr(p, skill) for p in regulars], [mean(runs[p.name]) for p in regulars]) > 0.7
