"""The loop of an agent's process. Requests and answers are lines of JSON.

The first request says what to load. Each later one is `[kind, data]`: `decide` is answered with a move, `remember`
with nothing, so that the dealer need not wait, and `settle` with `{}`. A failure is answered with `fault` and `trace`;
one in `remember` also has `after`, the number of its game.
"""

from __future__ import annotations

import json
import os
import signal
import site
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

from msgspec.json import decode, encode

from holecard.arena.inside.chance import seed_globals
from holecard.arena.inside.loading import OwnModules
from holecard.arena.inside.voice import Voice
from holecard.poker.agent import PokerAgent, remembers
from holecard.poker.wire import Wire, hand_from_wire, move_to_wire, view_from_wire


class _Player:
    agent: PokerAgent

    def __init__(self, home: Path, answers: int) -> None:
        self._home = home
        self._answers = answers
        self._games_before = 0
        self.voice = sys.stdout = sys.stderr = Voice(home, lambda data: _write(1, data))

    def load(self, data: Wire) -> Wire:
        self._games_before = data["games_before"]
        modules = OwnModules(self._home, data["main"], data["files"])
        modules.take_out()
        sys.meta_path.insert(0, modules)
        sys.argv = [str(modules.main)]
        os.chdir(modules.main.parent)
        seed_globals("")
        self.agent = modules.make_agent()
        return {"remembers": remembers(self.agent)}

    def decide(self, data: Wire) -> Wire:
        view = view_from_wire(data, self.agent)
        self.voice.when = f"game {self._games_before + data['number']}"
        seed_globals(f"{data['seed']}/{len(view.actions)}")
        return move_to_wire(self.agent.decide(view))

    def remember(self, data: Wire) -> None:
        hand = hand_from_wire(data, self.agent)
        self.voice.when = f"after game {self._games_before + data['number']}"
        seed_globals(f"{data['seed']}/")
        self.agent.remember(hand)

    def settle(self, data: None) -> Wire:
        return {}

    def serve(self, kind: str, data: Any) -> None:
        try:
            answer = getattr(self, kind)(data)
        except MemoryError:
            answer = {"memory": True}
        except BaseException as error:
            message, trace = self.voice.explain(error)
            answer = {"fault": message, "trace": trace, **({"after": data["number"]} if kind == "remember" else {})}
        self.voice.end_line()
        if answer is not None:
            _write(self._answers, encode(answer) + b"\n")

    def say_where(self, _: int, frame: FrameType | None) -> None:
        _write(self._answers, encode({"stuck": ascii(self.voice.place(frame))[1:-1]}) + b"\n")


def play(home: Path, requests: Iterator[bytes], answers: int) -> None:
    player = _Player(home, answers)
    site.setquit()
    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, player.say_where)
    player.serve("load", json.loads(next(requests)))
    for line in requests:
        player.serve(*decode(line))


def warm_up() -> None:
    """Do once, in the warden, what every process would otherwise do for itself."""
    from holecard.cards import CARDS
    from holecard.poker import reading

    reading.equity(CARDS[:2], (), 1)
    reading.equity(CARDS[:2], CARDS[2:5], 1)


def _write(pipe: int, data: bytes) -> None:
    while data:
        data = data[os.write(pipe, data) :]
