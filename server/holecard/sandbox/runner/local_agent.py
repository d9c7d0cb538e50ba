"""An agent file that runs in this process: fast, open to a debugger, and unguarded."""

import io
import os
import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TypeVar

from holecard.agent_files.agent_files import AgentFiles
from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent, remembers
from holecard.poker.faults import as_move, describe
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.mixed import ask_many_times
from holecard.poker.moves import Answers, Move
from holecard.poker.seat import ask, seed_of, tell
from holecard.sandbox.child.loading import OwnModules, make_agent
from holecard.sandbox.child.output import Output
from holecard.sandbox.child.seeding import seed_for_loading, seed_globals
from holecard.sandbox.runner.file_agent import Failure, FileAgent
from holecard.text import printable

_Result = TypeVar("_Result")
_BREAKPOINT = re.compile(rb"^[^#\n]*\b(breakpoint|set_trace)\(", re.MULTILINE)


class LocalAgent(FileAgent):
    """For the length of each call the agent has its own modules, folder and output, as it would in a process."""

    def __init__(self, entry: AgentFiles) -> None:
        super().__init__(entry)
        self._agent = PokerAgent()
        self._finder = OwnModules(entry.root, entry.main, entry.files, entry.encodings)
        self._own: dict[str, ModuleType] = {}
        self._output = Output(entry.root, self._keep_print)
        sources = (entry.root / file for file in entry.files if file.endswith(".py"))
        self._wants_terminal = any(_BREAKPOINT.search(source.read_bytes()) for source in sources)

    def remember(self, hand: Hand) -> None:
        if self.remembers:
            when = f"after game {self.games_before + hand.number}"
            seed = self._seed("")
            try:
                self._call(when, lambda: tell(self._agent, hand, seed))
            except Failure as failure:
                raise self._note_fault(failure, when) from None

    def unload(self) -> None:
        self._agent, self._own = PokerAgent(), {}

    def _load(self) -> None:
        seed_for_loading(self.entry.uses_numpy)
        self._agent = self._call("loading", lambda: make_agent(self._finder.empty_main()))
        self.remembers = remembers(self._agent)

    def _decide(self, view: View) -> Move:
        seed = self._seed(len(view.actions))
        return self._call(f"game {self.games_before + view.number}", lambda: as_move(ask(self._agent, view, seed)))

    def _ask_many_times(self, view: View, seed: str) -> Answers:
        seed_globals(seed)
        return self._call("scoring", lambda: ask_many_times(self._agent, view, seed))

    def _keep_print(self, data: bytes) -> None:
        self.agent_log.keep(data)

    def _seed(self, moment: int | str) -> str:
        seed = seed_of(self)
        if self._finder.use_global_random:
            seed_globals(f"{seed}/{moment}")
        return seed

    def _call(self, when: str, action: Callable[[], _Result]) -> _Result:
        modules, streams, folder = sys.modules, (sys.stdin, sys.stdout, sys.stderr), os.getcwd()  # noqa: PTH109
        displaced = self._finder.take_out() if any(name in modules for name in self._finder.names) else {}
        modules.update(self._own)
        own_main = modules["__main__"]
        modules["__main__"] = self._own.get(self._finder.main_name, own_main)
        count = len(modules)
        sys.meta_path.insert(0, self._finder)
        self._output.when = when
        if not self._wants_terminal:
            sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._output, self._output
        try:
            os.chdir(self._finder.folder)
            return action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise Failure(*self._output.explain(error)) from None
        finally:
            self._output.end_line()
            os.chdir(folder)
            modules["__main__"] = own_main
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.meta_path.remove(self._finder)
            if len(modules) == count:
                for name in self._own:
                    modules.pop(name, None)
            else:
                self._own = self._finder.take_out()
            modules.update(displaced)


def load_here(entry: AgentFiles) -> PokerAgent:
    """Load the one agent that this process will run, and move into its folder. Prints and a debugger work as usual."""
    modules = OwnModules(entry.root.resolve(), entry.main, entry.files, entry.encodings)
    modules.take_out()
    sys.meta_path.insert(0, modules)
    os.chdir(modules.folder)
    seed_for_loading(entry.uses_numpy)
    try:
        return make_agent(modules.empty_main())
    except (Exception, SystemExit) as error:
        raise HolecardError("bad_agent", printable(f"{entry.file}: {describe(error)}")) from None
