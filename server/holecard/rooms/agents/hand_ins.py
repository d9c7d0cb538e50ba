"""Files that students have handed in to a class, and how any poker room can seat one."""

import shutil
from pathlib import Path

import msgspec
from msgspec import Struct

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.hand_ins import HandInPart, assemble
from holecard.errors import HolecardError
from holecard.rooms.store import HistoryItem, Store, StoreDamaged
from holecard.sandbox.runner.isolation import sandbox_problem


class HandIn(Struct, frozen=True):
    """A .py file or a zip. This is a stored format."""

    name: str
    data: bytes

    def stored(self, work: str, version: int) -> HistoryItem:
        return HistoryItem(_kind(work), version, msgspec.msgpack.encode(self))

    def agent_files(self, folder: Path) -> AgentFiles:
        """Write it into a folder, and find its agent. None of its code is run. An `OSError` is the disk's."""
        # A worker that was killed may have got part of the way.
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        # A short name of our own, since the student's may be one that this system cannot store.
        saved = folder / f"hand-in{Path(self.name).suffix}"
        saved.write_bytes(self.data)
        return assemble([HandInPart(saved, self.name)], folder / "agent")[0]


def hand_in_address(code: str, work: str, version: int) -> str:
    """It stands where an agent's file would. No file in the operator's folder has a slash in its name."""
    return f"{code}/{work}/{version}"


def is_hand_in(file: str) -> bool:
    return file.count("/") == 2


def read_hand_in(store: Store, address: str) -> HandIn | None:
    """None if its class has been deleted."""
    code, work, version = address.split("/")
    found = store.history(code, _kind(work), int(version) - 1, 1)
    try:
        return msgspec.msgpack.decode(found[0].body, type=HandIn) if found else None
    except msgspec.DecodeError as error:
        raise StoreDamaged(f"a stored hand-in cannot be read: {error}") from error


def require_sandbox() -> None:
    if problem := sandbox_problem():
        raise HolecardError("no_sandbox", f"This server does not run students' files, because {problem}.")


def _kind(work: str) -> str:
    """`work` says whose versions these are, and for which assignment."""
    return f"file/{work}"
