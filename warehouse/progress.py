"""A build's progress: one line a step, with a bar while it runs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rich import progress
from rich.console import Console

OnProgress = Callable[[int, int], None]


@dataclass(frozen=True)
class Progress:
    """Writes to standard error, unless told to be quiet."""

    is_quiet: bool = False

    @property
    def _console(self) -> Console:
        return Console(stderr=True, quiet=self.is_quiet, markup=False, highlight=False, soft_wrap=True)

    def say(self, line: str) -> None:
        self._console.print(line)

    @contextmanager
    def step(self, label: str) -> Iterator[OnProgress]:
        """Show a step while it runs, and how long it took once it has."""
        started, console = time.monotonic(), self._console
        columns = progress.TextColumn(f"{label:32}"), progress.BarColumn(), progress.TimeElapsedColumn()
        with progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(label, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        self.say(f"{label:32}{time.monotonic() - started:6.1f} s")
