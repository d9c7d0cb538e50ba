"""An agent's process in WebAssembly. Each pass starts from a copy of the memory as `prepare` left it."""

import gc
import importlib
from pathlib import Path

from holecard.sandbox.child import loop
from holecard.sandbox.child.seeding import load_numpy

_REQUESTS, _ANSWERS = 3, 4
# Agents often import these, and would each compile them again in every pass.
_AHEAD = "bisect collections copy csv dataclasses enum fractions heapq itertools math pickle statistics typing"


def prepare(home: str) -> None:
    global _agent_loop
    for name in _AHEAD.split():
        importlib.import_module(name)
    loop.make_samples()
    _agent_loop = loop.AgentLoop(Path(home))
    gc.freeze()


def add_numpy() -> None:
    load_numpy()
    gc.freeze()


def play() -> None:
    with open(_REQUESTS, "rb", closefd=False) as requests:
        _agent_loop.play(requests, _ANSWERS)


_agent_loop: loop.AgentLoop
