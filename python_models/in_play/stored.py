"""The latest in-play fit as tables, where `parscore live` and the macro `t20_live` read it."""

import numpy as np
import pandas as pd
import pyarrow as pa

from parscore.python_models.in_play.conditions import plain_conditions
from parscore.python_models.in_play.corrections import corrected
from parscore.python_models.in_play.induction import solve
from parscore.python_models.in_play.tables import CHASE_COLUMNS, FIRST_COLUMNS, KEYS, LEVELS
from parscore.python_models.model import Fit, Study, Tables


class StoredLookup(Study):
    """The runs to come and the chances of a chase, for every state and level."""

    name = "t20_lookup"
    sport = "t20"
    builds_on = ("t20_ball", "t20_in_play")
    reads = {}
    writes = {
        "t20_first_innings_lookup": "balls_left tinyint, wickets tinyint, "
        + ", ".join(f"{name} float[]" for name in FIRST_COLUMNS),
        "t20_chase_lookup": "balls_left tinyint, wickets tinyint, runs_needed smallint, "
        + ", ".join(f"{name} float[]" for name in CHASE_COLUMNS),
    }

    def run(self, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        lookup = corrected(solve(upstream["t20_ball"]), upstream["t20_in_play"])
        return {"t20_first_innings_lookup": _as_rows(lookup.first), "t20_chase_lookup": _as_rows(lookup.chase)}


class PlainConditions(Study):
    """The levels at which to read those tables when only the par is known, and the par when that is not."""

    name = "t20_plain_conditions"
    sport = "t20"
    builds_on = ("t20_in_play",)
    # A scoreboard with no competition is taken to be from a men's league of the latest year, where there is one.
    reads = {
        "usual": """
            select avg(par_score) as par from (
                from intermediate.int_t20_in_play_matches
                qualify match_date > max(match_date) over () - 365
            ) group by is_women, is_international
            order by is_women, is_international limit 1"""
    }
    writes = {
        name: """usual_par double, first_level double, first_level_per_par double, first_drift double,
            chase_level double, chase_level_per_par double, chase_carry double, chase_drift double""",
    }

    def run(self, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        # Levels are straight lines in the par, so two pars give their intercepts and slopes.
        at_two_pars = plain_conditions(upstream["t20_in_play"], np.array([0.0, 1.0]))
        line = pd.DataFrame(at_two_pars._asdict()).drop(columns="par")
        slopes = {f"{name}_per_par": line[name][1] - line[name][0] for name in ("first_level", "chase_level")}
        return {self.name: line[:1].assign(usual_par=rows["usual"]["par"][0], **slopes)}


def _as_rows(tables: dict[str, np.ndarray]) -> pd.DataFrame:
    """Return a row for each state, holding a list by level for each table."""
    shape = next(iter(tables.values())).shape[:-1]
    keys = dict(zip(KEYS, np.indices(shape).reshape(len(shape), -1), strict=False))
    lists = {name: pa.FixedSizeListArray.from_arrays(table.ravel(), len(LEVELS)) for name, table in tables.items()}
    return pa.table(keys | lists).to_pandas(types_mapper=pd.ArrowDtype)
