"""Connections on which no call hangs, even when the database has stopped answering without closing them.

psycopg's own pool bounds the wait for a connection, but not the wait for an answer.
"""

import socket
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg

from holecard.storage.postgres.database import Database

SIZE = 8
DEADLINE = 3.0
# A node that freezes inside a transaction loses its row locks in time for another node's claim to get through.
_TIMEOUTS = "SET idle_in_transaction_session_timeout = 2000; SET statement_timeout = 2500"
# Every other value of it waits for the disk, and some for a replica too.
DURABLE = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"


class PooledConnection:
    """One connection, taking `?` for a parameter as SQLite does."""

    def __init__(self, database: Database) -> None:
        self.driver = database.connect()
        # A second handle on the socket, so that another thread can abort it without racing libpq's close.
        self._socket = socket.socket(fileno=socket.dup(self.driver.fileno()))
        self._socket.setblocking(False)
        self.fresh = True

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> psycopg.Cursor[Any]:
        return self.driver.execute(sql.replace("?", "%s"), parameters, binary=True)

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> None:
        self.driver.cursor().executemany(sql.replace("?", "%s"), rows)

    def is_quiet(self) -> bool:
        """An idle connection has something to read only if the database has ended it."""
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def abort(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.driver.close()
        self._socket.close()


class Pool:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._free = threading.BoundedSemaphore(SIZE)
        self._idle: list[PooledConnection] = []
        self._deadlines: dict[PooledConnection, float] = {}
        self._closed = threading.Event()
        threading.Thread(target=self._abort_overdue, name="postgres-deadlines", daemon=True).start()

    @contextmanager
    def borrow(self) -> Iterator[PooledConnection]:
        if not self._free.acquire(timeout=DEADLINE):
            raise psycopg.OperationalError("every connection is busy")
        try:
            connection = self._take()
            try:
                with self.deadline(connection):
                    yield connection
            except BaseException:
                connection.close()
                raise
            self._idle.append(connection)
        finally:
            self._free.release()

    @contextmanager
    def deadline(self, connection: PooledConnection) -> Iterator[None]:
        """Make whatever is done with the connection meanwhile fail at the deadline."""
        deadline = self._deadlines[connection] = time.monotonic() + DEADLINE
        try:
            if connection.fresh:
                connection.fresh = False
                connection.driver.execute(f"{_TIMEOUTS}; {DURABLE}")
            yield
        except psycopg.OperationalError:
            if deadline < time.monotonic():
                raise psycopg.OperationalError(f"no answer within {DEADLINE:g} seconds") from None
            raise
        finally:
            del self._deadlines[connection]

    def drain(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def close(self) -> None:
        self._closed.set()
        for connection in self._deadlines.copy():
            connection.abort()
        self.drain()

    def _take(self) -> PooledConnection:
        with suppress(IndexError):
            while not (connection := self._idle.pop()).is_quiet():
                connection.close()
            return connection
        return PooledConnection(self._database)

    def _abort_overdue(self) -> None:
        while not self._closed.wait(0.25):
            for connection, deadline in self._deadlines.copy().items():
                if deadline < time.monotonic():
                    connection.abort()
