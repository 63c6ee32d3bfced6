"""Who bowls each over of a simulated innings."""

import numpy as np

from parscore.python_models.simulator.compiled import helper, uniforms
from parscore.python_models.simulator.layout import MOST_OVERS, UNDECIDED, Schedule
from parscore.python_models.simulator.rules import PHASES, PLAYERS

# When the overs that were expected of them run out, regular bowlers still come before the rest.
SPARE_SHARE = np.float32(0.02)
LAST_RESORT = np.float32(1e-6)
PADDING = 2


@helper
def plan_overs(schedule: Schedule, kind: int, side: int, stream: np.ndarray, plan: np.ndarray, urn: np.ndarray) -> None:
    """Write each over's bowler to `plan`, from index `PADDING` on.

    Bowlers are drawn without replacement from the overs usually theirs in that phase, within the limits.
    The rows of `urn` are scratch space: one for each phase, then overs allowed, spare weight and a running sum.
    """
    allowed, spare, running = urn[len(PHASES)], urn[len(PHASES) + 1], urn[len(PHASES) + 2]
    for fielder in range(PLAYERS):
        allowed[fielder] = schedule.overs_per_bowler[kind]
        spare[fielder] = LAST_RESORT
        for phase in range(len(PHASES)):
            urn[phase, fielder] = schedule.usual_overs[kind, side, phase, fielder]
            spare[fielder] += SPARE_SHARE * urn[phase, fielder]
    for over in range(MOST_OVERS):
        given = plan[over + PADDING] = schedule.given_bowlers[kind, side, over]
        if given != UNDECIDED:
            allowed[given] -= 1
            urn[schedule.phases[kind, over], given] -= 1

    for turn in range(MOST_OVERS):
        over = schedule.planning_order[kind, turn]
        if over == UNDECIDED:
            break
        at, phase = over + PADDING, schedule.phases[kind, over]
        if plan[at] != UNDECIDED:
            continue
        before, after = plan[at - 1], plan[at + 1]
        if schedule.overs_per_end > 1 and before != after:
            before = before if plan[at - 2] == before else UNDECIDED
            after = after if plan[at + 2] == after else UNDECIDED
        total = np.float32(0)
        for fielder in range(PLAYERS):
            is_free = (allowed[fielder] > 0) & (fielder != before) & (fielder != after)
            total += (max(urn[phase, fielder], np.float32(0)) + spare[fielder]) * np.float32(is_free)
            running[fielder] = total
        bowler = plan[at] = pick(running, PLAYERS, uniforms(stream)[0])
        allowed[bowler] -= 1
        urn[phase, bowler] -= 1


@helper
def pick(running: np.ndarray, choices: int, uniform: np.float32) -> int:
    """Choose an index in proportion to its step in a running sum, with no branch to mispredict."""
    drawn, chosen = uniform * running[choices - 1], 0
    for index in range(choices - 1):
        chosen += running[index] <= drawn
    return chosen
