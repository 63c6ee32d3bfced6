"""Complete a match from a format that lacks ids, line-ups or targets, and mark what was inferred."""

from typing import Any

import msgspec

from parscore.warehouse.readers.match import (
    OVERS,
    T20_TYPES,
    XI_SIZE,
    Match,
    MatchError,
    Replacement,
    Replacements,
    Target,
)
from parscore.warehouse.readers.register import Register


def complete(document: dict[str, Any], register: Register, target: dict[str, Any] | None = None) -> Match:
    """Turn a match in the shape of Cricsheet's JSON, its values still text, into a checked one."""
    try:
        match = msgspec.convert(document, Match, strict=False)
        given = msgspec.convert(target or {}, Target, strict=False)
    except msgspec.ValidationError as error:
        raise MatchError(f"it is not a readable match ({error})") from error
    if match.info.match_type not in T20_TYPES:
        return match
    match.check()

    _check_result(match)
    if len(match.innings) > 1 and not match.innings[1].target:
        match.is_target_inferred = not (given.runs and given.overs)
        match.innings[1].target = _infer_target(match) if match.is_target_inferred else given
    _infer_replacements(match)
    people = match.info.registry.people
    if not people:
        names = (name for team in match.info.teams for name in (*match.info.players.get(team, ()), *match.seen(team)))
        people.update({name: register.player_id(name) for name in names})
    return match


def _check_result(match: Match) -> None:
    """A file of lines that was cut short still parses, but its runs no longer give its result."""
    outcome = match.info.outcome
    if outcome.method or outcome.result == "no result":
        return
    first, second = [*(innings.runs() for innings in match.innings), 0][:2]
    if outcome.by.runs:
        agrees = first - second == outcome.by.runs
    elif outcome.by.wickets:
        agrees = second > first
    else:
        agrees = first == second or outcome.result != "tie"
    if not agrees:
        raise MatchError(f"totals of {first} and {second} do not give its result, so deliveries are missing or wrong")


def _infer_target(match: Match) -> Target:
    """Work back from the result. After rain this is an estimate, as the official tables are not public."""
    first, chase = match.innings[:2]
    outcome, balls_per_over = match.info.outcome, match.info.balls_per_over

    runs = first.runs() + 1
    if outcome.method and outcome.by.runs:
        runs = chase.runs() + outcome.by.runs + 1
    elif outcome.method and outcome.by.wickets:
        runs = chase.runs()
    elif outcome.method and outcome.result == "tie":
        runs = chase.runs() + 1

    balls = OVERS * balls_per_over
    if not first.is_all_out():
        balls = balls_per_over * (first.overs[-1].over + 1)
    ran_out_of_overs = (outcome.by.runs or outcome.result == "tie") and not chase.is_all_out()
    if outcome.method and ran_out_of_overs:
        balls = min(chase.legal_balls(), OVERS * balls_per_over)
    elif balls <= chase.overs[-1].over * balls_per_over or (ran_out_of_overs and first.is_all_out()):
        balls = balls_per_over * (chase.overs[-1].over + 1)
    overs, spare = divmod(balls, balls_per_over)
    return Target(runs, overs + spare / 10)


def _infer_replacements(match: Match) -> None:
    """Where a side has more than eleven and the file does not say who came on, take those seen last."""
    deliveries = [delivery for innings in match.innings for delivery in innings.deliveries()]
    if any(delivery.replacements for delivery in deliveries):
        return
    came_on = []
    for team in match.info.teams:
        seen = match.seen(team)
        spare = len({*match.info.players.get(team, ()), *seen}) - XI_SIZE
        if spare > 0:
            came_on += [Replacement(name, "", team) for name in seen[-spare:]]
            match.is_lineup_inferred = True
    if came_on:
        deliveries[-1].replacements = Replacements(tuple(came_on))
