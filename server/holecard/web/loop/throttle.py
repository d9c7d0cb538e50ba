"""Spreads out work that can come in thousands at once, such as connections that open or end."""

import math
from collections import deque
from time import perf_counter
from typing import Any

from eventlet.hubs import get_hub
from greenlet import getcurrent

_FOR_EACH_PASS = 8


class Throttle:
    """Only a few tasks get through in each pass of the event loop, so that moves are read in between."""

    def __init__(self, seconds: float = math.inf) -> None:
        """No more get through in a pass once those before have taken `seconds`."""
        self._seconds = seconds
        self._waiting: deque[Any] = deque()
        self._scheduled = False

    def wait(self) -> None:
        self._waiting.append(getcurrent())
        self._schedule()
        get_hub().switch()

    def _schedule(self) -> None:
        if self._waiting and not self._scheduled:
            self._scheduled = True
            get_hub().schedule_call_global(0, self._let_some_through)

    def _let_some_through(self) -> None:
        end = perf_counter() + self._seconds
        try:
            for _ in range(min(len(self._waiting), _FOR_EACH_PASS)):
                self._waiting.popleft().switch()
                if perf_counter() > end:
                    break
        finally:
            self._scheduled = False
            self._schedule()
