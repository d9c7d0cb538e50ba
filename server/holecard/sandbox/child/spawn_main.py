"""An agent's process where there is no fork: standard pipes and one thread, as on Windows."""

from __future__ import annotations

import gc
import json
import os
import queue
import shutil
import threading
from pathlib import Path
from typing import BinaryIO

from holecard.sandbox.child import loop


def main() -> None:
    gc.enable()
    requests, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    orders = json.loads(requests.readline())
    home = Path(orders["home"])
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting, home), daemon=True).start()
    os.write(answers, b"ready\n")
    try:
        loop.AgentLoop(home).play(iter(waiting.get, b""), answers)
    finally:
        os._exit(1)


def _listen(requests: BinaryIO, waiting: queue.SimpleQueue[bytes], home: Path) -> None:
    """Reads ahead of the agent, so that the end of the pipe is noticed even while the agent loops."""
    try:
        for request in requests:
            waiting.put(request)
        shutil.rmtree(home, ignore_errors=True)
    finally:
        os._exit(0)
