"""Spreads out work that can come in thousands at once, such as connections that open or end."""

from collections import deque
from typing import Any

from eventlet.hubs import get_hub
from greenlet import getcurrent

_FOR_EACH_PASS = 8


class Throttle:
    """Only a few tasks get through in each pass of the event loop, so that moves are read in between."""

    def __init__(self) -> None:
        self._waiting: deque[Any] = deque()

    def wait(self) -> None:
        hub = get_hub()
        self._waiting.append(getcurrent())
        if len(self._waiting) == 1:
            hub.schedule_call_global(0, self._let_some_through)
        hub.switch()

    def _let_some_through(self) -> None:
        tasks = [self._waiting.popleft() for _ in range(min(len(self._waiting), _FOR_EACH_PASS))]
        hub = get_hub()
        for task in tasks:
            hub.schedule_call_global(0, task.switch)
        if self._waiting:
            hub.schedule_call_global(0, self._let_some_through)
