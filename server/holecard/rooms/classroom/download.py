"""Puts everyone's files in one zip, which unpacks to a folder for `holecard league`."""

import io
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from holecard.agent_files.agent_files import files_in
from holecard.agent_files.hand_ins import place
from holecard.agent_files.listing import python_sources
from holecard.errors import HolecardError
from holecard.poker.tournament.seating import numbered
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom.terms import Author
from holecard.rooms.runtime import Runtime
from holecard.text import file_names

_PIECE_BYTES = 256 * 1024


class _Pipe(io.BytesIO):
    """It cannot seek, so zipfile never goes back to what has been sent."""

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def take(self) -> Iterator[bytes]:
        self.seek(0)
        yield from iter(partial(self.read, _PIECE_BYTES), b"")
        self.seek(0)
        self.truncate()


def folder_names(names: Mapping[Author, str]) -> dict[Author, str]:
    return dict(zip(names, file_names(numbered(list(names.values()), str.casefold)), strict=True))


def zip_pieces(hand_ins: Iterable[tuple[str, HandIn]], beside: Mapping[str, str], runtime: Runtime) -> Iterator[bytes]:
    """Each hand-in goes in the folder that it comes with. One at a time is in memory, and a thread does the work."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for folder, hand_in in hand_ins:
            runtime.offload(partial(_add, archive, folder, hand_in))
            yield from pipe.take()
        for name, text in beside.items():
            runtime.offload(partial(archive.writestr, name, text))
        runtime.offload(archive.close)
    yield from pipe.take()


def _add(archive: zipfile.ZipFile, folder: str, hand_in: HandIn) -> None:
    for name, data in (_unpacked(hand_in) or {hand_in.name: hand_in.data}).items():
        archive.writestr(f"{folder}/{name}", data)


def sources_of(hand_in: HandIn) -> dict[str, str]:
    """The agent's Python files, as the flags see them. It belongs in a thread."""
    with tempfile.TemporaryDirectory(prefix="holecard-") as scratch:
        return dict(python_sources(hand_in.agent_files(Path(scratch, "hand-in"))))


def _unpacked(hand_in: HandIn) -> dict[str, bytes]:
    """Empty unless it is a zip that can be unpacked now. A league reads it either way, so a full disk does no harm."""
    if hand_in.name.endswith(".zip"):
        with suppress(HolecardError, OSError), tempfile.TemporaryDirectory(prefix="holecard-") as scratch:
            saved, folder = Path(scratch, "hand-in.zip"), Path(scratch, "files")
            saved.write_bytes(hand_in.data)
            place(saved, hand_in.name, folder)
            return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_in(folder)}
    return {}
