"""Lists, names and hashes the files in a folder, alike on every system."""

import hashlib
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from holecard.agent_files.agent_files import AgentFiles, files_in, is_clutter
from holecard.agent_files.source_scan import LARGEST_SOURCE
from holecard.decoding import decode, encoding_of
from holecard.errors import HolecardError


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def is_package(folder: Path) -> bool:
    """Whether the files in a folder import it by its name, as in `from mybot.odds import X`."""
    if not os.path.isfile(folder / "__init__.py") or folder.name == "holecard":  # noqa: PTH113 - it never raises
        return False
    own_import = re.compile(rb"^[ \t]*(from|import) +%b\b" % re.escape(os.fsencode(folder.name)), re.MULTILINE)
    small = (file for file in files_in(folder) if is_python(file) and file.stat().st_size <= LARGEST_SOURCE)
    return any(own_import.search(file.read_bytes()) for file in small)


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


def python_sources(entry: AgentFiles) -> dict[str, str]:
    """The text of each of its Python files that can be read."""
    sources = {}
    for file in entry.files:
        with suppress(OSError, HolecardError):
            if file.lower().endswith(".py") and (entry.root / file).stat().st_size <= LARGEST_SOURCE:
                sources[file] = decode((entry.root / file).read_bytes()).text
    return sources


def neighbours(folder: Path) -> list[Path]:
    """The files and folders directly in a folder, in an order that is the same on every system."""
    return sorted((path for path in folder.iterdir() if not is_clutter(path)), key=lambda path: _order(path.name))


def readable(name: str) -> str:
    """A file's name as text: macOS stores accents apart from their letters, and old archives hold other encodings."""
    data = name.encode("utf-8", "surrogateescape")
    return unicodedata.normalize("NFC", data.decode(encoding_of(data) or "utf-8", "replace"))


def _order(name: str) -> tuple[str, str]:
    return readable(name).casefold(), name
