"""A million scoreboards, beside sportsdataverse where it is installed."""

import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pandas as pd

import parscore
from benchmarks.measuring import heading, row, time_call

SCOREBOARDS = 1_000_000
_IN_SQL = """
    select avg(batting_win_prob), avg(expected_total)
    from states, t20_scoreboard(states.runs, states.wickets, states.balls, target := states.target)"""


def time_scoreboards(home: Path) -> None:
    states = _real_scoreboards(home)
    heading("A million scoreboards", "Scored by", "First call, with imports, s", "Later calls, s")
    _row("`parscore.live_frame`", lambda: parscore.live_frame(states, home=home))
    with parscore.connect(home=home) as warehouse:
        warehouse.register("states", states)
        _row("The macro `t20_scoreboard`", lambda: warehouse.execute(_IN_SQL).fetchall())
    if find_spec("sportsdataverse"):
        _row("sportsdataverse", peer_job(states))
    else:
        row("sportsdataverse is not installed", "", "")


def _real_scoreboards(home: Path) -> pd.DataFrame:
    """Draw states of past matches in a random order, which is the worst for a table lookup."""
    query = """select match_id, innings, runs_before as runs, wickets_before as wickets, balls_before as balls,
        target_runs as target from marts.t20_in_play where balls_before + balls_left = 120"""
    with parscore.connect(home=home) as warehouse:
        return warehouse.sql(query).df().sample(SCOREBOARDS, replace=True, random_state=0, ignore_index=True)


def peer_job(states: pd.DataFrame) -> Callable[[], Any]:
    """Return the peer's call, with its input already in the form that it wants."""
    import polars

    renamed = states.rename(columns={"match_id": "event_id", "innings": "innings_number", "balls": "balls_bowled"})
    frame = polars.from_pandas(renamed.assign(batting_team_id="batting", balls_total=120, fmt="t20"))
    return lambda: import_module("sportsdataverse.cricket").cricket_win_probability(frame)


def _row(name: str, job: Callable[[], object]) -> None:
    started = time.perf_counter()
    job()
    row(name, f"{time.perf_counter() - started:.2f}", f"{time_call(job):.2f}")
