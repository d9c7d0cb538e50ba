"""The operator's folder of agents, from `serve --agents DIR`."""

from pathlib import Path
from typing import Self

from msgspec import Struct

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import Discovery, Rejected, find_agents, with_unique_names
from holecard.errors import HolecardError
from holecard.poker.agents import BY_NAME
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.settings import Settings


class AgentFolder(Struct, frozen=True):
    """It can be sent to a worker."""

    path: str | None
    hidden: tuple[str, ...]
    """Folders that its agents must not see."""
    hand_ins: dict[str, HandIn] = {}
    """Students' files that are to be seated beside its agents, by address."""

    @classmethod
    def of(cls, settings: Settings) -> Self:
        hidden = (str(settings.data.resolve()),) if settings.data else ()
        return cls(str(settings.agents.resolve()) if settings.agents else None, hidden)

    def read(self) -> Discovery:
        """Its agents, under names that no built-in agent has. None of their code is run."""
        try:
            found = find_agents(Path(self.path)) if self.path else Discovery()
        except (HolecardError, OSError):
            raise HolecardError("agents_unreadable", "The server cannot read its folder of agents.") from None
        return Discovery(with_unique_names(found.entries, frozenset(BY_NAME)), found.rejected)

    def by_address(self) -> dict[str, AgentFiles | Rejected]:
        """What it holds, under each file or subfolder, and under "name/" and the agent's name."""
        found = self.read()
        rows: list[tuple[str, str, AgentFiles | Rejected]] = [
            *((one.file, one.file.removesuffix(".py"), one) for one in found.rejected),
            *((item_of(one), one.name, one) for one in found.entries),
        ]
        return {address: one for file, name, one in rows for address in (file, f"name/{name}")}


def item_of(entry: AgentFiles) -> str:
    """The agent's file or subfolder in the folder. A `Rejected` uses the same name."""
    return entry.file.partition("/")[0]
