"""The one runner: walk-forward cut-offs, reuse of earlier work, and writing back, for every model."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any

from threadpoolctl import threadpool_limits

from parscore.python_models.fits import FITS_TABLE, Fit, find_fit, store_fit
from parscore.python_models.model import Model, NotEnoughHistory, Step, Study, Tables
from parscore.warehouse.changes import SPORTS, Changes
from parscore.warehouse.connection import Connection
from parscore.warehouse.progress import OnProgress

# Parallel sums vary in their last digits, and a fit must not.
FEATURE_DECIMALS = 6


@dataclass(frozen=True)
class Runner:
    """Brings the outputs of models up to date in a warehouse that is being built."""

    connection: Connection
    changes: dict[str, Changes]
    steps: list[Step]
    compute: Callable[[Callable[[], Any]], Any] = lambda job: job()
    """Runs one pure job, here or on a cluster."""
    workers: int = 2

    def run(self, step: Step, on_progress: OnProgress = lambda done, total: None) -> bool:
        """Update one step's tables, and say whether it had enough history to write or fit anything."""
        self.connection.execute(f"create schema if not exists model_outputs; {FITS_TABLE}")
        is_fresh = isinstance(step, Study) or self.changes[step.sport].first_day == date.min
        create = "create or replace table {}" if is_fresh else "create table if not exists {}"
        for table, columns in step.writes.items():
            self.connection.execute(create.format(f"model_outputs.{table} ({columns})"))
        # One thread a job gives the same sums on any machine; the jobs themselves run side by side.
        with threadpool_limits(1):
            if isinstance(step, Study):
                return self._study(step)
            assert isinstance(step, Model)
            return self._walk_forward(step, on_progress)

    def _study(self, study: Study) -> bool:
        with suppress(NotEnoughHistory):
            upstream = self._upstream(self.connection, study, date.max)
            rows = _read(self.connection, study, study.reads, "true")
            if not _is_empty(rows):
                _write(self.connection, self.compute(partial(study.run, rows, upstream)))
                return True
        return False

    def _walk_forward(self, model: Model, on_progress: OnProgress) -> bool:
        sport, changes = SPORTS[model.sport], self.changes[model.sport]
        query = f"select distinct year({sport.date_column}) from {sport.played}"
        played = {year for (year,) in self.connection.execute(query).fetchall()}
        years = sorted(played | {day.year for day in changes.fixture_days})
        first_scored = max(played, default=0) - model.latest_years + 1 if model.latest_years else 0
        is_built_on = any(model.name in step.builds_on for step in self.steps)

        for table in model.writes:
            self.connection.execute(f"delete from model_outputs.{table} where {self._is_stale(model)}")
        self.connection.execute(
            "delete from model_outputs.fits where model = ? and (cutoff > ? or year(cutoff) > ?)",
            [model.name, changes.first_day, max(years, default=0)],
        )

        stale_years = {day.year for day in changes.stale_days} | {y for y in years if y >= changes.first_day.year}
        periods = [
            period
            for period in _periods(model, years)
            if stale_years & set(period) and (is_built_on or period[-1] >= first_scored)
        ]
        with ThreadPoolExecutor(self.workers) as pool:
            # The latest periods are the largest, and starting with them keeps every worker busy to the end.
            jobs = [pool.submit(self._period, model, period, first_scored) for period in reversed(periods)]
            try:
                for done, job in enumerate(jobs, 1):
                    job.result()
                    on_progress(done, len(jobs))
            finally:
                pool.shutdown(cancel_futures=True)
        return find_fit(self.connection, model.name) is not None

    def _period(self, model: Model, years: range, first_scored: int) -> None:
        """Score the years of one period, from the first of them that has enough history."""
        column = SPORTS[model.sport].date_column
        with self.connection.cursor() as connection:
            for year in years:
                with suppress(NotEnoughHistory):
                    fit = find_fit(connection, model.name, date(year, 1, 1), since=date(years[0], 1, 1))
                    upstream = self._upstream(connection, model, date(year, 1, 1))
                    fit = self._fit(connection, model, year, upstream) if fit is None else fit
                    if year >= first_scored and model.writes:
                        stale = f"{column} between '{year}-01-01' and '{year}-12-31' and {self._is_stale(model, year)}"
                        rows = _read(connection, model, model.reads, stale)
                        if not _is_empty(rows):
                            _write(connection, self.compute(partial(model.predict, fit, rows, upstream)))

    def _fit(self, connection: Connection, model: Model, year: int, upstream: dict[str, Fit]) -> Fit:
        history = _read(connection, model, model.learns_from, _history(connection, model, year))
        if _is_empty(history):
            raise NotEnoughHistory
        fit: Fit = self.compute(partial(model.fit, history, upstream))
        store_fit(connection, model.name, date(year, 1, 1), fit)
        return fit

    def _upstream(self, connection: Connection, step: Step, on: date) -> dict[str, Fit]:
        models = {other.name for other in self.steps if isinstance(other, Model)}
        upstream = {}
        for name in sorted(models.intersection(step.builds_on)):
            if (fit := find_fit(connection, name, on)) is None:
                raise NotEnoughHistory
            upstream[name] = fit
        return upstream

    def _is_stale(self, model: Model, year: int | None = None) -> str:
        """Return the SQL condition for days to score again: changed ones, and any that has or had a fixture."""
        column, changes = SPORTS[model.sport].date_column, self.changes[model.sport]
        days = [day for day in changes.stale_days if day < changes.first_day and year in (None, day.year)]
        either = " or ".join([f"{column} >= '{changes.first_day}'", *(f"{column} = '{day}'" for day in days)])
        # The plain lower bound is what lets DuckDB skip old rows unread.
        return f"{column} >= '{min(days, default=changes.first_day)}' and ({either})"


