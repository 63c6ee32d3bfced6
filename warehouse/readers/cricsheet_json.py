"""Cricsheet's JSON, one file a match."""

import codecs

import msgspec

from parscore.warehouse.readers.match import T20_TYPES, Match, MatchError

_DECODER = msgspec.json.Decoder(Match, strict=False)


def read(data: bytes) -> Match:
    """Decode a match file, checking each value's type and range on the way."""
    try:
        match = _DECODER.decode(data.removeprefix(codecs.BOM_UTF8))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise MatchError(f"it is not a readable Cricsheet match ({error})") from error
    if match.info.match_type in T20_TYPES:
        match.drop_unplayed()
        match.check()
    return match
