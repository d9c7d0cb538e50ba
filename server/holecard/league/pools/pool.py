"""What a league needs of a pool, and the simplest pool."""

from concurrent.futures import Future
from typing import Protocol

from holecard.league.block import Block
from holecard.league.block_run import Outcome, play_block
from holecard.sandbox.runner.launcher import Launcher, RunOptions


class Pool(Protocol):
    def size(self) -> int:
        """How many blocks can be played at once, just now."""

    def submit(self, block: Block) -> Future[Outcome]: ...

    def close(self) -> None: ...


class InlinePool:
    """Deals each block in this process, as soon as it is submitted."""

    def __init__(self, run_options: RunOptions) -> None:
        self._launcher = Launcher(run_options)

    def size(self) -> int:
        return 1

    def submit(self, block: Block) -> Future[Outcome]:
        outcome: Future[Outcome] = Future()
        outcome.set_result(play_block(block, self._launcher))
        return outcome

    def close(self) -> None:
        self._launcher.close()
