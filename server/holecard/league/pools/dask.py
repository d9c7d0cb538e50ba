"""Plays blocks on other machines, through Dask."""

import logging
import secrets
import time
from concurrent.futures import Future
from dataclasses import replace
from importlib.metadata import version
from typing import Any

from holecard.agent_files.agent_files import AgentFiles
from holecard.errors import HolecardError, quoted
from holecard.league.block import Block
from holecard.league.block_run import Outcome
from holecard.league.pools.dask_worker import play_on_worker
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import RunOptions

CONNECT_SECONDS = 15
NO_WORKER_SECONDS = 120


class DaskPool:
    def __init__(self, address: str, run_options: RunOptions, least: Isolation = Isolation.PROCESS) -> None:
        try:
            import distributed
        except ImportError:
            raise HolecardError("no_dask", "--scheduler needs Dask: install Holecard with its extra, [dask].") from None
        # Holecard reports each failure itself, in one line.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        dask: Any = distributed
        try:
            # A client that is given a malformed address hangs the interpreter's exit, and then prints a traceback.
            scheme, _ = dask.comm.parse_address(address)
            host, port = dask.comm.get_address_host_port(address)
            if scheme not in ("tcp", "tls") or not host or not 0 < port < 1 << 16:
                raise ValueError(address)
        except (ValueError, NotImplementedError, ImportError):
            raise HolecardError(
                "bad_scheduler", f"--scheduler takes an address such as tcp://HOST:8786, not {quoted(address, 80)}."
            ) from None
        try:
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise HolecardError(
                "no_scheduler", f"No Dask scheduler answers at {quoted(address, 80)}: {error}"
            ) from None
        self._tasks = self._client.get_executor(pure=False)
        self._run_options = run_options
        self._least = least
        self._league = secrets.token_hex()
        self._sent: dict[AgentFiles, Any] = {}
        self._threads = 0
        self._counted = 0.0
        self._had_workers = time.monotonic()

    def size(self) -> int:
        now = time.monotonic()
        if now - self._counted > 1:
            try:
                self._threads, self._counted = sum(self._client.nthreads().values()), now
            except Exception as error:
                raise _failure(error) from None
        if self._threads:
            self._had_workers = now
        elif now - self._had_workers > NO_WORKER_SECONDS:
            raise HolecardError("no_workers", f"The scheduler has had no worker for {NO_WORKER_SECONDS} seconds.")
        return max(self._threads, 1)

    def has_workers(self) -> bool:
        self.size()
        return bool(self._threads)

    def submit(self, block: Block) -> Future[Outcome]:
        outcome: Future[Outcome] = Future()

        def pass_on(task: Future[Outcome]) -> None:
            try:
                outcome.set_result(task.result())
            except Exception as error:
                outcome.set_exception(_failure(error))

        try:
            files = [self._files(one.agent) if isinstance(one.agent, AgentFiles) else None for one in block.seated]
            run_options = replace(self._run_options, isolation=self._least, hidden=())
            task = self._tasks.submit(play_on_worker, version("holecard"), self._league, run_options, block, *files)
            task.add_done_callback(pass_on)
        except (OSError, RuntimeError) as error:
            raise _failure(error) from None
        return outcome

    def close(self) -> None:
        self._client.close()

    def _files(self, entry: AgentFiles) -> Any:
        # A task rather than scattered data: the scheduler can run it again when the worker that held it is lost.
        if entry not in self._sent:
            files = {file: (entry.root / file).read_bytes() for file in entry.without(self._run_options.hidden).files}
            self._sent[entry] = self._client.submit(dict, list(files.items()), pure=False)
        return self._sent[entry]


def _failure(error: Exception) -> HolecardError:
    if isinstance(error, HolecardError):
        return error
    return HolecardError(
        "cluster_failed",
        f"The cluster failed ({type(error).__name__}: {str(error)[:200]}). "
        "The scheduler must stay up, and it and every worker need Holecard installed.",
    )
