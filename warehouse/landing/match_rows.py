"""A match as rows of the raw tables."""

from typing import Any

from parscore.warehouse.readers.match import Innings, Match, MatchError

Columns = dict[str, list[Any]]
MatchRows = list[tuple[str, Columns]]


def match_rows(match: Match, match_id: str, source_file: str, source_format: str) -> MatchRows:
    """Flatten a match into columns of the raw tables."""
    if not match.info.registry.people:
        raise MatchError("it has no registry of people")
    try:
        rows = [part for number, one in enumerate(match.innings, 1) for part in _innings_rows(match, number, one)]
        rows.append(("raw.t20_lineups", _lineups(match, rows)))
    except KeyError as error:
        raise MatchError(f"{error} plays in it but is not in its registry of people") from error
    origin = {"source_file": source_file, "source_format": source_format}
    rows.append(("raw.t20_matches", {column: [value] for column, value in (_summary(match) | origin).items()}))
    for _, columns in rows:
        columns["match_id"] = [match_id] * len(next(iter(columns.values())))
    return rows


def _summary(match: Match) -> dict[str, Any]:
    info, outcome = match.info, match.info.outcome
    return {
        "revision": match.meta.revision,
        "match_date": info.dates[0],
        "season": str(info.season or info.dates[0].year),
        "event_name": info.event.name,
        "event_stage": info.event.stage,
        "event_group": None if info.event.group is None else str(info.event.group),
        "gender": info.gender,
        "team_type": info.team_type,
        "match_type": info.match_type,
        "balls_per_over": info.balls_per_over,
        "venue": info.venue,
        "city": info.city,
        "team_1": info.teams[0],
        "team_2": info.teams[1],
        "toss_winner": info.toss.winner,
        "toss_decision": info.toss.decision,
        "winner": outcome.winner,
        "tie_breaker_winner": outcome.eliminator or outcome.bowl_out,
        "result": outcome.result,
        "method": outcome.method,
        "won_by_runs": outcome.by.runs,
        "won_by_wickets": outcome.by.wickets,
        "is_lineup_inferred": match.is_lineup_inferred,
        "is_target_inferred": match.is_target_inferred,
    }


def _innings_rows(match: Match, number: int, innings: Innings) -> MatchRows:
    people, balls = match.info.registry.people, innings.deliveries()
    summary: Columns = {
        "innings": [number],
        "team": [innings.team],
        "is_super_over": [innings.super_over],
        "target_runs": [innings.target and innings.target.runs],
        "target_overs": [innings.target and innings.target.overs],
        "penalty_runs_pre": [innings.penalty_runs.pre],
        "penalty_runs_post": [innings.penalty_runs.post],
    }
    # A column at a time is several times faster than a row at a time.
    runs = {
        "batter_runs": [ball.runs.batter for ball in balls],
        "wides": [ball.extras.wides for ball in balls],
        "noballs": [ball.extras.noballs for ball in balls],
        "byes": [ball.extras.byes for ball in balls],
        "legbyes": [ball.extras.legbyes for ball in balls],
        "penalty_runs": [ball.extras.penalty for ball in balls],
    }
    if sum(map(sum, runs.values())) != sum([ball.runs.total for ball in balls]):
        raise MatchError(f"the runs off the bat and extras of innings {number} do not add up to its total")
    deliveries: Columns = {
        "innings": [number] * len(balls),
        "delivery": list(range(1, len(balls) + 1)),
        "over_number": [over.over for over in innings.overs for _ in over.deliveries],
        "batter_id": [people[ball.batter] for ball in balls],
        "non_striker_id": [people[ball.non_striker] for ball in balls],
        "bowler_id": [people[ball.bowler] for ball in balls],
        "is_non_boundary": [ball.runs.non_boundary for ball in balls],
        **runs,
    }
    fallen = [(delivery, one) for delivery, ball in enumerate(balls, 1) if ball.wickets for one in ball.wickets]
    wickets: Columns = {
        "innings": [number] * len(fallen),
        "delivery": [delivery for delivery, _ in fallen],
        "player_out_id": [people[wicket.player_out] for _, wicket in fallen],
        "kind": [wicket.kind for _, wicket in fallen],
        "fielder_id": [people.get(wicket.fielders[0].name or "") if wicket.fielders else None for _, wicket in fallen],
    }
    return [("raw.t20_innings", summary), ("raw.t20_deliveries", deliveries), ("raw.t20_wickets", wickets)]


def _lineups(match: Match, rows: MatchRows) -> Columns:
    """List each side. If anyone batted or bowled without being listed, add all who were seen."""
    people, teams = match.info.registry.people, match.info.teams
    sides = {team: {people[name]: name for name in match.info.players.get(team, ())} for team in teams}
    deliveries = (columns for table, columns in rows if table == "raw.t20_deliveries")
    for innings, columns in zip(match.innings, deliveries, strict=True):
        fielding = teams[teams[0] == innings.team]
        batters, bowlers = {*columns["batter_id"], *columns["non_striker_id"]}, set(columns["bowler_id"])
        for team, players in ((innings.team, batters), (fielding, bowlers)):
            if not players <= sides[team].keys():
                sides[team] |= {people[name]: name for name in match.seen(team) if name in people}
                match.is_lineup_inferred = True

    came_on = _came_on(match)
    listed = [(team, *player) for team in teams for player in sorted(sides[team].items())]
    return {
        "team": [team for team, _, _ in listed],
        "player_id": [player_id for _, player_id, _ in listed],
        "player_name": [name for _, _, name in listed],
        "is_replacement": [came_on.get((team, name), False) for team, _, name in listed],
    }


def _came_on(match: Match) -> dict[tuple[str, str], bool]:
    """Tell who joined a side after the toss. One who went off and later returned was in the XI."""
    came_on: dict[tuple[str, str], bool] = {}
    for innings in match.innings:
        for changes in [ball.replacements for over in innings.overs for ball in over.deliveries if ball.replacements]:
            for change in changes.match:
                came_on.setdefault((change.team, change.player_in), True)
                came_on.setdefault((change.team, change.player_out), False)
    return came_on
