"""Timers, locks and threads for the tasks that share the event loop."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import eventlet
from eventlet import hubs, tpool
from eventlet.semaphore import Semaphore

from holecard.rooms.log import log
from holecard.rooms.runtime import Priority, Timer, Worker
from holecard.web.loop.workers import WorkerProcess

T = TypeVar("T")


def offload(call: Callable[[], T]) -> T:
    return cast(T, tpool.execute(call))


def call_later(seconds: float, action: Callable[[], None]) -> Timer:
    """Cheaper than a task, for an action that never waits."""
    return cast(Timer, hubs.get_hub().schedule_call_global(seconds, action))


def _run_and_log_faults(action: Callable[[], None]) -> None:
    try:
        action()
    except Exception:
        log.exception("fault in a background task")


class Loop:
    """The parts of a `Runtime` that do not touch the network."""

    now = staticmethod(time.time)
    offload = staticmethod(offload)
    sleep = staticmethod(eventlet.sleep)
    lock = staticmethod(Semaphore)

    def later(self, seconds: float, action: Callable[[], None]) -> Timer:
        return call_later(seconds, partial(eventlet.spawn_n, _run_and_log_faults, action))

    def worker(self, module: str, priority: Priority = Priority.HIGH) -> Worker:
        return WorkerProcess(module, priority)
