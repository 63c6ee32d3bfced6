"""Names as people type them: any case, old names, short names, part of a name.

A name resolves to exactly one thing, or fails with the nearest candidates.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NoReturn

from parscore.warehouse.connection import Connection, Row, fetch_rows
from parscore.warehouse.errors import UserError

CANDIDATES_SHOWN = 5
LONGEST_NAME = 200
FULL_SPELLING = 1  # The `closeness` in intermediate.int_names past which a key is only part of a name.

# A seeded ground that has hosted no landed match has no history to answer from.
IN_SCOPE = """
    from intermediate.int_names
    where kind = $kind and sport = coalesce($sport, sport) and (sport = 'afl' or last_played is not null)
    and ($competition is null or competition = $competition) and ($gender is null or gender = $gender)
"""
MEANINGS = f"select * {IN_SCOPE} and alias_key = intermediate.name_key($text) order by last_played desc, id"
NEAREST = f"""
    select name {IN_SCOPE} and closeness <= {FULL_SPELLING}
    group by name
    order by max(jaro_winkler_similarity(alias_key, intermediate.name_key($text))) desc, name
    limit {CANDIDATES_SHOWN}
"""
PLAYERS = """
    select text, player_id, matches.player, people.gender, people.latest_team, year(people.last_played) as last_year
    from unnest($texts::text[]) as typed (text)
    cross join intermediate.matching_players(typed.text, $team, $competition, $gender) as matches
    left join intermediate.int_t20_people as people using (player_id)
    order by people.matches desc, player_id
"""


@dataclass(frozen=True)
class Name:
    """A resolved name. `id` is the competition's code, the team_id, the venue or the player_id."""

    id: str
    name: str
    sport: str
    competition: str | None = None
    gender: str | None = None


def find_competition(warehouse: Connection, text: str) -> Name:
    """Find a competition by code, name or event name. Its gender is None if it has both and the text says neither."""
    rows = _meanings(warehouse, "competition", text)
    closest = min(row["closeness"] for row in rows)
    # An event such as a qualifier can span official and unofficial internationals; the latest is meant.
    found = next(row for row in rows if row["closeness"] == closest)
    genders = {row["gender"] for row in rows if row["id"] == found["id"]}
    return _name(found | {"gender": genders.pop() if len(genders) == 1 else None})


def find_team(warehouse: Connection, text: str, competition: str | None = None) -> Name:
    """Find a team. Of a men's and a women's side of one name, the men's is meant unless the text says Women."""
    readings = [(row,) for row in _teams(warehouse, text, competition)]
    return _best_reading(readings, f'"{text}"')[0]


def find_teams(warehouse: Connection, team: str, opponent: str, competition: str | None = None) -> tuple[Name, Name]:
    """Find two teams of one competition, which is inferred from them when not given."""
    opponents = _teams(warehouse, opponent, competition)
    readings = [
        (first, second)
        for first in _teams(warehouse, team, competition)
        for second in opponents
        if (first["competition"], first["gender"]) == (second["competition"], second["gender"])
    ]
    if not readings:
        raise UserError(f'"{team}" and "{opponent}" play in no competition together; name two teams of one.')
    readings = [(first, second) for first, second in readings if first["id"] != second["id"]]
    if not readings:
        raise UserError(f'"{team}" and "{opponent}" are the same team; name two different ones.')
    first, second = _best_reading(readings, f'"{team}" v "{opponent}"')
    return first, second


def find_venue(warehouse: Connection, text: str, sport: str = "t20") -> Name:
    """Find a ground by any of its names, a part of one, or a city that has only one."""
    rows = _meanings(warehouse, "venue", text, sport=sport)
    closest = [row for row in rows if row["closeness"] == min(row["closeness"] for row in rows)]
    if len(closest) > 1:
        _ambiguous(f'"{text}"', (row["name"] for row in closest), "give the ground's full name")
    return _name(closest[0])


def find_player(warehouse: Connection, text: str, team: Name | None = None) -> Name:
    """Find a player by name or id; `team` settles namesakes. "Some Name (debut)" is a player with no history."""
    return find_players(warehouse, [text], team)[0]


