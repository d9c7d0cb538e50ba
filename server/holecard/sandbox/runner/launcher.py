"""Starts agents that came as files, under the chosen isolation."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from holecard.agent_files.agent_files import AgentFiles
from holecard.errors import HolecardError, quoted
from holecard.poker.variants import MOST_PLAYERS
from holecard.sandbox import limits
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.forked_pipes import ForkedPipes, ServerKind
from holecard.sandbox.runner.isolation import Isolation, choose_isolation
from holecard.sandbox.runner.local_agent import LocalAgent
from holecard.sandbox.runner.pipes import Pipes
from holecard.sandbox.runner.spawned_pipes import SpawnedPipes
from holecard.sandbox.runner.subprocess_agent import SubprocessAgent
from holecard.sandbox.runner.time_bank import TimeBank
from holecard.sandbox.wasm.pipes import WasmPipes

_SLOW_LOAD_SECONDS = 0.05
_MOST_TEMPLATES = 4
"""That a launcher keeps while their agents are at other tables."""


@dataclass(frozen=True)
class RunOptions:
    isolation: Isolation
    hidden: tuple[Path, ...] = ()
    seconds_per_decision: float = limits.SECONDS_PER_DECISION
    patient: bool = False
    """For checks and goals: see `TimeBank`."""

    @classmethod
    def here(cls, trusted: bool = False, hidden: Iterable[Path] = ()) -> RunOptions:
        return cls(choose_isolation(trusted), tuple(Path(folder).resolve() for folder in hidden), _think_seconds())

    def bank(self) -> TimeBank:
        bank = TimeBank(self.seconds_per_decision, patient=self.patient)
        bank.seconds = bank.ceiling
        return bank


class Launcher:
    """It passes sandboxes from agent to agent, so their number depends on the seats and not on the class."""

    def __init__(self, run_options: RunOptions) -> None:
        self.run_options = run_options
        self._pipes: dict[AgentFiles, Pipes] = {}
        """From the least to the most recently used."""
        self._with_template: dict[AgentFiles, Pipes] = {}
        self._no_template: set[AgentFiles] = set()
        self._needs: dict[AgentFiles, tuple[AgentFiles, ServerKind]] = {}
        """The files that each agent may see, and its kind of server. Working them out at every table would be slow."""

    def file_agent(
        self, entry: AgentFiles, bank: TimeBank | None = None, *, pipelined: bool = False, seats: int = MOST_PLAYERS
    ) -> FileAgent:
        """Only the last `seats` that were asked for can play, each in one seat: a file needs a name for each seat."""
        if self.run_options.isolation is Isolation.TRUSTED:
            return LocalAgent(entry)
        if not (pipes := self._with_template.get(entry)):
            pipes = self._pipes.pop(entry) if entry in self._pipes else self._new_pipes(entry, seats)
            self._pipes[entry] = pipes
        pipes.prepare()
        return SubprocessAgent(entry, pipes, bank or self.run_options.bank(), pipelined=pipelined)

    def expect(self, entries: Iterable[AgentFiles]) -> None:
        """These are about to be asked for, so others' sandboxes are passed on before theirs."""
        for entry in filter(self._pipes.__contains__, entries):
            self._pipes[entry] = self._pipes.pop(entry)

    def load_for_a_pass(self, agent: FileAgent) -> str | None:
        """`agent.load()`, for one that will be loaded again. After a slow load, later ones are copies of it."""
        reason, entry = agent.load(), agent.entry
        pipes = self._with_template.get(entry) or self._pipes.get(entry)
        if reason or not (isinstance(agent, SubprocessAgent) and pipes and pipes.can_keep_template):
            return reason
        if agent.load_seconds < _SLOW_LOAD_SECONDS or pipes.has_template or entry in self._no_template:
            return None
        kept = pipes.keep_as_template()
        reason = agent.load()
        if not (kept and pipes.has_template):
            self._no_template.add(entry)
        elif entry in self._pipes and len(self._with_template) < _MOST_TEMPLATES:
            self._with_template[entry] = self._pipes.pop(entry)
        return reason

    def close(self) -> None:
        for kept in (self._pipes, self._with_template):
            while kept:
                kept.popitem()[1].close()

    def _new_pipes(self, entry: AgentFiles, seats: int) -> Pipes:
        isolation, hidden = self.run_options.isolation, self.run_options.hidden
        if entry not in self._needs:
            self._needs[entry] = entry.without(hidden), ServerKind.of(entry, isolation is Isolation.BUBBLEWRAP, hidden)
        files, kind = self._needs[entry]
        pipes: Pipes
        if isolation is Isolation.WASM:
            pipes = WasmPipes(files)
        else:
            pipes = SpawnedPipes(files) if isolation is Isolation.PROCESS else ForkedPipes(files, kind)
        alike = [other for other, theirs in self._pipes.items() if theirs.kind == pipes.kind]
        if len(alike) >= seats:
            pipes.take_over_from(self._pipes.pop(alike[0]))
        return pipes


def _think_seconds() -> float:
    text = os.environ.get("HOLECARD_THINK_MS", "").strip()
    if not text:
        return limits.SECONDS_PER_DECISION
    if not (text.isdecimal() and len(text) < 6 and 1 <= int(text) <= 60_000):
        raise HolecardError(
            "bad_time", f"HOLECARD_THINK_MS must be a whole number from 1 to 60000, not {quoted(text)}."
        )
    return int(text) / 1000
