"""Progress on standard error, for runs that turn out to be long."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 5.0


@contextmanager
def progress(total: int, unit: str = "games", *, hidden: bool = False) -> Iterator[Callable[[int], None]]:
    """Yields a function to call, as often as is handy, with the number done so far.

    A terminal gets one line that is redrawn and finally wiped. A file or a pipe gets a line every few seconds.
    """
    stream = sys.stderr
    redraw = stream.isatty()
    started = monotonic()
    due = float("inf") if hidden else started + _QUIET_SECONDS
    drawn = 0

    def reach(done: int) -> None:
        nonlocal due, drawn
        if (now := monotonic()) < due:
            return
        due = now + (_REDRAW_SECONDS if redraw else _LOG_SECONDS)
        line = f"{done:,} of {total:,} {unit} ({100 * done // total}%)"
        # The time left means nothing until there is a rate to go by.
        if done and 100_000 * done > total:
            line += f", {_duration((now - started) * (total - done) / done)} left"
        if redraw:
            line = f"[{'#' * (20 * done // total):<20}] {line}".ljust(drawn)[: shutil.get_terminal_size().columns - 1]
            drawn = len(line)
        stream.write(f"\r{line}" if redraw else f"{line}\n")
        stream.flush()

    try:
        yield reach
    finally:
        if drawn:
            stream.write(f"\r{' ' * drawn}\r")
            stream.flush()


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
