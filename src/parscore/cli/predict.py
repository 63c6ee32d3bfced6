"""`parscore predict`."""

from parscore.cli.occasion import IN_HEADLINE, occasion_lines
from parscore.cli.options import (
    BattingFirst,
    Competition,
    FormatOption,
    Match,
    Neutral,
    Opponent,
    OpponentXi,
    Team,
    Venue,
    Xi,
    split_names,
)
from parscore.cli.output import Format, show


def predict(
    team: Team[str | None] = None,
    opponent: Opponent[str | None] = None,
    competition: Competition = None,
    venue: Venue = None,
    xi: Xi = None,
    opponent_xi: OpponentXi = None,
    batting_first: BattingFirst = None,
    neutral: Neutral = False,
    match: Match = None,
    output_format: FormatOption = Format.TABLE,
) -> None:
    """Forecast who wins a T20 match, with the main reasons and what the toss is worth.

    Example: parscore predict CSK "Mumbai Indians" --competition ipl
    """
    from parscore.api import prematch as api

    result = api.predict(
        team,
        opponent,
        competition=competition,
        venue=venue,
        xi=split_names(xi),
        opponent_xi=split_names(opponent_xi),
        batting_first=batting_first,
        neutral=neutral,
        match=match,
    )
    lines = [
        f"{result.team} {result.win_prob:.1%}, {result.opponent} {1 - result.win_prob:.1%}",
        f"{result.team}: {result.batting_first_win_prob:.1%} batting first,"
        f" {result.bowling_first_win_prob:.1%} bowling first",
        *occasion_lines(result),
    ]
    hidden = (*IN_HEADLINE, "win_prob", "batting_first_win_prob", "bowling_first_win_prob")
    show(result, output_format, "\n".join(lines), hidden)
