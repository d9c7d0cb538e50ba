"""Turns names and files into agents for a `PokerMaster`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from holecard.arena.files.agent_files import Entry
from holecard.arena.files.discovery import entry_for
from holecard.arena.runner.agent_log import Journal, save_journals
from holecard.arena.runner.file_agent import Guest
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.launcher import Terms, Venue
from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent
from holecard.poker.agents import built_in
from holecard.poker.tournament.seating import numbered


@dataclass(frozen=True)
class Lineup:
    agents: list[PokerAgent]
    isolation: Isolation
    journals: list[Journal]

    def save_journals(self, folder: Path) -> list[Path]:
        return save_journals(self.journals, folder)


@contextmanager
def seated(
    wanted: Iterable[str | Path | Entry], *, trusted: bool = False, hidden: Iterable[Path] = (), strict: bool = True
) -> Iterator[Lineup]:
    """Built-in agents by name, and stand-ins for those in files, whose processes last as long as the `with`.

    A file that does not load is refused, or without `strict` is seated retired. No agent can see the `hidden` folders
    under bubblewrap.
    """
    found = [find_entrant(one) for one in wanted]
    names = numbered([one.name if isinstance(one, Entry) else one.__name__ for one in found])
    mains = {one.root / one.main for one in found if isinstance(one, Entry)}
    with closing(Venue(Terms.here(trusted or not mains, hidden))) as venue:
        agents: list[PokerAgent] = []
        for name, one in zip(names, found, strict=True):
            agents.append(venue.guest(_apart(one, name, mains)) if isinstance(one, Entry) else one())
            agents[-1].name = name
        guests = [agent for agent in agents if isinstance(agent, Guest)]
        for guest in guests:
            if (reason := guest.arrive()) and strict:
                raise HolecardError("bad_agent", f"{guest.entry.file}: {reason}")
        yield Lineup(agents, venue.terms.isolation, [guest.journal for guest in guests])
        for guest in guests:
            guest.leave()


def find_entrant(wanted: str | Path | Entry) -> Entry | type[PokerAgent]:
    """A text is a built-in agent's name if there is such an agent, and otherwise a path."""
    if isinstance(wanted, Entry):
        return wanted
    path = Path(wanted)
    if isinstance(wanted, str) and not path.suffix and path.name == wanted:
        try:
            return built_in(wanted)
        except HolecardError:
            if not path.exists():
                raise
    return entry_for(path)


def _apart(entry: Entry, name: str, mains: set[Path]) -> Entry:
    """A file may import those beside it, but not one that it plays against."""
    files = tuple(file for file in entry.files if file == entry.main or entry.root / file not in mains)
    return replace(entry, name=name, files=files)
