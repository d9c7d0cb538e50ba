"""Tasks that are kept for short jobs, so that a job runs on a shallow stack that was in use a moment ago."""

from collections import deque
from collections.abc import Callable
from typing import Any

from eventlet.hubs import get_hub
from greenlet import getcurrent, greenlet

_MOST_KEPT = 200
_jobs: deque[Callable[[], None]] = deque()
_idle: list[Any] = []


def run_in_spare_task(job: Callable[[], None]) -> None:
    """After the event loop's reads, which would push Python's code out of the processor's cache between jobs."""
    if not _jobs:
        get_hub().schedule_call_global(0, _start_jobs)
    _jobs.append(job)


def _start_jobs() -> None:
    while _jobs:
        (_idle.pop() if _idle else greenlet(_work)).switch()


def _work() -> None:
    task, loop = getcurrent(), get_hub().greenlet
    while True:
        _jobs.popleft()()
        if len(_idle) >= _MOST_KEPT:
            return
        _idle.append(task)
        loop.switch()
