"""The data folder: one server at a time, and a database file that only its user can read."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from holecard.errors import HolecardError
from holecard.rooms.log import log
from holecard.storage import migrations
from holecard.storage.checkpoints import LOG_BYTES, Checkpoints
from holecard.storage.damage import damaged, is_damage, require_whole
from holecard.storage.disk import sync_folder

DATABASE = "holecard.db"
_LOCK = "holecard.lock"
_EMPTY = (
    "database_empty %s was there, but empty, so the server starts with no rooms. "
    "If it should have some, stop the server and restore a backup."
)


def open_folder(data: Path, cleanup: ExitStack) -> tuple[sqlite3.Connection, sqlite3.Connection, Checkpoints]:
    """For a server: lock the folder, and connect once to read and once to write, all until `cleanup` closes."""
    path = data / DATABASE
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        cleanup.enter_context(FileLock(data / _LOCK, timeout=0, mode=0o600, thread_local=False))
        if not path.exists():
            path.touch(mode=0o600)
            for folder in path.absolute().parents:
                sync_folder(folder)
        elif path.stat().st_size:
            require_whole(path)
        else:
            log.warning(_EMPTY, path)
        # It holds the decks in play. SQLite gives the files beside it the same mode.
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
        # It is closed after the connections: closing a file ends all of this process's locks on it.
        file = cleanup.enter_context(path.absolute().open("r+b", buffering=0))
    except Timeout:
        raise HolecardError(
            "data_in_use", f"Another Holecard server is using {data}. Stop it, or give this one its own --data."
        ) from None
    except FileExistsError:
        raise HolecardError("bad_data", f"Cannot keep rooms in {data}: it is not a folder.") from None
    except OSError as error:
        raise HolecardError("bad_data", f"Cannot keep rooms in {data}: {error.strerror}.") from None
    with _explaining_errors(path):
        writer = cleanup.enter_context(closing(_connect(path)))
        _prepare(writer, path)
        reader = cleanup.enter_context(closing(_connect(path)))
        checkpoints = Checkpoints(cleanup.enter_context(closing(_connect(path))), file)
    cleanup.callback(checkpoints.wait)
    return reader, writer, checkpoints


@contextmanager
def connect_beside_server(data: Path) -> Iterator[sqlite3.Connection]:
    """For a command: connect whether or not a server is running, and neither create nor upgrade anything."""
    path = data / DATABASE
    if not (path.exists() and path.stat().st_size):
        raise HolecardError("no_data", f"There are no rooms in {data}. Give the same --data as the server has.")
    require_whole(path)
    with _explaining_errors(path), closing(_connect(path)) as db:
        yield db


def read_revision(db: sqlite3.Connection, path: Path) -> str | None:
    """The version of the schema, or None if there are no tables yet."""
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    revision: str | None = None
    if "alembic_version" in tables:
        (revision,) = db.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if tables and revision is None:
        raise damaged(path, "it has no schema version")
    return revision


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path.absolute(), timeout=2, isolation_level=None, check_same_thread=False)
    # Only `Checkpoints` makes them, and it says why.
    db.execute("PRAGMA wal_autocheckpoint = 0")
    db.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves data in the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    return db


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if is_damage(error):
            raise damaged(path, str(error)) from None
        raise HolecardError("bad_data", f"Cannot use {path}: {error}.") from None


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    current = migrations.is_current(read_revision(db, path), str(path))
    db.execute("PRAGMA journal_mode = WAL")
    # So that only a commit writes to the disk, however large the transaction.
    db.execute("PRAGMA cache_spill = OFF")
    db.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
    if not current:
        migrations.upgrade("sqlite", db, "BEGIN IMMEDIATE")
    # SQLite opens a write-protected file without complaint, and would refuse only the first move.
    db.execute("BEGIN IMMEDIATE")
    db.execute("PRAGMA user_version = 0")
    db.execute("ROLLBACK")
