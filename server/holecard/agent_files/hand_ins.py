"""Puts what one student handed in back together, in a folder: zips unpacked, and files under their own names."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from holecard.agent_files.agent_files import AgentFiles, files_in
from holecard.agent_files.author_files import Sources, check_size, from_folder
from holecard.agent_files.course_names import original_name
from holecard.agent_files.listing import is_python, neighbours
from holecard.agent_files.zips import is_zip, unpack


class HandedIn(NamedTuple):
    item: Path
    """The file or folder as it lies in the class folder."""
    name: str
    order: int = 0


def assemble(uploads: Sequence[HandedIn], folder: Path, shared: Sequence[Path] = ()) -> tuple[AgentFiles, HandedIn]:
    """The student's latest agent, and the upload that it came from. It gets the `shared` modules that it imports."""
    folder.mkdir(parents=True)
    parts = [part for upload in uploads for part in _parts(upload)]
    parts.sort(key=lambda part: (part[2].order, original_name(part[1])[1]))
    placed: dict[Path, tuple[tuple[int, int], HandedIn]] = {}
    for source, name, upload in parts:
        for file in place(source, name, folder):
            placed[file] = (upload.order, original_name(name)[1]), upload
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
    return found, placed[folder / found.main][1] if folder / found.main in placed else uploads[0]


def _parts(upload: HandedIn) -> list[tuple[Path, str, HandedIn]]:
    if upload.item.is_dir():
        return [(item, item.name, upload) for item in neighbours(upload.item) if _lies_in(item, upload.item)]
    return [(upload.item, upload.name, upload)] if upload.item.is_file() else []


def _lies_in(item: Path, folder: Path) -> bool:
    return (item.is_dir() or item.is_file()) and item.resolve().is_relative_to(folder.resolve())


def place(source: Path, name: str, folder: Path) -> list[Path]:
    original = original_name(name)[0]
    if is_zip(source):
        unpacked = folder.with_name(f"{folder.name}.unpacked")
        shutil.rmtree(unpacked, ignore_errors=True)
        unpack(source, unpacked)
        files = list(files_in(unpacked))
        if len(files) == 1 and is_zip(files[0]):
            unpack(files[0], unpacked)
            files[0].unlink(missing_ok=True)
        return _copy(without_wrapper(unpacked), folder)
    if source.is_dir():
        return _copy(source, folder / name)
    # A data file may really be called layer-1.npy, so it is there under both names.
    names = {original} if is_python(Path(name)) else {original, name}
    return [file for each in names for file in _copy(source, folder / each)]


def without_wrapper(folder: Path) -> Path:
    """A zip often holds one folder, with everything in that."""
    while len(items := neighbours(folder)) == 1 and items[0].is_dir() and "_assignsubmission_" not in items[0].name:
        folder = items[0]
    return folder


def _copy(source: Path, target: Path) -> list[Path]:
    files = list(files_in(source)) if source.is_dir() else [source]
    check_size(files)
    copies = [target / file.relative_to(source) for file in files]
    for file, copy in zip(files, copies, strict=True):
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return copies
