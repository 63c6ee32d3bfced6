"""Who plays whom and when, and the same as a fixturedownload.com export."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from parscore.warehouse.demo.names import Club

Row = dict[str, object]


@dataclass(frozen=True)
class Fixture:
    """One game of a season. `round` is a number, or the name of a final."""

    round: str
    start: datetime
    home: Club
    away: Club

    @property
    def is_final(self) -> bool:
        """Whether it is a knockout game, which needs a winner."""
        return not self.round.isdigit()


def home_and_away(
    clubs: Sequence[Club], opening: datetime, round_days: int, slots: Sequence[timedelta]
) -> Iterator[Fixture]:
    """Each club hosts each other once. `slots` places a round's games after its beginning."""
    anchor, *circle = clubs
    for index in range(2 * len(circle)):
        turn = index % len(circle)
        order = [anchor, *circle[turn:], *circle[:turn]]
        for game, slot in enumerate(slots):
            pair = order[game], order[-1 - game]
            home, away = pair[::-1] if index % 2 else pair
            start = opening + timedelta(days=index * round_days) + slot
            yield Fixture(str(index + 1), start, home, away)


def schedule_rows(fixtures: Sequence[Fixture], hours_ahead_of_utc: int) -> list[Row]:
    """Unplayed games, with their starting times in UTC."""
    return [
        {
            "Match Number": number,
            "Round Number": fixture.round,
            "Date": f"{fixture.start - timedelta(hours=hours_ahead_of_utc):%d/%m/%Y %H:%M}",
            "Location": fixture.home.ground,
            "Home Team": fixture.home.name,
            "Away Team": fixture.away.name,
            "Result": "",
        }
        for number, fixture in enumerate(fixtures, 1)
    ]
