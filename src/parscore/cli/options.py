"""Options that mean the same thing in every command."""

from typing import Annotated

from typer import Option

from parscore.cli.output import Format

FormatOption = Annotated[Format, Option("--format", help="How to print the result.")]
Competition = Annotated[str | None, Option("--competition", help="A competition's code or name, such as ipl.")]
Venue = Annotated[str | None, Option("--venue", help="The ground, by any of its names.")]
Opponent = Annotated[str | None, Option("--opponent", help="The other side.")]
Xi = Annotated[str | None, Option("--xi", help="The team's players, separated by commas. Default: its latest XI.")]
OpponentXi = Annotated[str | None, Option("--opponent-xi", help="The opponent's players, as for --xi.")]
Match = Annotated[str | None, Option("--match", help="The id of a played match or of a fixture.")]
Line = Annotated[float | None, Option("--line", help="An over/under line for the total.")]
Seed = Annotated[int, Option("--seed", min=0, help="The same seed gives the same answer.")]


def split_names(names: str | None) -> list[str] | None:
    """Split names that were typed with commas between them."""
    return [name.strip() for name in names.split(",") if name.strip()] if names else None
