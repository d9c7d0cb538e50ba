"""Where guests' agents run, and on what terms."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from holecard.arena import limits
from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.runner.file_agent import FileAgent
from holecard.arena.runner.isolation import Isolation, choose_isolation
from holecard.arena.runner.local_agent import LocalAgent
from holecard.arena.runner.pipes import Pipes
from holecard.arena.runner.spawned_pipes import SpawnedPipes
from holecard.arena.runner.subprocess_agent import SubprocessAgent
from holecard.arena.runner.time_bank import TimeBank
from holecard.errors import HolecardError, quoted
from holecard.poker.engine.dealer import MOST_PLAYERS

_LINKS_ON_A_MACHINE = 128
"""An idle link holds a warden, which is a whole Python."""


@dataclass(frozen=True)
class RunOptions:
    isolation: Isolation
    hidden: tuple[Path, ...] = ()
    seconds_per_decision: float = limits.SECONDS_PER_DECISION

    @classmethod
    def here(cls, trusted: bool = False, hidden: Iterable[Path] = ()) -> RunOptions:
        return cls(choose_isolation(trusted), tuple(Path(folder).resolve() for folder in hidden), _think_seconds())

    def bank(self) -> TimeBank:
        bank = TimeBank(self.seconds_per_decision)
        bank.seconds = bank.ceiling
        return bank


class Launcher:
    """Keeps links between tables, since a warden that is there already starts a process much sooner."""

    def __init__(self, run_options: RunOptions, launchers_on_this_machine: int = 1) -> None:
        self.run_options = run_options
        self._most_links = max(_LINKS_ON_A_MACHINE // launchers_on_this_machine, MOST_PLAYERS)
        self._links: dict[AgentFiles, Pipes] = {}

    def file_agent(self, entry: AgentFiles, bank: TimeBank | None = None, *, hurried: bool = False) -> FileAgent:
        """An entry has one guest at a time, so two seats for one file need two names."""
        if self.run_options.isolation is Isolation.TRUSTED:
            return LocalAgent(entry)
        pipes = self._links.pop(entry) if entry in self._links else self._pipes(entry.without(self.run_options.hidden))
        self._links[entry] = pipes
        if len(self._links) > self._most_links:
            self._links.pop(next(iter(self._links))).close()
        pipes.prepare()
        return SubprocessAgent(entry, pipes, bank or self.run_options.bank(), hurried=hurried)

    def close(self) -> None:
        while self._links:
            self._links.popitem()[1].close()

    def _pipes(self, entry: AgentFiles) -> Pipes:
        if self.run_options.isolation is Isolation.PROCESS:
            return SpawnedPipes(entry)
        from holecard.arena.runner.forked_pipes import ForkedPipes

        return ForkedPipes(entry, self.run_options.isolation is Isolation.BUBBLEWRAP, self.run_options.hidden)


def _think_seconds() -> float:
    text = os.environ.get("HOLECARD_THINK_MS", "").strip()
    if not text:
        return limits.SECONDS_PER_DECISION
    if not (text.isdecimal() and len(text) < 6 and 1 <= int(text) <= 60_000):
        raise HolecardError(
            "bad_time", f"HOLECARD_THINK_MS must be a whole number from 1 to 60000, not {quoted(text)}."
        )
    return int(text) / 1000
