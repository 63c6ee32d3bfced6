"""`parscore predict`."""

from typing import Annotated

from typer import Argument, Option

from parscore.cli.options import Competition, FormatOption, Match, OpponentXi, Venue, Xi, split_names
from parscore.cli.output import Format, show


def predict(
    team: Annotated[str | None, Argument(help="The side whose chance is given. It is at home by default.")] = None,
    opponent: Annotated[str | None, Argument(help="The other side.")] = None,
    competition: Competition = None,
    venue: Venue = None,
    xi: Xi = None,
    opponent_xi: OpponentXi = None,
    batting_first: Annotated[
        str | None, Option("--batting-first", help="The side that bats first. Default: the toss is still to come.")
    ] = None,
    neutral: Annotated[bool, Option("--neutral", help="Give neither side the advantage of home.")] = False,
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
    headline = (
        f"{result.team} {result.win_prob:.1%}, {result.opponent} {1 - result.win_prob:.1%}\n"
        f"{result.team}: {result.batting_first_win_prob:.1%} batting first,"
        f" {result.bowling_first_win_prob:.1%} bowling first"
    )
    if result.is_xi_assumed:
        headline += "\nA side whose XI was not named is taken to field its latest one."
    in_headline = ("team", "opponent", "win_prob", "batting_first_win_prob", "bowling_first_win_prob", "is_xi_assumed")
    show(result, output_format, headline, hide=in_headline)
