"""The data folder: one server at a time, and a database file that only its user can read."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import FileLock, Timeout

from holecard.errors import HolecardError
from holecard.storage import migrations

DATABASE = "holecard.db"
_LOCK = "holecard.lock"
_DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def open_folder(data: Path, cleanup: ExitStack) -> sqlite3.Connection:
    """Lock the folder and connect to its database, both until `cleanup` closes."""
    path = data / DATABASE
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        cleanup.enter_context(FileLock(data / _LOCK, timeout=0, mode=0o600, thread_local=False))
        _make_private(path)
        # SQLite takes a file of one byte for an empty database, and writes over it.
        if path.stat().st_size == 1:
            raise _foreign(path, "file is not a database")
        db = cleanup.enter_context(closing(sqlite3.connect(path.absolute(), timeout=2, isolation_level=None)))
        _prepare(db, path)
    except Timeout:
        raise HolecardError(
            "data_in_use", f"Another Holecard server is using {data}. Stop it, or give this one its own --data."
        ) from None
    except FileExistsError:
        raise HolecardError("bad_data", f"Cannot keep rooms in {data}: it is not a folder.") from None
    except OSError as error:
        raise HolecardError("bad_data", f"Cannot keep rooms in {data}: {error.strerror}.") from None
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in _DAMAGED:
            raise _foreign(path, str(error)) from None
        raise HolecardError("bad_data", f"Cannot use {path}: {error}.") from None
    return db


def _foreign(path: Path, reason: str) -> HolecardError:
    return HolecardError(
        "bad_data", f"{path} is damaged, or is not Holecard's ({reason}). Restore a backup, or move it away."
    )


def _make_private(path: Path) -> None:
    # It holds the decks in play. SQLite gives the files beside it the same mode.
    if not path.exists():
        path.touch(mode=0o600)
    elif path.is_file() and (mode := path.stat().st_mode) & 0o077:
        path.chmod(mode & 0o700)


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    revision = None
    if "alembic_version" in tables:
        (revision,) = db.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if tables and revision is None:
        raise _foreign(path, "it has no schema version")
    current = migrations.is_current(revision, str(path))
    db.execute("PRAGMA journal_mode = WAL")
    # In WAL mode this survives any crash of the process, and waits for the disk only at checkpoints.
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute(f"PRAGMA journal_size_limit = {16 << 20}")
    if not current:
        migrations.upgrade("sqlite", db, "BEGIN IMMEDIATE")
    # SQLite opens a write-protected file without complaint, and would refuse only the first move.
    db.execute("DELETE FROM nodes")