def find_players(warehouse: Connection, texts: Sequence[str], team: Name | None = None) -> list[Name]:
    """Find each of several players, in the time that one takes."""
    for text in texts:
        _check_length("player", text)
    team_id, competition, gender = (team.id, team.competition, team.gender) if team else (None, None, None)
    keys = {"texts": list(dict.fromkeys(texts)), "team": team_id, "competition": competition, "gender": gender}
    rows = fetch_rows(warehouse, PLAYERS, keys)
    return [_only_player(warehouse, text, [row for row in rows if row["text"] == text], team) for text in texts]


def _only_player(warehouse: Connection, text: str, rows: list[Row], team: Name | None) -> Name:
    competition, gender = (team.competition, team.gender) if team else (None, None)
    if not rows:
        scope = {"kind": "player", "text": text, "sport": "t20", "competition": None, "gender": gender}
        _unknown(warehouse, scope, f'use one of those, or write "{text} (debut)" for a debutant')
    if len(rows) > 1:
        options = (f"{row['player']} ({row['latest_team']} {row['last_year']}, id {row['player_id']})" for row in rows)
        _ambiguous(f'"{text}"', options, "give the full name or the id")
    return Name(rows[0]["player_id"], rows[0]["player"], "t20", competition, rows[0]["gender"] or gender)


def _teams(warehouse: Connection, text: str, competition: str | None) -> list[Row]:
    if competition is None:
        return _meanings(warehouse, "team", text)
    found = find_competition(warehouse, competition)
    return _meanings(warehouse, "team", text, competition=found.id, gender=found.gender)


def _best_reading(readings: Iterable[tuple[Row, ...]], typed: str) -> list[Name]:
    def distance(reading: tuple[Row, ...]) -> tuple[int, bool]:
        return sum(row["closeness"] for row in reading), reading[0]["gender"] == "female"

    ranked = sorted(readings, key=distance)
    best = [reading for reading in ranked if distance(reading) == distance(ranked[0])]
    if len({tuple(row["id"] for row in reading) for reading in best}) > 1:
        options = (f"{' v '.join(row['name'] for row in reading)} ({reading[0]['competition']})" for reading in best)
        _ambiguous(typed, options, "give the full name and the competition")
    return [_name(row) for row in best[0]]


def _meanings(warehouse: Connection, kind: str, text: str, **within: str | None) -> list[Row]:
    _check_length(kind, text)
    scope = {"kind": kind, "text": text, "sport": None, "competition": None, "gender": None} | within
    return fetch_rows(warehouse, MEANINGS, scope) or _unknown(warehouse, scope, "use one of those, or add an alias")


def _check_length(kind: str, text: str) -> None:
    if len(text) > LONGEST_NAME:
        raise UserError(f"A {kind}'s name has at most {LONGEST_NAME} characters; this one has {len(text)}.")


def _unknown(warehouse: Connection, scope: dict[str, str | None], way_out: str) -> NoReturn:
    nearest = "; ".join(row["name"] for row in fetch_rows(warehouse, NEAREST, scope))
    if not nearest:
        raise UserError(f'Unknown {scope["kind"]} "{scope["text"]}", as none has landed; add match files and build.')
    where = f" in {scope['competition']}" if scope["competition"] else ""
    raise UserError(f'Unknown {scope["kind"]} "{scope["text"]}"{where} (nearest: {nearest}); {way_out}.')


def _ambiguous(typed: str, options: Iterable[str], way_out: str) -> NoReturn:
    distinct = list(dict.fromkeys(options))
    more = len(distinct) - CANDIDATES_SHOWN
    shown = distinct[:CANDIDATES_SHOWN] + ([f"{more} more"] if more > 0 else [])
    raise UserError(f"{typed} could be {' or '.join(shown)}; {way_out}.")


def _name(row: Row) -> Name:
    return Name(row["id"], row["name"], row["sport"], row["competition"], row["gender"])
