"""Lists, names and hashes the files in a folder, alike on every system."""

import hashlib
import os
import unicodedata
from pathlib import Path

from holecard.agent_files.agent_files import is_clutter
from holecard.decoding import encoding_of


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def sha256_of(*files: Path, root: Path = Path()) -> str:
    """Of one file, the hash of its bytes. Of several, the hash of what `sha256sum` lists for them from `root`."""
    hashes = {}
    for file in files:
        with file.open("rb") as data:
            hashes[file] = hashlib.file_digest(data, "sha256").hexdigest()
    if len(files) == 1:
        return hashes[files[0]]
    lines = sorted((file.relative_to(root).as_posix(), digest) for file, digest in hashes.items())
    return hashlib.sha256(os.fsencode("".join(f"{digest}  {name}\n" for name, digest in lines))).hexdigest()


def neighbours(folder: Path) -> list[Path]:
    """The files and folders directly in a folder, in an order that is the same on every system."""
    return sorted((path for path in folder.iterdir() if not is_clutter(path)), key=lambda path: _order(path.name))


def readable(name: str) -> str:
    """A file's name as text: macOS stores accents apart from their letters, and old archives hold other encodings."""
    data = name.encode("utf-8", "surrogateescape")
    return unicodedata.normalize("NFC", data.decode(encoding_of(data) or "utf-8", "replace"))


def _order(name: str) -> tuple[str, str]:
    return readable(name).casefold(), name
