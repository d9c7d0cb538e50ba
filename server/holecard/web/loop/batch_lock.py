"""A lock that gathers the tasks which become ready in one pass of the event loop."""

from collections import deque
from typing import Any

from eventlet.hubs import get_hub
from greenlet import getcurrent


class BatchLock:
    """Every task waits for the end of the pass, even if the lock is free. Then they go in order, with nothing between.

    So the first can do the work of all, and one that is alone waits for nobody. Doing one step for many rooms before
    the next step is also much faster than whole moves in turn, since the code stays in the processor's cache.
    """

    def __init__(self) -> None:
        self._hub = get_hub()
        self._waiting: deque[Any] = deque()
        self._held = False
        self._scheduled = False

    def __enter__(self) -> None:
        task = getcurrent()
        self._waiting.append(task)
        self._schedule()
        try:
            self._hub.switch()
        except BaseException:
            self._waiting.remove(task)
            raise
        self._held = True

    def __exit__(self, *_: object) -> None:
        self._held = False
        if self._waiting:
            self._schedule()

    def _schedule(self) -> None:
        if not (self._scheduled or self._held):
            self._scheduled = True
            self._hub.schedule_call_global(0, self._let_through)

    def _let_through(self) -> None:
        try:
            # One that comes back for more waits for the next pass.
            for _ in range(len(self._waiting)):
                if self._waiting and not self._held:
                    self._waiting.popleft().switch()
        finally:
            self._scheduled = False
            if self._waiting:
                self._schedule()
