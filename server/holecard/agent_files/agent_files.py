"""One author's agent as it lies on disk, and a private copy of it to play from."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

MOST_MEGABYTES = 100
MOST_FILES = 2000
KEEP_TOGETHER = "Files that belong together go in a folder of their own."

ENVIRONMENT_FILES = ("pyvenv.cfg", "conda-meta/history")
"""A folder with one of these is a virtual environment."""

_CLUTTER = {"__pycache__", "__macosx", "node_modules", "thumbs.db", "desktop.ini"}


class Author(NamedTuple):
    """Who handed a file in, as far as a course system's download tells."""

    name: str
    number: str = ""
    late: bool = False
    login: str = ""
    system: str = ""


@dataclass(frozen=True)
class AgentFiles:
    name: str
    file: str
    """What to call the agent's file in a message."""
    root: Path
    main: str
    """The file with the agent's class, from `root`."""
    files: tuple[str, ...]
    """All that the agent may see, from `root`: `main`, its helper modules and its data."""
    description: str = ""
    """The first line of its docstring."""
    uses_numpy: bool = False
    encodings: tuple[tuple[str, str], ...] = ()
    """Each Python file that is not in UTF-8, with its encoding."""
    sha256: str = ""
    authors: tuple[Author, ...] = ()
    uses_equity: bool = False
    """A guess from its source that it calls `view.equity()`. Only the speed of a league depends on it."""
    uses_other_equity: bool = False
    """The same, for a call with arguments."""

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), "root": str(self.root), "files": list(self.files)}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> AgentFiles:
        fields = {"root": Path(data["root"]), "files": tuple(data["files"])}
        authors = tuple(Author(*author) for author in data["authors"])
        return cls(**{**data, **fields, "encodings": tuple(map(tuple, data["encodings"])), "authors": authors})

    def without(self, hidden: tuple[Path, ...]) -> AgentFiles:
        """Less the files in hidden folders. One that holds the whole agent hides only what else is there."""
        secrets = [folder for folder in hidden if not (self.root / self.main).is_relative_to(folder)]
        files = [file for file in self.files if not any(map((self.root / file).resolve().is_relative_to, secrets))]
        return replace(self, files=tuple(dict.fromkeys([self.main, *files])))

    def copy_to(self, folder: Path) -> None:
        for file in self.files:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.root / file, folder / file)


def is_clutter(path: Path) -> bool:
    """Whether an editor, an archiver or Python left this, and not a person."""
    # Path.is_file raises on a folder that it may not read.
    return is_clutter_name(path.name) or any(os.path.isfile(path / file) for file in ENVIRONMENT_FILES)  # noqa: PTH113


def is_clutter_name(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER


def files_in(folder: Path) -> Iterator[Path]:
    """The ordinary files below a folder. A link that leads out of it, to a classmate's work say, is left out."""
    inside = folder.resolve()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_clutter(Path(parent, name)))
        for path in (Path(parent, name) for name in sorted(names)):
            if not is_clutter(path) and path.is_file() and path.resolve().is_relative_to(inside):
                yield path
