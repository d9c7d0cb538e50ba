"""The order in which the classes of one server get its workers. What waits is in each class's snapshot."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from holecard.errors import HolecardError
from holecard.rooms.classroom import messages
from holecard.rooms.log import log_event
from holecard.rooms.runtime import Priority, Runtime, Timer
from holecard.rooms.store import StoreFailed
from holecard.rooms.worker_client import IdleWorkers, WorkerClient

_IDLE_SECONDS = 60
_RETRY_SECONDS = 2
_SLOW_SECONDS = 15
_LONGEST_PAUSE_SECONDS = 600
MOST_TRIES = 5
"""After about half a minute, whatever waits for a job that the server keeps losing goes on without it."""


def pause_after(losses: int) -> float:
    """Before a job that the server could not finish is tried again. It grows, in case the job's file is the cause."""
    return min(2.0 ** min(losses, 10) - 2, _LONGEST_PAUSE_SECONDS)


class Job(NamedTuple):
    since: float
    """It does not start before this time."""
    name: object
    """No two jobs of one name run at once."""
    run: Callable[[WorkerClient, str], None]
    """Takes a worker that is not started yet or is idle, and an empty folder."""
    can_wait: bool = False
    """It goes after every job that cannot."""


class Queue:
    """The classes take turns, and each gives the job of its own that has waited longest."""

    def __init__(self, runtime: Runtime, *, at_once: int, workers: int, timeout: float, priority: Priority) -> None:
        """A job that proves slow no longer counts among those `at_once`, so the next starts beside it."""
        self.sources: dict[str, Callable[[], list[Job]]] = {}
        """By room: what it has waiting."""
        self._runtime = runtime
        self._at_once, self._most_for_a_class = at_once, max(at_once, workers - at_once)
        self._running: dict[object, tuple[str, float]] = {}
        """By name: the job's room, and when it began."""
        self._served_at: dict[str, float] = {}
        self._timer: Timer | None = None
        idle = IdleWorkers(runtime, seconds=_IDLE_SECONDS, most=at_once)
        self._free = [
            WorkerClient(runtime, messages.WORKER_MODULE, messages.Reply, timeout=timeout, idle=idle, priority=priority)
            for _ in range(workers)
        ]

    def start_waiting_jobs(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._free and (found := self._next(now := self._runtime.now())):
            code, job = found
            latest = sorted(began for _, began in self._running.values())[-self._at_once :]
            start = max(job.since, latest[0] + _SLOW_SECONDS if len(latest) == self._at_once else 0)
            if start > now:
                self._timer = self._runtime.later(start - now, self.start_waiting_jobs)
                return
            self._served_at = {one: at for one, at in self._served_at.items() if one in self.sources} | {code: now}
            self._running[job.name] = code, now
            self._runtime.later(0, partial(self._run, job, self._free.pop()))

    def _next(self, now: float) -> tuple[str, Job] | None:
        def turn(found: tuple[str, Job]) -> tuple[float, ...]:
            code, job = found
            return max(job.since, now), job.can_wait, self._served_at.get(code, 0), job.since

        busy = Counter(code for code, _ in self._running.values())
        sources = [(code, source) for code, source in self.sources.items() if busy[code] < self._most_for_a_class]
        waiting = ((code, job) for code, source in sources for job in source() if job.name not in self._running)
        return min(waiting, key=turn, default=None)

    def _run(self, job: Job, worker: WorkerClient) -> None:
        pause = _RETRY_SECONDS
        try:
            with self._scratch() as folder:
                job.run(worker, folder)
            pause = 0
        except (HolecardError, StoreFailed, OSError) as error:
            # The result was not stored, so the job is still in its class's snapshot.
            log_event("job_postponed", reason=str(error))
        finally:
            worker.stop_when_idle()
            self._runtime.sleep(pause)
            del self._running[job.name]
            self._free.append(worker)
            self.start_waiting_jobs()

    @contextmanager
    def _scratch(self) -> Iterator[str]:
        """The worker deletes it too, since either process may be killed."""
        folder = tempfile.mkdtemp(prefix="holecard-")
        try:
            yield folder
        finally:
            self._runtime.offload(partial(shutil.rmtree, folder, ignore_errors=True))
