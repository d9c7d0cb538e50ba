"""Stops a loop in the author's code at the line where it is stuck. A browser cannot interrupt Python from outside."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType

_TOOL = 4
_JUMPS_BETWEEN_LOOKS = 500


class TooSlow(BaseException):
    """Not an `Exception`, so that the author's `except Exception` lets it through."""


class TimeLimit:
    """Before Python 3.12, which brought `sys.monitoring`, it stops nothing."""

    def __init__(self, file: str) -> None:
        self.exceeded = False
        self._file = file
        self._seconds = self._deadline = 0.0
        self._jumps = 0

    @contextmanager
    def of(self, seconds: float) -> Iterator[None]:
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        try:
            yield
        finally:
            self._deadline = 0

    def install(self) -> None:
        """In place of any earlier one."""
        if sys.version_info >= (3, 12):
            if sys.monitoring.get_tool(_TOOL) is None:
                sys.monitoring.use_tool_id(_TOOL, "holecard")
            sys.monitoring.register_callback(_TOOL, sys.monitoring.events.JUMP, self._on_jump)
            sys.monitoring.set_events(_TOOL, sys.monitoring.events.JUMP)

    def _on_jump(self, code: CodeType, _source: int, _target: int) -> object:
        if sys.version_info >= (3, 12) and code.co_filename != self._file:
            return sys.monitoring.DISABLE
        self._jumps += 1
        looks = self.exceeded or not self._jumps % _JUMPS_BETWEEN_LOOKS
        if looks and 0 < self._deadline < time.monotonic():
            self.exceeded = True
            raise TooSlow(f"It was still running after {self._seconds:g} seconds.")
        return None
