"""The pool on which a class's worker plays a ladder."""

from collections import defaultdict
from concurrent.futures import Future, wait
from statistics import fmean

from holecard.league.block import Block
from holecard.league.block_run import Outcome
from holecard.league.pools.local import LocalPool
from holecard.sandbox.runner.launcher import RunOptions


class LadderPool:
    """It notes how long each agent takes for a turn, and ends its processes while other classes have theirs."""

    def __init__(self, run_options: RunOptions) -> None:
        self._run_options, self._pool = run_options, LocalPool(run_options)
        self._playing: set[Future[Outcome]] = set()
        self._seconds: defaultdict[str, list[float]] = defaultdict(list)

    def size(self) -> int:
        return self._pool.size()

    def submit(self, block: Block) -> Future[Outcome]:
        self._playing.add(future := self._pool.submit(block))
        future.add_done_callback(self._note)
        return future

    def close(self) -> None:
        self._pool.close()

    def stop_processes(self, seconds: float) -> bool:
        """False if its blocks do not end within that time. New processes start with the next block."""
        if wait(self._playing.copy(), seconds).not_done:
            return False
        self._pool.close()
        self._pool = LocalPool(self._run_options, self.size())
        return True

    def turn_ms(self) -> dict[str, float]:
        return {name: round(1000 * fmean(blocks), 2) for name, blocks in list(self._seconds.items()) if blocks}

    def _note(self, future: Future[Outcome]) -> None:
        self._playing.discard(future)
        if not future.cancelled() and not future.exception():
            for name, seconds in future.result().turn_seconds.items():
                self._seconds[name].append(seconds)
