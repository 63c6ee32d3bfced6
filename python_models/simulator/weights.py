"""The two ball models inside the engine: each writes a running sum of the nine outcomes' weights.

A model that is None is left out when the engine is compiled, so the other pays nothing for it.
"""

import math

import numpy as np

from parscore.python_models.simulator.compiled import helper, normal
from parscore.python_models.simulator.layout import SETTLED_BALLS, Factors, Layers
from parscore.python_models.simulator.network import PADDED_WIDTH, state_inputs
from parscore.python_models.simulator.rules import OUTCOMES
from parscore.python_models.simulator.situation import PRESSURE_CELLS

KINDS = len(OUTCOMES)
# Rows of the scratch array.
MATCH_PITCH, PITCH, OVER, RUNNING, FIRST_LAYER, SECOND_LAYER = range(6)

_state_inputs = helper(state_inputs)


@helper
def draw_match_pitch(factors: Factors | None, stream: np.ndarray, scratch: np.ndarray) -> None:
    """Draw the conditions that both innings share."""
    if factors is not None:
        _draw(factors.pitch_mean, factors.match_pitch, stream, scratch[MATCH_PITCH])


@helper
def draw_innings_pitch(factors: Factors | None, stream: np.ndarray, scratch: np.ndarray) -> None:
    """Add what is peculiar to one innings, such as dew or a side's off day."""
    if factors is not None:
        _draw(scratch[MATCH_PITCH], factors.innings_pitch, stream, scratch[PITCH])
        for outcome in range(KINDS):
            scratch[PITCH, outcome] = math.exp(scratch[PITCH, outcome])


@helper
def _draw(mean: np.ndarray, loadings: np.ndarray, stream: np.ndarray, drawn: np.ndarray) -> None:
    for outcome in range(KINDS):
        drawn[outcome] = mean[outcome]
    for direction in range(len(loadings)):
        size = normal(stream)
        for outcome in range(KINDS):
            drawn[outcome] += size * loadings[direction, outcome]


@helper
def begin_over(
    factors: Factors | None, side: int, phase: int, over: int, bowler: int, scratch: np.ndarray
) -> None:
    """Multiply once the factors that hold for a whole over."""
    if factors is not None:
        for outcome in range(KINDS):
            bowling = factors.bowlers[1 - side, phase, bowler, outcome]
            scratch[OVER, outcome] = scratch[PITCH, outcome] * factors.opening[over, outcome] * bowling


@helper
def weigh_by_factors(
    factors: Factors | None,
    side: int,
    phase: int,
    striker: int,
    faced: int,
    previous: int,
    balls_left: int,
    wickets: int,
    needed: int,
    scratch: np.ndarray,
) -> None:
    """Weigh the outcomes by the default model."""
    if factors is not None:
        pressure = min(int(needed * factors.pressure_per_run[balls_left]) + (needed > 0), PRESSURE_CELLS - 1)
        situation = factors.situation[factors.clock_cell[balls_left], wickets, pressure]
        rhythm = factors.rhythm[previous, min(faced, SETTLED_BALLS)]
        batter = factors.batters[side, phase, striker]
        total = np.float32(0)
        for outcome in range(KINDS):
            total += situation[outcome] * rhythm[outcome] * batter[outcome] * scratch[OVER, outcome]
            scratch[RUNNING, outcome] = total


@helper
def weigh_by_layers(
    layers: Layers | None,
    side: int,
    striker: int,
    bowler: int,
    is_free_hit: bool,
    balls_left: int,
    wickets: int,
    needed: int,
    runs: int,
    scratch: np.ndarray,
) -> None:
    """Weigh the outcomes by the network."""
    if layers is not None:
        first, second = scratch[FIRST_LAYER], scratch[SECOND_LAYER]
        batting, bowling = layers.batters[side, striker], layers.bowlers[1 - side, bowler]
        for unit in range(PADDED_WIDTH):
            first[unit] = batting[unit] + bowling[unit]
        for index, value in enumerate(_state_inputs(balls_left, runs, wickets, needed, is_free_hit)):
            for unit in range(PADDED_WIDTH):
                first[unit] += np.float32(value) * layers.state[index, unit]
        for unit in range(PADDED_WIDTH):
            first[unit] = max(first[unit], np.float32(0))
        for unit in range(len(layers.hidden)):
            second[unit] = max(_dot(layers.hidden[unit], first) + layers.hidden_bias[unit], np.float32(0))
        total = np.float32(0)
        for outcome in range(KINDS):
            total += math.exp(_dot(layers.output[outcome], second) + layers.output_bias[outcome])
            scratch[RUNNING, outcome] = total


@helper
def _dot(weights: np.ndarray, values: np.ndarray) -> np.float32:
    total = np.float32(0)
    for unit in range(PADDED_WIDTH):
        total += weights[unit] * values[unit]
    return total
