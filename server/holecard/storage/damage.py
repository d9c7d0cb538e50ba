"""How to tell that a SQLite file is damaged, and what to say about it."""

import sqlite3
import struct
from pathlib import Path

from holecard.errors import HolecardError

CURE = (
    "To restore a backup: stop the server, move the folder away, and put the backup in a new one as holecard.db. "
    "Without a backup, the server starts with no rooms."
)

# The layouts are those of https://sqlite.org/fileformat2.html
_MAGIC = b"SQLite format 3\0"
_HEADER = struct.Struct(">16sH6x4sI60x4s4x")
_LOG_HEADER = struct.Struct(">16x8s8x")
_FRAME_HEADER = struct.Struct(">I4x8s8x")


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def damaged(path: Path, reason: str) -> HolecardError:
    return HolecardError("bad_data", f"{path} is damaged, or is not Holecard's ({reason}). Nothing was changed. {CURE}")


def write_ahead_log(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def require_whole(path: Path) -> None:
    """Refuse a file that has lost its end. SQLite would read the missing bytes as zeros, and go on writing.

    Call it before connecting: closing a file ends all of this process's locks on it.
    """
    with path.open("rb") as file:
        header = file.read(_HEADER.size)
    if len(header) < _HEADER.size or not header.startswith(_MAGIC):
        raise damaged(path, "file is not a database")
    _, page_size, changes, pages, counted_at = _HEADER.unpack(header)
    page_size = 65_536 if page_size == 1 else max(page_size, 512)
    size = path.stat().st_size
    pages = max(pages if changes == counted_at else 0, -(-size // page_size))
    if size == pages * page_size:
        return
    # A crash or a full disk can interrupt the copying of pages from the log, and then the log still has them.
    logged = _pages_in_log(write_ahead_log(path), page_size)
    # A running server may have finished that copying meanwhile.
    size = path.stat().st_size
    if not all(page in logged for page in range(size // page_size + 1, pages + 1)):
        raise damaged(path, f"its last {pages * page_size - size:,} bytes are missing")


def _pages_in_log(log: Path, page_size: int) -> set[int]:
    content = log.read_bytes() if log.exists() else b""
    step = _FRAME_HEADER.size + page_size
    frames = [_FRAME_HEADER.unpack_from(content, at) for at in range(_LOG_HEADER.size, len(content) - step + 1, step)]
    return {page for page, salt in frames if (salt,) == _LOG_HEADER.unpack_from(content)}
