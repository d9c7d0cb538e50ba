"""The loop of an agent's process. Requests and answers are lines, mostly of JSON.

The first, LOAD, has the number of earlier games, the main file as an earlier process `compiled` it, if one has, and
the description of what to load. `library`, before its answer, asks for more time. After that, DECIDE is answered with a
move, REMEMBER with nothing, so that the dealer need not wait, and SETTLE with `{}`. DECIDE_MANY_TIMES is answered with
the `chances` of each move. A failure is answered with `fault` and `trace`; one in REMEMBER also has `after`, the number
of its game. BECOME_TEMPLATE is not answered: see fork_server/template.py.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import json
import os
import site
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FrameType

from msgspec.json import encode

from holecard.cards import CARDS
from holecard.poker.agent import PokerAgent, remembers
from holecard.poker.mixed import ask_many_times
from holecard.poker.moves import FOLD, STAY
from holecard.poker.odds import equity
from holecard.poker.seat import ask, tell
from holecard.poker.wire import move_to_wire
from holecard.sandbox.child.libraries import RoomForLibraries
from holecard.sandbox.child.loading import OwnModules, code_of, make_agent, packed_code
from holecard.sandbox.child.messages import DECIDE, DECIDE_MANY_TIMES, LOAD, REMEMBER, SETTLE, Unpacker
from holecard.sandbox.child.output import Output
from holecard.sandbox.child.seeding import seed_for_loading, seed_globals

BECOME_TEMPLATE = b"T\n"

_STAYS, _FOLDS = b'{"move":"stay"}\n', b'{"move":"fold"}\n'


class AgentLoop:
    agent: PokerAgent

    def __init__(self, home: Path) -> None:
        self._home = home
        self._answers = -1
        self._description = b""
        self._loaded = False
        self._games_before = 0
        self._unpack = Unpacker()
        self._setup: object = None
        self._remembering = 0
        self.output = sys.stdout = sys.stderr = Output(home, lambda data: _write(1, data))
        site.setquit()
        os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), str(home)))

    def play(self, requests: Iterator[bytes], answers: int) -> bool:
        """Answer requests until they end. Returns True if the last was BECOME_TEMPLATE."""
        self._answers = answers
        # The enums of `signal` itself would cost a fork 25 page faults.
        if hasattr(_signal, "SIGUSR1"):
            _signal.signal(_signal.SIGUSR1, self.say_where)
        actions: dict[bytes, Callable[[bytes], bytes]] = {
            LOAD: self.load,
            DECIDE: self.decide,
            DECIDE_MANY_TIMES: self.decide_many_times,
            REMEMBER: self.remember,
            SETTLE: lambda _: b"{}\n",
        }
        # The other seats leave the processor's caches cold, so a turn makes few calls. That saves a league about 5%.
        for line in requests:
            if line == BECOME_TEMPLATE:
                return True
            try:
                answer = actions[line[:1]](line)
            except MemoryError:
                answer = _line({"memory": True})
            except BaseException as error:
                message, trace = self.output.explain(error)
                after = self._remembering if line.startswith(REMEMBER) else None
                answer = _line({"fault": message, "trace": trace, "after": after})
            if self.output.mid_line:
                self.output.end_line()
            while answer:
                answer = answer[os.write(answers, answer) :]
        return False

    def prepare(self, description: bytes) -> None:
        """The part of loading that reads none of the agent's files, which a fork server can do for all its forks."""
        if description != self._description:
            main, files, encodings, self._uses_numpy = json.loads(description)
            self._modules = OwnModules(self._home, main, files, encodings)
            self._main = self._modules.empty_main()
            self._finders = self._modules, RoomForLibraries(self._ask_for_time)
            self._description = description

    def load(self, line: bytes) -> bytes:
        games_before, known, description = line[1:].split(b" ", 2)
        self._games_before, compiled = int(games_before), b""
        if not self._loaded:
            self.prepare(description)
            code = code_of(self._main, bytes.fromhex(known.decode()))
            compiled = b"" if known else packed_code(code)
            self._make_agent(code)
            self._loaded = True
        return _line({"remembers": remembers(self.agent), "compiled": compiled})

    def _make_agent(self, code: CodeType) -> None:
        seed_for_loading(self._uses_numpy)
        if not sys.modules.keys().isdisjoint(self._modules.names):
            self._modules.take_out()
        sys.meta_path[:0] = self._finders
        sys.argv = [self._modules.main]
        os.chdir(self._modules.folder)
        self.agent = make_agent(self._main, code)

    def _ask_for_time(self) -> None:
        if not self._loaded:
            _write(self._answers, b'{"library":true}\n')

    def decide(self, line: bytes) -> bytes:
        unpack = self._unpack
        view = unpack.view(line)
        if unpack.setup is not self._setup:
            self._setup = unpack.setup
            self.output.when = f"game {self._games_before + unpack.setup.number}"
        if self._modules.use_global_random:
            seed_globals(f"{unpack.seed}/{len(view.actions)}")
        move = ask(self.agent, view, unpack.seed)
        return _STAYS if move is STAY else _FOLDS if move is FOLD else _line(move_to_wire(move))

    def decide_many_times(self, line: bytes) -> bytes:
        view = self._unpack.view(line)
        self.output.when = "scoring"
        seed_globals(self._unpack.seed)
        chances, steady, stated = ask_many_times(self.agent, view, self._unpack.seed)
        return _line({"chances": list(chances.items()), "steady": steady, "stated": stated})

    def remember(self, line: bytes) -> bytes:
        hand = self._unpack.hand(line)
        self._remembering = hand.number
        self.output.when = f"after game {self._games_before + hand.number}"
        if self._modules.use_global_random:
            seed_globals(f"{self._unpack.seed}/")
        tell(self.agent, hand, self._unpack.seed)
        return b""

    def say_where(self, _: int, frame: FrameType | None) -> None:
        _write(self._answers, _line({"stuck": ascii(self.output.place(frame))[1:-1]}))


def make_samples() -> None:
    """The deals that `equity` samples at a table of six. Each street's would take a fresh process about 4 ms."""
    for board in (0, 3, 4, 5):
        for opponents in range(1, 6):
            equity(CARDS[:2], CARDS[2 : 2 + board], opponents)


def _line(answer: object) -> bytes:
    return encode(answer) + b"\n"


def _write(pipe: int, data: bytes) -> None:
    while data:
        data = data[os.write(pipe, data) :]
