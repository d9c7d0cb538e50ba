"""A room's one timer for its deadlines, and the watch for times when the whole process stood still."""

from collections.abc import Callable

from holecard.rooms.runtime import Runtime, Timer

STALL_SECONDS = 2.0
_TICK_SECONDS = 0.25


class Alarm:
    """Calls `action` no later than the earliest time that it was set for.

    It may fire early, so `action` must check what is due. In return, a move that pushes a deadline back costs nothing.
    """

    def __init__(self, runtime: Runtime, action: Callable[[], None]) -> None:
        self._runtime = runtime
        self._action = action
        self._timer: Timer | None = None
        self._at = 0.0

    def set(self, at: float) -> None:
        if self._timer is None or at < self._at:
            self.cancel()
            self._at = at
            self._timer = self._runtime.later(max(at - self._runtime.now(), 0), self._fire)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def discard(self) -> None:
        """For good. Its action refers to its owner, so the two would otherwise keep each other in memory."""
        self.cancel()
        self._action = lambda: None

    def _fire(self) -> None:
        self._timer = None
        self._action()


class StallWatch:
    """Notices that the process was stopped, or that its computer slept, from a gap between its own ticks."""

    def __init__(self, runtime: Runtime, on_stall: Callable[[float], None]) -> None:
        self._runtime = runtime
        self._on_stall = on_stall
        self._last: float | None = None

    def start(self) -> None:
        if self._last is None:
            self._last = self._runtime.now()
            self._tick()

    def check(self) -> None:
        """Rooms call this before they act, because after a stall their timers may run before the next tick."""
        if self._last is not None:
            now = self._runtime.now()
            gap, self._last = now - self._last, now
            if gap > STALL_SECONDS:
                self._on_stall(gap)

    def _tick(self) -> None:
        self._runtime.later(_TICK_SECONDS, self._tick)
        self.check()
