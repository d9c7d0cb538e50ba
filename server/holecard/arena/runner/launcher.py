"""Where guests' agents run, and on what terms."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from holecard.arena import limits
from holecard.arena.files.agent_files import Entry
from holecard.arena.runner.file_agent import Guest
from holecard.arena.runner.isolation import Isolation, choose_isolation
from holecard.arena.runner.local_agent import TrustedGuest
from holecard.arena.runner.pipes import Link
from holecard.arena.runner.spawned_pipes import SpawnedLink
from holecard.arena.runner.subprocess_agent import IsolatedGuest
from holecard.arena.runner.time_bank import Bank
from holecard.errors import HolecardError, quoted
from holecard.poker.engine.dealer import MOST_PLAYERS

_LINKS_ON_A_MACHINE = 128
"""An idle link holds a warden, which is a whole Python."""


@dataclass(frozen=True)
class Terms:
    isolation: Isolation
    hidden: tuple[Path, ...] = ()
    seconds_per_decision: float = limits.SECONDS_PER_DECISION

    @classmethod
    def here(cls, trusted: bool = False, hidden: Iterable[Path] = ()) -> Terms:
        return cls(choose_isolation(trusted), tuple(Path(folder).resolve() for folder in hidden), _think_seconds())

    def bank(self) -> Bank:
        bank = Bank(self.seconds_per_decision)
        bank.seconds = bank.ceiling
        return bank


class Venue:
    """Keeps links between tables, since a warden that is there already starts a process much sooner."""

    def __init__(self, terms: Terms, venues_on_this_machine: int = 1) -> None:
        self.terms = terms
        self._most_links = max(_LINKS_ON_A_MACHINE // venues_on_this_machine, MOST_PLAYERS)
        self._links: dict[Entry, Link] = {}

    def guest(self, entry: Entry, bank: Bank | None = None, *, hurried: bool = False) -> Guest:
        """An entry has one guest at a time, so two seats for one file need two names."""
        if self.terms.isolation is Isolation.TRUSTED:
            return TrustedGuest(entry)
        link = self._links.pop(entry) if entry in self._links else self._link(entry.without(self.terms.hidden))
        self._links[entry] = link
        if len(self._links) > self._most_links:
            self._links.pop(next(iter(self._links))).close()
        link.prepare()
        return IsolatedGuest(entry, link, bank or self.terms.bank(), hurried=hurried)

    def close(self) -> None:
        while self._links:
            self._links.popitem()[1].close()

    def _link(self, entry: Entry) -> Link:
        if self.terms.isolation is Isolation.PROCESS:
            return SpawnedLink(entry)
        from holecard.arena.runner.forked_pipes import ForkedLink

        return ForkedLink(entry, self.terms.isolation is Isolation.BUBBLEWRAP, self.terms.hidden)


def _think_seconds() -> float:
    text = os.environ.get("HOLECARD_THINK_MS", "").strip()
    if not text:
        return limits.SECONDS_PER_DECISION
    if not (text.isdecimal() and len(text) < 6 and 1 <= int(text) <= 60_000):
        raise HolecardError(
            "bad_time", f"HOLECARD_THINK_MS must be a whole number from 1 to 60000, not {quoted(text)}."
        )
    return int(text) / 1000
