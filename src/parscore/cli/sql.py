"""`parscore sql`."""

from typing import Annotated

from typer import Argument

from parscore.cli.options import FormatOption
from parscore.cli.output import Format, show


def sql(
    query: Annotated[str, Argument(help="A query in DuckDB's SQL.")],
    output_format: FormatOption = Format.TABLE,
) -> None:
    """Run any query on the warehouse, read-only.

    Example: parscore sql "select * from marts.upcoming limit 5"
    """
    from parscore.api import query as api

    show(api.sql(query), output_format)
