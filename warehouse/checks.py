"""Great Expectations on what landed and on what the models wrote. Keys and joins are dbt's to test."""

import re
from collections.abc import Iterator

import great_expectations as gx
from great_expectations import expectations as expect
from great_expectations.data_context.types.base import ProgressBarsConfig
from great_expectations.expectations.expectation import Expectation

from parscore.warehouse.changes import SPORTS, Changes
from parscore.warehouse.connection import Connection
from parscore.warehouse.errors import UserError

_BATCH_ROWS = 500_000

# A pattern for column names, the least and most that they may hold, and whether they may be empty.
Rules = list[tuple[str, float, float | None, bool]]

# The loader sets aside a match that breaks these, so a failure here means that a reader is at fault.
LANDED: dict[str, Rules] = {
    "raw.t20_deliveries": [("innings|delivery", 1, None, False), ("batter_runs|wides|noballs|.*byes", 0, None, False)],
    "raw.afl_games": [(r".*_q\d_(goals|behinds)", 0, None, False)],
    "raw.odds": [("(back|lay)_price", 1, None, True)],
}
FORECAST: Rules = [
    (r"win_prob|p_(\d|wide|wicket)", 0, 1, False),
    (r".+_prob", 0, 1, True),
    (r"expected_total|first_total_mean", 0, 600, False),
]


def check_landed(draft: Connection) -> None:
    """Refuse raw tables that hold what no match can."""
    for table, rules in LANDED.items():
        _check(draft, table, rules)


def check_forecasts(draft: Connection, changes: dict[str, Changes]) -> None:
    """Refuse forecasts that are missing or out of range, among those that the models have just written."""
    since = {SPORTS[sport].date_column: changed.earliest_day for sport, changed in changes.items()}
    query = "select table_name from duckdb_tables() where schema_name = 'model_outputs' order by all"
    for (table,) in draft.execute(query).fetchall():
        columns = draft.sql(f"from model_outputs.{table}").columns
        is_new = next((f"{column} >= '{since[column]}'" for column in columns if column in since), "true")
        _check(draft, f"model_outputs.{table}", FORECAST, is_new)


def _expectations(column: str, rules: Rules) -> Iterator[Expectation]:
    for pattern, least, most, may_be_empty in rules:
        if re.fullmatch(pattern, column):
            yield expect.ExpectColumnValuesToBeBetween(column=column, min_value=least, max_value=most)
            if not may_be_empty:
                yield expect.ExpectColumnValuesToNotBeNull(column=column)
            return


def _check(draft: Connection, table: str, rules: Rules, where: str = "true") -> None:
    rows = draft.sql(f"from {table} where {where}")
    is_list = {column: kind.id == "list" for column, kind in zip(rows.columns, rows.types, strict=True)}
    by_column = {column: list(_expectations(column, rules)) for column in rows.columns}
    columns = [column for column, expectations in by_column.items() if expectations]
    if not columns:
        return
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    source = context.data_sources.add_pandas("draft").add_dataframe_asset(table)
    batches = source.add_batch_definition_whole_dataframe("rows")
    suite = gx.ExpectationSuite(table, [expectation for column in columns for expectation in by_column[column]])
    values = ", ".join(f"unnest({column}) as {column}" if is_list[column] else column for column in columns)
    for batch in rows.select(values).to_arrow_reader(_BATCH_ROWS):
        outcome = batches.get_batch({"dataframe": batch.to_pandas()}).validate(suite)
        if failed := next((result for result in outcome.results if not result.success), None):
            assert failed.expectation_config is not None
            raise UserError(
                f"A check failed, so nothing was published: {table}.{failed.expectation_config.kwargs['column']} holds "
                f"{failed.result.get('partial_unexpected_list', [])[:3]}; take out any newly added files."
            )
