"""Progress on standard error, for runs that turn out to be long."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from time import monotonic

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 5.0
_FEWEST_TO_LOG = 4
"""A stage with fewer steps, such as the try-out of one agent, gets no lines in a log."""


class ProgressDisplay:
    """A terminal gets a bar, which `close` removes. A file or a pipe gets a line every few seconds."""

    def __init__(self, *, hidden: bool = False) -> None:
        self._started = monotonic()
        self._due = float("inf") if hidden else self._started + _QUIET_SECONDS
        self._unit: str | None = None
        self._on_close = ExitStack()
        self._draw: Callable[[int, int, str], None] | None = None

    def show(self, done: int, total: int, unit: str = "games") -> None:
        """Call it as often as you like. A new `unit` starts a new stage, with its own estimate of the time left."""
        now = monotonic()
        if unit != self._unit:
            self._unit, self._started = unit, now if self._unit else self._started
        if now < self._due:
            return
        line = f"{done:,} of {total:,} {unit} ({100 * done // total}%)"
        # The time left means nothing until there is a rate to go by.
        if done and 100_000 * done > total:
            line += f", {_duration((now - self._started) * (total - done) / done)} left"
        if sys.stderr.isatty():
            self._due = now + _REDRAW_SECONDS
            self._draw = self._draw or self._start_bar()
            self._draw(done, total, line)
        elif total >= _FEWEST_TO_LOG:
            self._due = now + _LOG_SECONDS
            print(line, file=sys.stderr, flush=True)

    def close(self) -> None:
        self._on_close.close()

    def _start_bar(self) -> Callable[[int, int, str], None]:
        # Imported here, because a short run never shows a bar.
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        bar = Progress(
            BarColumn(20),
            TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        task = bar.add_task("")
        self._on_close.enter_context(bar)
        return lambda done, total, line: bar.update(task, completed=done, total=total, description=line, refresh=True)


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
