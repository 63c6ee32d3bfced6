"""Writes small Cricsheet match files from a scorer's shorthand.

An innings is its deliveries, separated by spaces: a number is runs off the bat, `wd`, `nb` and `lb` are one extra,
`4r` is four runs run, `pen` is five penalty runs, and the keys of DEPARTURES are wickets. `1x120` repeats a ball.
Players are "<team> 1" to "<team> 11". Number 1 keeps the strike until out, and 11 and 10 bowl alternate overs.
"""

import json
import zlib

EXTRAS = {"wd": {"wides": 1}, "nb": {"noballs": 1}, "lb": {"legbyes": 1}, "pen": {"penalty": 5}}
DEPARTURES = {
    "W": ["bowled"],
    "st": ["stumped"],
    "ro": ["run out"],
    "hurt": ["retired hurt"],
    "retired": ["retired out"],
    "W+ro": ["caught", "run out"],
}


def player_id(name):
    return f"{zlib.crc32(name.encode()):08x}"


def innings(balls, **fields):
    return {"balls": balls, **fields}


def write_match(folder, match_id, date, teams, *both_innings, event="Test League", **info):
    """Write one match. The first team bats first and wins unless `outcome` says otherwise."""
    players = {team: [f"{team} {number}" for number in range(1, 12)] for team in teams}
    info = {
        "dates": [date],
        "season": date[:4],
        "event": {"name": event} if isinstance(event, str) else event,
        "gender": "male",
        "team_type": "club",
        "match_type": "T20",
        "overs": 20,
        "balls_per_over": 6,
        "venue": "Test Ground",
        "teams": teams,
        "toss": {"winner": teams[0], "decision": "bat"},
        "outcome": {"winner": teams[0]},
        "players": players,
    } | info
    info["registry"] = {"people": {name: player_id(name) for names in info["players"].values() for name in names}}
    played = []
    for number, spec in enumerate(both_innings or ("1x120", "0x120")):
        spec = innings(spec) if isinstance(spec, str) else dict(spec)
        batting = (number + 1) // 2 % 2  # Whoever chased bats first in a super over.
        sides = info["players"][teams[batting]], info["players"][teams[1 - batting]]
        overs = _overs(spec.pop("balls"), *sides, info["balls_per_over"])
        if replacement := spec.pop("replacement", None):
            overs[0]["deliveries"][0]["replacements"] = {"match": [replacement]}
        played.append({"team": teams[batting], "overs": overs, **({"super_over": True} if number > 1 else {}), **spec})
    info = {key: value for key, value in info.items() if value is not None}
    document = {"meta": {"data_version": "1.1.0", "revision": 1}, "info": info, "innings": played}
    (folder / f"{match_id}.json").write_text(json.dumps(document))


def _overs(shorthand, batters, fielders, balls_per_over):
    overs, legal_balls, crease, waiting = {}, 0, batters[:2], batters[2:]
    for word in shorthand.split():
        ball, _, times = word.partition("x")
        for _ in range(int(times or 1)):
            over = min(legal_balls // balls_per_over, 19)
            runs, extras = int(ball[0]) if ball[0].isdigit() else 0, EXTRAS.get(ball, {})
            extra_runs = sum(extras.values())
            delivery = {
                "batter": crease[0],
                "non_striker": crease[1],
                "bowler": fielders[10 - over % 2],
                "runs": {
                    "batter": runs,
                    "extras": extra_runs,
                    "total": runs + extra_runs,
                    "non_boundary": ball == "4r",
                },
                "extras": extras,
                "wickets": [],
            }
            for end, kind in enumerate(DEPARTURES.get(ball, [])):
                delivery["wickets"].append(
                    {"player_out": crease[end], "kind": kind, "fielders": [{"name": fielders[4]}]}
                )
                crease[end] = waiting.pop(0) if waiting else None
            overs.setdefault(over, []).append(delivery)
            legal_balls += ball not in ("wd", "nb")
    return [{"over": over, "deliveries": deliveries} for over, deliveries in overs.items()]
