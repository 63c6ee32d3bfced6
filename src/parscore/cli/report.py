"""`parscore report`."""

from typing import Annotated

from typer import Option

from parscore.cli.options import FormatOption
from parscore.cli.output import Format, show


def report(
    matches: Annotated[
        list[str] | None, Option("--match", help="The id of a match or fixture to add a page for. May be repeated.")
    ] = None,
    latest: Annotated[int, Option("--latest", help="How many of the latest T20 matches get a page.")] = 20,
    output_format: FormatOption = Format.TABLE,
) -> None:
    """Write the report, a site that opens from disk, to PARSCORE_HOME/report.

    Example: parscore report --latest 50 --match 1426312
    """
    from parscore.report.site import write_report

    written = write_report(matches=matches or (), latest=latest)
    lines = [f"Wrote {written.pages} pages. Open {written.index}", *map(str, written.requested)]
    show(written, output_format, headline="\n".join(lines), hide=["index", "pages", "requested"])
