"""The order in which the classes of one server get its workers. What waits is in each class's stored state."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from holecard.errors import HolecardError
from holecard.rooms.classroom import messages
from holecard.rooms.log import log_event
from holecard.rooms.runtime import Priority, Runtime, Timer
from holecard.rooms.store import StoreFailed
from holecard.rooms.worker_client import IdleWorkers, WorkerClient, WorkerLost

_IDLE_SECONDS = 60
_SLOW_SECONDS = 15
_TURN_SECONDS = 45
_LONGEST_PAUSE_SECONDS = 600
MOST_TRIES = 5
"""After about half a minute, whatever waits for a job that the server keeps losing goes on without it."""


def pause_after(losses: int) -> float:
    """Before a job that the server could not finish is tried again. It grows, in case the job's file is the cause."""
    return min(2.0 ** min(losses, 10) - 2, _LONGEST_PAUSE_SECONDS)


class JobWorker(WorkerClient):
    scratch: str
    """An empty folder, for the job that it has now."""


class Job(NamedTuple):
    since: float
    """It does not start before this time."""
    name: object
    """No two of a class's jobs with one name run at once."""
    run: Callable[[JobWorker], None]
    """Takes a worker that is not started yet or is idle. If it raises an error, it is tried again."""
    can_wait: bool = False
    """It goes after every job that cannot."""


class Queue:
    """The classes take turns, and each gives the job of its own that has waited longest."""

    def __init__(self, runtime: Runtime, *, at_once: int, places: int, timeout: float, priority: Priority) -> None:
        """A job that proves slow no longer counts among those `at_once`, so the next starts, if a place is free."""
        self.sources: dict[str, Callable[[], list[Job]]] = {}
        """By room: what it has waiting."""
        self._runtime = runtime
        self._at_once, self._places, self._most_for_a_class = at_once, places, max(at_once, places - at_once)
        self._running: dict[tuple[str, object], float] = {}
        """By room and name: when the job got its place."""
        self._paused: set[tuple[str, object]] = set()
        """These have given up their places, and keep their workers."""
        self._lost: dict[tuple[str, object], tuple[int, float]] = {}
        """Its losses, and when to try again."""
        self._served_at: dict[str, float] = {}
        self._timer: Timer | None = None
        self._free: list[JobWorker] = []
        idle = IdleWorkers(runtime, seconds=_IDLE_SECONDS, most=at_once)
        self._new_worker = partial(
            JobWorker, runtime, messages.WORKER_MODULE, messages.Reply, timeout=timeout, idle=idle, priority=priority
        )

    def start_waiting_jobs(self) -> None:
        if self._timer:
            self._timer.cancel()
        while len(self._running) < self._places and (found := self._next(now := self._runtime.now())):
            code, job = found
            latest = sorted(self._running.values())[-self._at_once :]
            start = max(self._due(code, job), latest[0] + _SLOW_SECONDS if len(latest) == self._at_once else 0)
            if start > now:
                self._timer = self._runtime.later(start - now, self.start_waiting_jobs)
                return
            self._served_at = {one: at for one, at in self._served_at.items() if one in self.sources} | {code: now}
            self._running[code, job.name] = now
            if (code, job.name) in self._paused:
                self._paused.remove((code, job.name))
            else:
                worker = self._free.pop() if self._free else self._new_worker()
                self._runtime.later(0, partial(self._run, code, job, worker))

    def may_go_on(self, code: str, name: object, *, idle: bool) -> bool:
        """For a long job to ask now and then. Once its turn is over and it is `idle`, another class gets its place."""
        if (code, name) in self._paused:
            return False
        now = self._runtime.now()
        if len(self._running) < self._places or now < self._running[code, name] + _TURN_SECONDS:
            return True
        if not (found := self._next(now)) or self._due(*found) > now:
            return True
        if idle:
            del self._running[code, name]
            self._paused.add((code, name))
            self._served_at[code] = now
            log_event("job_paused", room=code)
            self.start_waiting_jobs()
        return False

    def losses(self, code: str, name: object) -> int:
        """How often in a row the server could not finish this job."""
        return self._lost.get((code, name), (0, 0))[0]

    def _due(self, code: str, job: Job) -> float:
        return self._lost.get((code, job.name), (0, job.since))[1]

    def _next(self, now: float) -> tuple[str, Job] | None:
        def turn(found: tuple[str, Job]) -> tuple[float, ...]:
            code, job = found
            return max(self._due(code, job), now), job.can_wait, self._served_at.get(code, 0), job.since

        busy = Counter(code for code, _ in self._running)
        sources = [(code, source) for code, source in self.sources.items() if busy[code] < self._most_for_a_class]
        waiting = ((code, job) for code, source in sources for job in source() if (code, job.name) not in self._running)
        return min(waiting, key=turn, default=None)

    def _run(self, code: str, job: Job, worker: JobWorker) -> None:
        losses = self.losses(code, job.name) + 1
        try:
            worker.scratch = tempfile.mkdtemp(prefix="holecard-")
            try:
                job.run(worker)
            finally:
                self._runtime.offload(partial(shutil.rmtree, worker.scratch, ignore_errors=True))
            losses = 0
        except (WorkerLost, HolecardError, StoreFailed, OSError) as error:
            # The result was not stored, so the job is still in its class's state.
            log_event("job_postponed", room=code, reason=str(error))
        finally:
            self._lost.pop((code, job.name), None)
            if losses and code in self.sources:
                self._lost[code, job.name] = losses, self._runtime.now() + pause_after(losses)
            worker.stop_when_idle()
            self._running.pop((code, job.name), None)
            self._paused.discard((code, job.name))
            self._free.append(worker)
            self.start_waiting_jobs()
