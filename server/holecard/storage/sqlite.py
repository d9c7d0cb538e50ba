"""Rooms in one SQLite file. Only a commit touches the disk, so only that is handed to a thread.

A thread for every statement would wait for the interpreter's lock at each. Reads have a connection of their own, so
they go on during a commit, and see nothing of it until it is on the disk.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import TypeVar

from holecard.rooms.store import Change, HasBegun, Offload, StoreDamaged, StoredRoom, StoreFailed, Superseded
from holecard.storage import queries
from holecard.storage.commits import SharedCommits, Write, without_traceback
from holecard.storage.damage import CURE, is_damage
from holecard.storage.folder import DATABASE, open_folder
from holecard.storage.server_store import ServerStore

T = TypeVar("T")

_MOVE = "UPDATE rooms SET seq = ?, changed = ?, snapshot = ? WHERE code = ? AND seq = ?"
_WAIT_MS = 20


class SqliteStore(ServerStore):
    """The folder's lock makes this process the only node, so claims are kept in memory and end with it."""

    def __init__(self, data: Path, offload: Offload, lock: AbstractContextManager[object]) -> None:
        with ExitStack() as cleanup:
            self._reader, self._db, self._checkpoints = open_folder(data, cleanup)
            self._cleanup = cleanup.pop_all()
        self._move = self._db.cursor().execute
        self._noted: dict[str, float] = {}
        """Of each claimed room."""
        self._offload = offload
        self._lock = lock
        """Held by whoever uses the connection that writes."""
        self._commits = SharedCommits(self._commit, lock, one_writer=True)
        self._damage = f"{data / DATABASE} is damaged ({{reason}}). Rooms that are whole go on. {CURE}"
        self._waits_for_locks = False
        self._wait_for_locks(True)

    def claim(self, code: str) -> StoredRoom | None:
        # A purge that is being committed may have this room.
        with self._lock:
            found = self._read(lambda db: queries.read_room(db, code))
            if found is None:
                return None
            room, self._noted[code] = found
        return room

    def release(self, code: str) -> None:
        self._noted.pop(code, None)

    def peek(self, code: str) -> StoredRoom | None:
        found = self._read(lambda db: queries.read_room(db, code))
        return found[0] if found else None

    def save(self, change: Change) -> None:
        noted = self._noted.get(change.code)
        if noted is None:
            raise Superseded(f"room {change.code} is not claimed")
        if not self._commits.store(Write(change, noted)):
            self.release(change.code)
            raise Superseded(f"room {change.code} is not at seq {change.seq - 1}")

    def unattended(self) -> list[str]:
        return [code for (code,) in self._rows("SELECT code FROM rooms WHERE busy") if code not in self._noted]

    def purge(self, before: float, has_begun: HasBegun | None = None) -> int:
        return self._write(lambda db: queries.purge(db, self._old_rooms(before, has_begun), has_begun))

    def taken(self) -> list[str]:
        return []

    def requests(self) -> list[tuple[str, str]]:
        return self._rows("SELECT room, action FROM requests")

    def close(self) -> None:
        with self._lock:
            self._cleanup.close()

    def _commit(self, writes: Sequence[Write]) -> None:
        try:
            self._save_together(writes)
        except StoreFailed as error:
            if len(writes) == 1:
                writes[0].outcome = without_traceback(error)
            else:
                # The cause may be one room's alone, such as a damaged page.
                for write in writes:
                    self._commit([write])

    def _save_together(self, writes: Sequence[Write]) -> None:
        def save_all(db: sqlite3.Connection) -> list[float | None]:
            return [
                queries.write_rest(db, write.change, write.noted) if self._advance(write.change) else None
                for write in writes
            ]

        for write, noted in zip(writes, self._transaction(save_all), strict=True):
            write.outcome = noted is not None
            if noted is not None and write.change.code in self._noted:
                self._noted[write.change.code] = noted

    def _advance(self, change: Change) -> bool:
        """False if the room was not at the `seq` before."""
        return bool(self._move(_MOVE, (change.seq, change.at, change.snapshot, change.code, change.seq - 1)).rowcount)

    def _old_rooms(self, before: float, has_begun: HasBegun | None) -> list[str]:
        oldest = f"SELECT code FROM rooms WHERE {queries.old_rooms(has_begun)} ORDER BY noted"
        with closing(self._db.execute(oldest, (before, before))) as rows:
            return list(islice((code for (code,) in rows if code not in self._noted), queries.PURGE_ROOMS))

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            self._reader.execute("BEGIN")
            with self._reader:
                return query(self._reader)
        except sqlite3.Error as error:
            raise self._failed(error) from error

    def _write(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            return self._transaction(query)

    def _transaction(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            try:
                self._db.execute("BEGIN IMMEDIATE")
                self._wait_for_locks(True)
                result = query(self._db)
                self._offload(self._write_to_disk)
            finally:
                self._db.rollback()
        except sqlite3.Error as error:
            # A reader, such as a backup, can hold the write lock for an instant, and that is worth waiting for. A lock
            # that outlasts one wait is not waited for again by every room's move, until it is found gone.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                self._wait_for_locks(False)
            raise self._failed(error) from error
        return result

    def _write_to_disk(self) -> None:
        self._db.commit()
        self._checkpoints.after_write()

    def _failed(self, error: sqlite3.Error) -> StoreFailed:
        if is_damage(error):
            self.report_damage(str(error))
            return StoreDamaged(str(error))
        return StoreFailed(str(error))

    def _wait_for_locks(self, waits: bool) -> None:
        if waits != self._waits_for_locks:
            self._waits_for_locks = waits
            self._db.execute(f"PRAGMA busy_timeout = {_WAIT_MS if waits else 0}")
