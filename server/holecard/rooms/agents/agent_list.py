"""The agents that a host may seat. A client only ever names one; it never gives a path."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import Discovery, Rejected
from holecard.errors import HolecardError, quoted
from holecard.poker.agents import BASELINES, BY_NAME, built_in, summary
from holecard.rooms.agents.agent_folder import AgentFolder, item_of
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.worker_calls import CallFailed, SharedWorker
from holecard.sandbox.lineup import seated

_FRESH_SECONDS = 5
_LOADED_AT_ONCE = 8
# A file can start to load without changing: the operator installs a package, or the machine is less busy.
_RETRY_SECONDS = 60


class FoundAgent(NamedTuple):
    name: str
    file: str | None
    """Its file or subfolder in the operator's folder, or a hand-in's address. None for a built-in agent."""


class _LoadResult(NamedTuple):
    version: object
    reason: str | None
    checked_at: float


class AgentList:
    """Reading a folder parses every file in it, so that is done in a thread, and not for every request."""

    def __init__(self, runtime: Runtime, settings: Settings) -> None:
        self.folder = AgentFolder.of(settings)
        self._runtime = runtime
        self._read_lock = runtime.lock()
        self._discovery = Discovery()
        self._read_at = 0.0
        self._modified: int | None = None
        self._load_lock = runtime.lock()
        self._loads: dict[str, _LoadResult] = {}
        failed = "The process that checks files failed: {reason}."
        self._worker = SharedWorker(runtime, failed=failed, idle_seconds=0, timeout=120)

    def listing(self, *, for_teacher: bool) -> dict[str, object]:
        """The reply of /api/agents. It waits while new and changed files are loaded."""
        discovery = self._read()
        reasons = self._load_failures(discovery.entries)
        agents = [(one.name, "folder", one.description) for one in discovery.entries if one.file not in reasons]
        for name, agent in BY_NAME.items():
            agents.append((name, "baseline" if name in BASELINES else "built-in", summary(agent)))
        rejected = [*discovery.rejected, *(Rejected(file, reason) for file, reason in reasons.items())]
        return {
            "agents": [{"name": name, "kind": kind, "description": text} for name, kind, text in agents],
            "rejected": [{"file": one.file, "reason": one.reason if for_teacher else _public(one)} for one in rejected],
        }

    def find(self, name: str, hand_ins: Iterable[FoundAgent] = ()) -> FoundAgent:
        """The agent of this name, in any letter case. Raises `bad_lineup`. It runs no agent's code.

        `hand_ins` are the students' agents that a teacher has given to the table that asks.
        """
        for hand_in in hand_ins:
            if hand_in.name == name:
                return hand_in
        discovery = self._read()
        for entry in discovery.entries:
            if entry.name.casefold() == name.casefold():
                return FoundAgent(entry.name, item_of(entry))
        with suppress(HolecardError):
            return FoundAgent(built_in(name).__name__, None)
        for rejected in discovery.rejected:
            if Path(rejected.file).stem.casefold() == name.casefold():
                raise HolecardError("bad_lineup", f"{rejected.file} cannot play. {_public(rejected)}")
        others = ", and those in the server's folder" if discovery.entries else ""
        raise HolecardError("bad_lineup", f"No agent is called {quoted(name)}. There are {', '.join(BY_NAME)}{others}.")

    def _read(self) -> Discovery:
        if self.folder.path:
            path = Path(self.folder.path)
            with self._read_lock:
                modified = path.stat().st_mtime_ns if path.exists() else None
                if modified != self._modified or self._runtime.now() > self._read_at + _FRESH_SECONDS:
                    self._discovery = self._runtime.offload(self.folder.read)
                    self._modified, self._read_at = modified, self._runtime.now()
        return self._discovery

    def _load_failures(self, entries: list[AgentFiles]) -> dict[str, str]:
        """By file, the reason of each entry that does not load."""
        if not entries:
            return {}
        with self._load_lock:
            versions = self._runtime.offload(lambda: {entry.file: _version(entry) for entry in entries})
            retry_before = self._runtime.now() - _RETRY_SECONDS
            self._loads = {
                file: result
                for file, result in self._loads.items()
                if result.version == versions.get(file) and not (result.reason and result.checked_at < retry_before)
            }
            if unknown := [entry for entry in entries if entry.file not in self._loads]:
                for entry, reason in zip(unknown, self._load(unknown), strict=True):
                    self._loads[entry.file] = _LoadResult(versions[entry.file], reason, self._runtime.now())
            return {file: result.reason for file, result in sorted(self._loads.items()) if result.reason}

    def _load(self, entries: list[AgentFiles]) -> list[str | None]:
        files, size = [entry.to_dict() for entry in entries], _LOADED_AT_ONCE
        groups = [files[start : start + size] for start in range(0, len(files), size)]
        try:
            return [why for group in groups for why in self._worker.call(_try_loading, group, self.folder.hidden)]
        except CallFailed as error:
            return [error.message] * len(entries)


def _try_loading(files: list[dict[str, Any]], hidden: tuple[str, ...]) -> list[str | None]:
    """For each agent, why it does not load, or None. That runs their code, so they are isolated as in play."""
    with seated(list(map(AgentFiles.from_dict, files)), hidden=map(Path, hidden), strict=False) as lineup:
        return [log.retired for log in lineup.agent_logs]


def _public(rejected: Rejected) -> str:
    """The whole reason can quote the file."""
    if rejected.stray:
        return rejected.reason
    error = re.search(r"\b(Syntax|Indentation|ModuleNotFound|Import|Name)Error( on line \d+)?", rejected.reason)
    return f"It does not load{f': {error[0]}' if error else ''}. `holecard check` on the file says more."


def _version(entry: AgentFiles) -> object:
    """A value that changes when any of the agent's files does."""
    try:
        return [(file, (status := (entry.root / file).stat()).st_mtime_ns, status.st_size) for file in entry.files]
    except OSError:
        return None
