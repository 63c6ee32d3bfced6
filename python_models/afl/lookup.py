"""The latest fit as tables, which the SQL macro, the command and the report all read."""

import numpy as np
import pandas as pd

from parscore.python_models.afl.distribution import (
    QUANTILES,
    Scoring,
    as_lists,
    quantiles,
    tabulated_expectations,
)
from parscore.python_models.afl.projection import CASE, CASES, FEATURES, TARGETS
from parscore.python_models.model import Fit, Study, Tables


class AflLookup(Study):
    """The coefficients, and the distribution of the points to come for each expectation."""

    name = "afl_lookup"
    sport = "afl"
    builds_on = ("afl_projection",)
    reads = {}
    writes = {
        "afl_coefficients": "quarter integer, has_teams boolean, has_margin boolean, "
        "has_shots boolean, target text, feature text, coefficient double",
        "afl_remaining_points": "expected_points double, at_most double[], "
        + ", ".join(f"p{percent} double" for percent in QUANTILES),
    }

    def run(self, rows: Tables, upstream: dict[str, Fit]) -> Tables:
        """Unfold the fit."""
        fit = upstream["afl_projection"]
        coefficients = [
            (*CASES[case], TARGETS[target], FEATURES[feature], value)
            for (case, target, feature), value in np.ndenumerate(fit["coefficients"])
        ]
        expected = tabulated_expectations()
        at_most = Scoring(*fit["scoring"]).at_most(expected)
        return {
            "afl_coefficients": pd.DataFrame(coefficients, columns=[*CASE, "target", "feature", "coefficient"]),
            "afl_remaining_points": pd.DataFrame(
                {"expected_points": expected, "at_most": as_lists(at_most), **quantiles(at_most)}
            ),
        }
