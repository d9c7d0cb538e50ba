"""Plays blocks on this machine, in a worker process for each core."""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from holecard.errors import HolecardError
from holecard.league.block import Block
from holecard.league.block_run import Outcome
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import RunOptions
from holecard.sandbox.runner.streams import start_with_pipes

_SECONDS_TO_STOP = 5
_WASM_SEAT_MB = 350
"""benchmarks/sandboxes.py measures it."""


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _default_jobs(isolation: Isolation, seats: int) -> int:
    """One for each core, unless their processes of Deno would not fit into the free memory."""
    if isolation is not Isolation.WASM:
        return _cores()
    import psutil

    return max(1, min(_cores(), (psutil.virtual_memory().available >> 20) // (seats * _WASM_SEAT_MB)))


class LocalPool:
    """Not `multiprocessing`, whose workers cannot be stopped in mid-task and outlive a parent that is killed."""

    def __init__(self, run_options: RunOptions, jobs: int | None = None, seats: int = 6) -> None:
        self._run_options = run_options
        self._jobs = jobs or _default_jobs(run_options.isolation, seats)
        self._threads = ThreadPoolExecutor(self._jobs)
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
        self._workers: list[subprocess.Popen[bytes]] = []
        self._starting = threading.Lock()
        self._closed = False

    def size(self) -> int:
        return self._jobs

    def submit(self, block: Block) -> Future[Outcome]:
        return self._threads.submit(self._play, block)

    def close(self) -> None:
        with self._starting:
            self._closed = True
        for worker in self._workers:
            with contextlib.suppress(OSError):
                assert worker.stdin
                worker.stdin.close()
        for worker in self._workers:
            with contextlib.suppress(subprocess.TimeoutExpired):
                worker.wait(_SECONDS_TO_STOP)
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.wait()
            assert worker.stdout
            worker.stdout.close()

    def _play(self, block: Block) -> Outcome:
        for _ in range(2):
            with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
                worker = self._worker()
                _send(worker, block)
                assert worker.stdout
                outcome: Outcome = pickle.load(worker.stdout)
                self._idle.put(worker)
                return outcome
        names = ", ".join(one.name for one in block.seated if not isinstance(one.agent, str))
        raise HolecardError(
            "worker_lost", f"The process that dealt to {names} ended, twice. With --trusted, an agent can do that."
        )

    def _worker(self) -> subprocess.Popen[bytes]:
        with contextlib.suppress(queue.Empty):
            return self._idle.get_nowait()
        with self._starting:
            if self._closed:
                raise EOFError
            # -P, since the current folder may be the class's, with somebody's random.py in it.
            command = [sys.executable, "-P", "-m", "holecard.league.pools.local_worker"]
            worker = start_with_pipes(command, stderr=None, env={**os.environ, "PYTHONHASHSEED": "0"})
            self._pin(worker)
            self._workers.append(worker)
            _send(worker, self._run_options)
        return worker

    def _pin(self, worker: subprocess.Popen[bytes]) -> None:
        """Keep a worker, and so its agents, on one core: only one of them runs at a time anyway.

        It halves the CPU time of a league, which otherwise goes on waking other cores. With cores to spare it is not
        done, since another league might pick the same ones.
        """
        if hasattr(os, "sched_setaffinity") and self._jobs == _cores():
            with contextlib.suppress(OSError):
                os.sched_setaffinity(worker.pid, [sorted(os.sched_getaffinity(0))[len(self._workers) % self._jobs]])


def _send(worker: subprocess.Popen[bytes], request: RunOptions | Block) -> None:
    assert worker.stdin
    pickle.dump(request, worker.stdin)
    worker.stdin.flush()
