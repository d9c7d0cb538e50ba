"""Keeps the images of Python's memory, which take seconds to make, for later processes and later commands.

A file's name holds a hash of all that went into it, so none goes stale. It appears whole or not at all, and one that is
damaged is made again. No sandbox shows the folder to an agent.
"""

import contextlib
import functools
import hashlib
import tempfile
import zlib
from pathlib import Path

from holecard.sandbox.wasm import runtime

_MOST_FILES = 6

_images: dict[str, bytes] = {}


def find(name: str) -> bytes | None:
    if name not in _images:
        with contextlib.suppress(OSError), _path(name).open("rb") as file:
            checksum, image = file.read(4), file.read()
            if checksum == _checksum(image) and image:
                _images[name] = image
    return _images.get(name)


def keep(name: str, image: bytes) -> None:
    """Where there is no folder to write to, it is kept for this process alone."""
    _images[name] = image
    path = _path(name)
    with contextlib.suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.writelines((_checksum(image), image))
        Path(draft.name).replace(path)
        for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_MOST_FILES]:
            old.unlink()


def _checksum(image: bytes) -> bytes:
    return zlib.crc32(image).to_bytes(4)


def _path(name: str) -> Path:
    import platformdirs

    return platformdirs.user_cache_path("holecard", appauthor=False) / "wasm" / f"{name}-{_version()}"


@functools.cache
def _version() -> str:
    digest = hashlib.sha256(runtime.script().read_bytes())
    for frame in runtime.first_frames():
        digest.update(frame)
    return digest.hexdigest()[:32]
