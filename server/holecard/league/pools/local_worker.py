"""A process that deals blocks, one at a time, for as long as its standard input is open.

Both ends of these pipes are Holecard's own, so they carry pickles. Agents run in other processes.
"""

import _thread
import contextlib
import os
import pickle
import queue
import signal
import threading
import time
from typing import BinaryIO

from holecard.league.block import Block
from holecard.league.block_run import play_block
from holecard.sandbox.runner.launcher import Launcher

_SECONDS_TO_CLEAN_UP = 3


def main() -> None:
    requests, outcomes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A trusted agent runs in here, and must not reach the pipes by accident.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    blocks: queue.SimpleQueue[Block | None] = queue.SimpleQueue()
    with (
        contextlib.suppress(KeyboardInterrupt, EOFError, BrokenPipeError),
        contextlib.closing(Launcher(pickle.load(requests))) as launcher,
    ):
        threading.Thread(target=_listen, args=(requests, blocks), daemon=True).start()
        while block := blocks.get():
            pickle.dump(play_block(block, launcher), outcomes)
            outcomes.flush()
    os._exit(0)


def _listen(requests: BinaryIO, blocks: queue.SimpleQueue[Block | None]) -> None:
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            blocks.put(pickle.load(requests))
    _thread.interrupt_main()
    blocks.put(None)
    time.sleep(_SECONDS_TO_CLEAN_UP)
    os._exit(1)


if __name__ == "__main__":
    main()