def _history(connection: Connection, model: Model, year: int) -> str:
    """Return the SQL condition for the days that the fit at a cut-off learns from."""
    column = SPORTS[model.sport].date_column
    since = year - model.history_years if model.history_years else 1800
    window = f"{column} between '{since}-01-01' and '{year - 1}-12-31'"
    if model.history_rows is None:
        return window
    too_early = connection.execute(f"""
        select {column} from ({next(iter(model.learns_from.values()))}) where {window} group by {column}
        qualify sum(count(*)) over (order by {column} desc) > {model.history_rows} order by {column} desc limit 1
    """).fetchall()
    return f"{window} and {column} > '{too_early[0][0]}'" if too_early else window


def _periods(model: Model, years: list[int]) -> list[range]:
    """Group years by the scheduled cut-off that they follow."""
    scored = [year for year in years if year >= model.first_cutoff]
    by_cutoff = groupby(scored, lambda year: year - (year - model.first_cutoff) % model.refit_every)
    return [range(cutoff, max(period) + 1) for cutoff, period in by_cutoff]


def _read(connection: Connection, step: Step, queries: dict[str, str], condition: str) -> Tables:
    tables = {}
    for label, query in queries.items():
        rows = connection.sql(query)
        columns = ", ".join(
            f'round("{name}", {FEATURE_DECIMALS}) as "{name}"' if kind == "DOUBLE" else f'"{name}"'
            for name, kind in zip(rows.columns, rows.types, strict=True)
        )
        tables[label] = connection.execute(
            f"select {columns} from ({query}) where {condition} order by {step.order_by.get(label, 'all')}"
        ).df()
    return tables


def _is_empty(tables: Tables) -> bool:
    return any(first.empty for first in list(tables.values())[:1])


def _write(connection: Connection, tables: Tables) -> None:
    for table, frame in tables.items():
        if not frame.empty:
            connection.register("written", frame)
            connection.execute(f"insert into model_outputs.{table} by name select * from written")
            connection.unregister("written")
