"""Puts what one student handed in back together, in a folder: zips unpacked, and files under their own names."""

import shutil
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from holecard.agent_files.agent_files import MOST_FILES, AgentFiles, files_in
from holecard.agent_files.author_files import Sources, check_size, from_folder
from holecard.agent_files.downloads import original_name, read_label
from holecard.agent_files.listing import is_package, is_python, neighbours
from holecard.agent_files.zips import is_zip, storing, unpack
from holecard.errors import HolecardError

_MOST_ZIPS_DEEP = 3


class HandInPart(NamedTuple):
    item: Path
    """The file or folder as it lies in the class folder."""
    name: str
    order: int | None = 0
    """A later part has a higher one. None if that is not known."""


def assemble(parts: Sequence[HandInPart], folder: Path, shared: Sequence[Path] = ()) -> tuple[AgentFiles, HandInPart]:
    """The student's latest agent, and the part that it came from. It gets the `shared` modules that it imports.

    An OSError is this machine's fault, such as a full disk, and never the student's.
    """
    if len(parts) > 1 and any(part.order is None for part in parts):
        raise HolecardError("bad_agent", "Its date cannot be read, so the latest is not known. Download it in English.")
    folder.mkdir(parents=True)
    pieces = [
        ((part.order or 0, original_name(name)[1]), item, name, part) for part in parts for item, name in _in(part)
    ]
    placed: dict[Path, tuple[tuple[int, int], HandInPart]] = {}
    for age, item, name, part in sorted(pieces, key=lambda piece: piece[0]):
        placed |= dict.fromkeys(place(item, name, folder), (age, part))
        check_size(list(placed))

    sources = Sources()
    python = [file for file in files_in(folder) if is_python(file)]
    for module in {module for file in python for module in sources.imported(file, shared)}:
        if not (folder / module.name).exists():
            _copy(module, folder / module.name)
    attempts = [file for file in python if sources.is_attempt(file) or sources.has_agent(file, python)]
    imported = {module for file in attempts for module in sources.imported(file, python)}
    mains = [file for file in attempts if file not in imported and not file.stem.startswith("test_")]
    latest = max((placed[file][0] for file in mains), default=None)
    for file in mains:
        if placed[file][0] != latest:
            file.unlink()
    found = from_folder(folder, sources)
    return found, placed[folder / found.main][1] if folder / found.main in placed else parts[0]


def _in(part: HandInPart) -> list[tuple[Path, str]]:
    """Each file and folder, with the name that it is to have."""
    if part.item.is_dir():
        return [(item, item.name) for item in neighbours(part.item) if _lies_in(item, part.item)]
    return [(part.item, part.name)] if part.name and part.item.is_file() else []


def _lies_in(item: Path, folder: Path) -> bool:
    return (item.is_dir() or item.is_file()) and item.resolve().is_relative_to(folder.resolve())


def place(source: Path, name: str, folder: Path) -> list[Path]:
    original = original_name(name)[0]
    if is_zip(source):
        unpacked = folder.with_name(f"{folder.name}.unpacked")
        shutil.rmtree(unpacked, ignore_errors=True)
        unpack(source, unpacked)
        for _ in range(_MOST_ZIPS_DEEP - 1):
            if inner := holds_only_a_zip(unpacked):
                unpack(inner.replace(folder.with_name(f"{folder.name}.zip")), inner.parent)
        return _copy(without_wrapper(unpacked), folder)
    if source.is_dir():
        return _copy(source, folder / name)
    # A data file may really be called layer-1.npy, so it is there under both names.
    names = {original} if is_python(Path(name)) else {original, name}
    return [file for each in names for file in _copy(source, folder / each)]


def holds_only_a_zip(folder: Path) -> Path | None:
    """That zip, if the folder has one and no Python beside it."""
    found = [file for file in islice(files_in(folder), MOST_FILES) if is_zip(file) or is_python(file)]
    return found[0] if len(found) == 1 and is_zip(found[0]) else None


def without_wrapper(folder: Path) -> Path:
    """A zip often holds one folder, with everything in that."""
    while len(items := neighbours(folder)) == 1 and items[0].is_dir():
        if read_label(items[0].name) or is_package(items[0]):
            break
        folder = items[0]
    return folder


def _copy(source: Path, target: Path) -> list[Path]:
    files = list(files_in(source)) if source.is_dir() else [source]
    check_size(files)
    copies = [target / file.relative_to(source) for file in files]
    for file, copy in zip(files, copies, strict=True):
        with storing(copy.name):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    return copies
