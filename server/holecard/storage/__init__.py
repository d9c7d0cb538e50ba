"""Keeps rooms in SQLite for one server, or in PostgreSQL for several."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

from holecard.errors import HolecardError
from holecard.rooms.store import Offload
from holecard.storage.server_store import ServerStore


def open_store(
    data: Path, database: str | None, offload: Offload, lock: Callable[[], AbstractContextManager[object]] = Lock
) -> ServerStore:
    """Open the PostgreSQL URL `database`, or without one the folder `data`, and bring its schema up to date.

    `lock` makes the lock that saves wait for. Those that wait together share a transaction.
    """
    if not database:
        from holecard.storage.sqlite import SqliteStore

        return SqliteStore(data, offload, lock())

    url = postgres_url(database)
    from holecard.storage.postgres.store import PostgresStore

    return PostgresStore(url, offload, lock())


def postgres_url(database: str) -> str:
    """The value of `--database` as the driver takes it, if the driver is installed."""
    scheme, separator, rest = database.partition("://")
    if not separator or scheme not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise HolecardError(
            "bad_database",
            "--database takes a URL such as postgresql://user@host/name. Without it, rooms are kept under --data.",
        )
    if find_spec("psycopg") is None:
        raise HolecardError(
            "missing_extra", 'PostgreSQL needs an extra package: pip install ".[postgres]" in the checkout.'
        )
    return f"postgresql://{rest}"
