"""What a user would write instead, as the unit that speeds are stated in."""

import sys
import tempfile
import time
import zipfile
from pathlib import Path

import duckdb

from benchmarks.measuring import Timing, time_process, typical

_BALL = """struct(
    batter text, non_striker text, bowler text, extras map(text, int),
    runs struct(batter int, extras int, total int), wickets struct(player_out text, kind text)[]
)"""
_FLATTEN = f"""
    create table balls as
    select filename, team, played.over, unnest(played.deliveries, recursive := true)
    from (
        select filename, side.team, unnest(side.overs) as played
        from (
            select filename, unnest(innings) as side
            from read_json(
                $files, filename = true,
                columns = {{innings: 'struct(team text, overs struct(over int, deliveries {_BALL}[])[])[]'}}
            )
        )
    )
"""


def plain_read_seconds(landing: Path) -> float:
    """Time DuckDB's `read_json` flattening the deliveries of a folder's archives, once they are unzipped."""
    with tempfile.TemporaryDirectory() as unzipped:
        for path in landing.rglob("*_json.zip"):
            with zipfile.ZipFile(path) as archive:
                archive.extractall(unzipped)
        started = time.perf_counter()
        with duckdb.connect() as connection:
            connection.execute("set enable_progress_bar = false").execute(_FLATTEN, {"files": f"{unzipped}/*.json"})
        return time.perf_counter() - started


def bare_query(home: Path) -> Timing:
    """Time the least that any command can do: start Python, open the warehouse and count one table."""
    script = "import sys, duckdb; duckdb.connect(sys.argv[1], True).sql('from marts.t20_matches').count('*').fetchall()"
    return typical(lambda: time_process([sys.executable, "-c", script, str(home / "parscore.duckdb")]))
