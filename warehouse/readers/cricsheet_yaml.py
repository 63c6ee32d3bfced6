"""Cricsheet's YAML, one file a match. It has no targets, and older files have no ids or line-ups."""

from itertools import groupby
from typing import Any

import yaml

from parscore.warehouse import limits
from parscore.warehouse.readers.inference import complete
from parscore.warehouse.readers.match import Match, MatchError
from parscore.warehouse.readers.register import Register

_SUBSTITUTE = " (sub)"


def read(data: bytes, register: Register) -> Match:
    """Read a match file."""
    try:
        document = _reshape(_load(data))
    except yaml.YAMLError as error:
        raise MatchError(f"it is not readable YAML ({' '.join(str(error).split())})") from error
    except KeyError as error:
        raise MatchError(f"it is not a Cricsheet match: it lacks {error}") from error
    except (TypeError, AttributeError, IndexError) as error:
        raise MatchError("it is not laid out as a Cricsheet match") from error
    return complete(document, register)


def _load(data: bytes) -> Any:
    """Build text, lists and mappings from the parser's events.

    No tag is acted on, no alias expanded and nothing recurses, so no file can run code or exhaust memory.
    Values stay text, which keeps ball 0.10 apart from ball 0.1. It is also several times faster than `safe_load`.
    """
    open_lists: list[list[Any]] = [[]]
    for event in yaml.parse(data, yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent):
            open_lists[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_lists.append([])
            if len(open_lists) > limits.YAML_DEPTH:
                raise MatchError(f"it is nested past the limit of {limits.YAML_DEPTH} levels")
        elif isinstance(event, yaml.CollectionEndEvent):
            items = open_lists.pop()
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            open_lists[-1].append(dict(zip(items[::2], items[1::2], strict=True)) if is_mapping else items)
        elif isinstance(event, yaml.AliasEvent):
            raise MatchError("it uses a YAML alias, which no Cricsheet match does")
    return open_lists[0][0]


def _reshape(document: Any) -> dict[str, Any]:
    info = document["info"]
    competition = info.get("competition")  # which only matches between clubs have
    info.setdefault("event", {"name": competition})
    info.setdefault("team_type", "club" if competition else "international")
    every_innings = [innings for titled in document["innings"] for innings in titled.values()]
    return {**document, "innings": [_innings(innings, number) for number, innings in enumerate(every_innings, 1)]}


def _innings(innings: Any, number: int) -> dict[str, Any]:
    balls = [labelled for entry in innings.get("deliveries", []) for labelled in entry.items()]
    overs = [
        {"over": over, "deliveries": [_delivery(ball) for _, ball in in_over]}
        for over, in_over in groupby(balls, key=lambda labelled: labelled[0].partition(".")[0])
    ]
    return {**innings, "overs": overs, "super_over": number > 2}


def _delivery(ball: Any) -> dict[str, Any]:
    wickets = ball.get("wicket", [])
    return {
        **ball,
        "batter": ball["batsman"],
        "runs": {**ball["runs"], "batter": ball["runs"]["batsman"]},
        "wickets": [_wicket(wicket) for wicket in (wickets if isinstance(wickets, list) else [wickets])],
    }


def _wicket(wicket: Any) -> dict[str, Any]:
    fielders = [
        {"name": name.removesuffix(_SUBSTITUTE), "substitute": name.endswith(_SUBSTITUTE)}
        for name in wicket.get("fielders", [])
    ]
    return {**wicket, "fielders": fielders}
