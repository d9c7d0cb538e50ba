"""A lock that gathers the tasks which become ready in one pass of the event loop."""

import sys

from holecard.web.loop.throttle import Throttle


class BatchLock(Throttle):
    """Every task waits for the end of the pass, even if the lock is free. Then they go in order, with nothing between.

    So the first can do the work of all, and one that is alone waits for nobody. Doing one step for many rooms before
    the next step is also much faster than whole moves in turn, since the code stays in the processor's cache.
    """

    def __init__(self) -> None:
        super().__init__(tasks=sys.maxsize)

    def __enter__(self) -> None:
        self.wait()
        self._shut = True

    def __exit__(self, *_: object) -> None:
        self._shut = False
        self._schedule()
