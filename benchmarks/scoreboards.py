"""Score a million scoreboards beside sportsdataverse in the same run, and time `parscore live`.

Needs a built warehouse. The peer is used if it is installed: `pip install sportsdataverse`.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

import pandas as pd

import parscore

SCOREBOARDS = 1_000_000
REPEATS = 3


def real_scoreboards() -> pd.DataFrame:
    """Draw states of past matches in a random order, which is the worst for a table lookup."""
    query = """select match_id, innings, runs_before as runs, wickets_before as wickets, balls_before as balls,
        target_runs as target from marts.t20_in_play where balls_before + balls_left = 120"""
    with parscore.connect() as warehouse:
        return warehouse.sql(query).df().sample(SCOREBOARDS, replace=True, random_state=0, ignore_index=True)


def peer_job(states: pd.DataFrame) -> Callable[[], object]:
    """Return the peer's call, with its input already in the form that it wants."""
    import polars

    renamed = states.rename(columns={"match_id": "event_id", "innings": "innings_number", "balls": "balls_bowled"})
    frame = polars.from_pandas(renamed.assign(batting_team_id="batting", balls_total=120, fmt="t20"))
    return lambda: import_module("sportsdataverse.cricket").cricket_win_probability(frame)


def report(name: str, job: Callable[[], object]) -> None:
    """Print the time of the first call, which imports the code and loads the model, and of the best call after it."""
    seconds = []
    for _ in range(1 + REPEATS):
        start = time.perf_counter()
        job()
        seconds.append(time.perf_counter() - start)
    print(f"{name:45} first {seconds[0]:.2f} s, then {min(seconds[1:]):.2f} s")


def main() -> None:
    states = real_scoreboards()
    report(f"{SCOREBOARDS:,} scoreboards, parscore", lambda: parscore.live_frame(states))
    if find_spec("sportsdataverse"):
        report(f"{SCOREBOARDS:,} scoreboards, sportsdataverse", peer_job(states))
    else:
        print("sportsdataverse is not installed, so it was not timed")
    command = [sys.executable, "-m", "parscore", "live", "--score", "120/3", "--overs", "15.2", "--target", "160"]
    report("parscore live, start-up included", lambda: subprocess.run(command, check=True, capture_output=True))


if __name__ == "__main__":
    main()
