"""The order in which the classes of one server get its workers. What waits is in each class's snapshot."""

import shutil
import tempfile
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


class Job(NamedTuple):
    since: float
    """It does not start before this time."""
    name: object
    """No two jobs of one name run at once."""
    run: Callable[[WorkerClient, str], None]
    """Takes a worker that is not started yet or is idle, and an empty folder."""


class Queue:
    """Each worker takes the job that has waited longest, from any class."""

    def __init__(self, runtime: Runtime, *, workers: int, timeout: float) -> None:
        self.sources: dict[str, Callable[[], list[Job]]] = {}
        """By room: what it has waiting."""
        self._runtime = runtime
        self._running: set[object] = set()
        self._timer: Timer | None = None
        idle = IdleWorkers(runtime, seconds=_IDLE_SECONDS, most=workers)
        self._free = [
            WorkerClient(
                runtime, messages.WORKER_MODULE, messages.Reply, timeout=timeout, idle=idle, priority=Priority.MIDDLE
            )
            for _ in range(workers)
        ]

    def start_waiting_jobs(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._free and (job := self._next()):
            if (wait := job.since - self._runtime.now()) > 0:
                self._timer = self._runtime.later(wait, self.start_waiting_jobs)
                return
            self._running.add(job.name)
            self._runtime.later(0, partial(self._run, job, self._free.pop()))

    def _next(self) -> Job | None:
        waiting = (job for source in self.sources.values() for job in source() if job.name not in self._running)
        return min(waiting, key=lambda job: job.since, default=None)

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
            self._running.discard(job.name)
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
