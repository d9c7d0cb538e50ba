"""The agents that a host may seat. A client only ever names one; it never gives a path."""

from pathlib import Path

from holecard.arena.files.discovery import Discovery, find_agents, numbered
from holecard.errors import HolecardError, quoted
from holecard.poker.agents import BASELINES, BUILT_IN, built_in, summary
from holecard.rooms.runtime import Runtime

_FRESH_SECONDS = 5


def read_folder(folder: Path | None) -> Discovery:
    """The agents in the operator's folder, under names that no built-in agent has."""
    try:
        found = find_agents(folder) if folder else Discovery()
    except (HolecardError, OSError):
        raise HolecardError("agents_unreadable", "The server cannot read its folder of agents.") from None
    return Discovery(numbered(found.entries, frozenset([*BUILT_IN, *BASELINES])), found.rejected)


class AgentList:
    """Reading a folder parses every file in it, so that is done in a thread, and not for every request."""

    def __init__(self, runtime: Runtime, folder: Path | None) -> None:
        self._runtime = runtime
        self._folder = folder
        self._lock = runtime.lock()
        self._discovery = Discovery()
        self._read_at = 0.0
        self._modified: int | None = None

    def discovery(self) -> Discovery:
        if self._folder is not None:
            with self._lock:
                modified = self._folder.stat().st_mtime_ns if self._folder.exists() else None
                if modified != self._modified or self._runtime.now() > self._read_at + _FRESH_SECONDS:
                    self._discovery = self._runtime.offload(lambda: read_folder(self._folder))
                    self._modified, self._read_at = modified, self._runtime.now()
        return self._discovery

    def listing(self) -> dict[str, object]:
        discovery = self.discovery()
        agents = [(entry.name, "folder", entry.description) for entry in discovery.entries]
        for kind, classes in (("built-in", BUILT_IN), ("baseline", BASELINES)):
            agents += [(name, kind, summary(agent)) for name, agent in classes.items()]
        return {
            "agents": [{"name": name, "kind": kind, "description": text} for name, kind, text in agents],
            "rejected": [rejected.to_dict() for rejected in discovery.rejected],
        }

    def find(self, name: str) -> tuple[str, bool]:
        """The agent's proper name, and whether it is from the folder."""
        entries = self.discovery().entries
        for entry in entries:
            if entry.name.casefold() == name.casefold():
                return entry.name, True
        try:
            return built_in(name).__name__, False
        except HolecardError:
            others = ", and those in the server's folder" if entries else ""
            names = ", ".join([*BUILT_IN, *BASELINES])
            raise HolecardError(
                "bad_lineup", f"No agent is called {quoted(name)}. There are {names}{others}."
            ) from None
