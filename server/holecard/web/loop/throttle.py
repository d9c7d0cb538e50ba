"""Spreads out work that can come in thousands at once, such as connections that open or end."""

import math
from collections import deque
from time import perf_counter
from typing import Any

from eventlet.hubs import get_hub
from greenlet import getcurrent


class Throttle:
    """Only a few tasks get through in each pass of the event loop, so that moves are read in between."""

    def __init__(self, tasks: int = 8, seconds: float = math.inf) -> None:
        """No more get through in a pass once there have been so many `tasks`, or they have taken `seconds`."""
        self._tasks, self._seconds = tasks, seconds
        self._waiting: deque[Any] = deque()
        self._scheduled = False
        self._shut = False

    def wait(self) -> None:
        self._waiting.append(task := getcurrent())
        self._schedule()
        try:
            get_hub().switch()
        except BaseException:
            self._waiting.remove(task)
            raise

    def _schedule(self) -> None:
        if self._waiting and not (self._scheduled or self._shut):
            self._scheduled = True
            get_hub().schedule_call_global(0, self._let_some_through)

    def _let_some_through(self) -> None:
        end = perf_counter() + self._seconds
        try:
            # One that comes back for more waits for the next pass.
            for _ in range(min(len(self._waiting), self._tasks)):
                self._waiting.popleft().switch()
                if self._shut or not self._waiting or perf_counter() > end:
                    break
        finally:
            self._scheduled = False
            self._schedule()
