"""Dates as people write them, refusing those that could be read two ways."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser, tz

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?")
_SERIAL = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")  # a spreadsheet's count of days, 1954 to 2091
_YEAR_FIRST = re.compile(r"(?<![\d:+])(?:\d{4}[-/. ]\d\d?[-/. ]\d|\d{8})")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)(?![\d:])")
_MONTH_NAME = re.compile("|".join(calendar.month_abbr[1:]), re.IGNORECASE)
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)", re.IGNORECASE)
_DOTTED_TIME = re.compile(r"(?<![\d.:+-])(\d\d?)\.(\d\d)(?![\d.])")
_NAME_BEFORE_OFFSET = re.compile(r"(?<![A-Z])(?!OCT|SEPT|SAT)(?:UTC|[A-Z]{2,4}T) ?(?=[+-]\d)")  # not 22-OCT-25
_SERIAL_ZERO = datetime(1899, 12, 30)
_ZONE_HOURS = {"UTC": 0, "GMT": 0, "Z": 0, "AEST": 10, "AEDT": 11, "ACST": 9.5, "ACDT": 10.5, "AWST": 8, "IST": 5.5}

UNKNOWN_ZONE = tz.tzoffset("unknown", 0)  # the date beside it holds, but not the instant


class Moment(NamedTuple):
    """A date, with the time of day if one was written."""

    value: datetime
    has_time: bool


class Readings(NamedTuple):
    """What a text means in each order of day and month, or None where it cannot be in that order."""

    day_first: Moment | None = None
    month_first: Moment | None = None


class _Calendar(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "(", ")"]

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        """Place a two-digit year in 1969 to 2068. The library's own rule moves with the clock."""
        return year if century_specified or year >= 100 else year + (1900 if year >= 69 else 2000)


_CALENDAR = _Calendar()


@lru_cache(maxsize=4096)
def readings(text: str) -> Readings:
    """Return what the text means if days come first, and if months do."""
    if _ISO.fullmatch(text):
        with suppress(ValueError):
            moment = Moment(datetime.fromisoformat(text), has_time=len(text) > len("2025-01-31"))
            return Readings(moment, moment)
        return Readings()
    if _SERIAL.fullmatch(text):
        days = float(text.replace(",", "."))
        moment = Moment(_SERIAL_ZERO + timedelta(seconds=round(days * 86_400)), has_time=not days.is_integer())
        return Readings(moment, moment)

    if _YEAR_FIRST.search(text) or _MONTH_NAME.search(text) or not (numbers := _YEAR_LAST.search(text)):
        only = _parse(text, day_first=bool(_MONTH_NAME.search(text)))
        return Readings(only, only)

    first, second, year = numbers.groups()
    weekday = _WEEKDAY.search(text)
    found = []
    for day, month in ((first, second), (second, first)):
        # Spelt out year first, since the library would swap an impossible month for the day.
        spelt = f"{_CALENDAR.convertyear(int(year))}-{month}-{day} {_YEAR_LAST.sub(' ', text, count=1)}"
        reading = _parse(spelt, day_first=False)
        fits = reading and (not weekday or reading.value.weekday() == _CALENDAR.weekday(weekday[0]))
        found.append(reading if fits else None)
    return Readings(*found)


def is_day_first(column: Iterable[str]) -> bool | None:
    """Tell a column's order from the dates that can be read one way only. None if they do not agree on one."""
    orders = {bool(options.day_first) for options in map(readings, set(column)) if options.count(None) == 1}
    return orders.pop() if len(orders) == 1 else None


def _parse(text: str, day_first: bool) -> Moment | None:
    # The library would read 7.30pm as seven o'clock, the M of P.M. as a zone, and GMT+11 as eleven hours behind.
    text = _DOTTED_TIME.sub(r"\1:\2", text.upper()).replace("A.M", "AM").replace("P.M", "PM")
    text = _NAME_BEFORE_OFFSET.sub(" ", text)
    try:
        # Whatever the text leaves out comes from the default, so two defaults show what it holds.
        one, other = (
            parser.parse(text, _CALENDAR, dayfirst=day_first, default=default, tzinfos=_zone)
            for default in (datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1))
        )
        one.utcoffset()  # fails for an offset of a day or more
    except (ValueError, ArithmeticError):
        return None
    return Moment(one, has_time=one.hour == other.hour) if one.date() == other.date() else None


def _zone(name: str | None, seconds: int | None) -> tz.tzoffset | None:
    """Resolve a written zone. Left to itself the library would consult the machine's own."""
    if seconds is None and name in _ZONE_HOURS:
        seconds = round(_ZONE_HOURS[name] * 3600)
    if seconds is None:
        return UNKNOWN_ZONE if name else None
    return tz.tzoffset(name, seconds)
