"""Copies SQLite's write-ahead log into the database, mostly in a thread, so that rooms seldom wait for the disk."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from holecard.storage.damage import write_ahead_log

LOG_BYTES = 32 << 20
"""SQLite cuts the log back to this size whenever it starts the log again. So a longer file is a full log."""
_PASSES = 3


class Checkpoints:
    """`db` is a connection of its own, and `file` is the database. No other connection may make a checkpoint."""

    def __init__(self, db: sqlite3.Connection, file: BinaryIO) -> None:
        self._db = db
        self._file = file
        self._log = str(write_ahead_log(Path(file.name)))
        self._thread: Thread | None = None
        self._version: int | None = self._data_version()

    def after_write(self) -> None:
        if self._thread and self._thread.is_alive():
            return
        if not self._log_is_full():
            self._thread = None
        elif self._thread:
            # The log starts again only after a checkpoint with no write beside it. This one has a few pages to copy.
            self._thread = None
            self._checkpoint()
        else:
            self._thread = Thread(target=self._copy_most, name="checkpoints")
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _log_is_full(self) -> bool:
        try:
            return os.path.getsize(self._log) > LOG_BYTES  # noqa: PTH202
        except OSError:
            return False

    def _copy_most(self) -> None:
        """Each pass copies what was written during the one before."""
        for _ in range(_PASSES):
            self._checkpoint()
            # SQLite would leave all of this to the last checkpoint.
            with suppress(OSError):
                os.fsync(self._file)

    def _checkpoint(self) -> None:
        """Only if something was written since the last one ended. If it fails, the log still has every page.

        Before SQLite 3.51.3, a checkpoint can damage the file if a write starts the log again just as it begins
        (https://sqlite.org/wal.html#walresetbug). A write does that only when the whole log has been copied.
        """
        last, self._version = self._version, None
        with suppress(sqlite3.Error):
            if last not in (None, self._data_version()):
                self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            self._version = self._data_version()

    def _data_version(self) -> int:
        """It changes when another connection writes."""
        return int(self._db.execute("PRAGMA data_version").fetchall()[0][0])
