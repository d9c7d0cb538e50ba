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


class Link:
    """One connection, taking `?` for a parameter as SQLite does."""

    def __init__(self, database: Database) -> None:
        self.connection = database.connect()
        # A second handle on the socket, so that another thread can cut it without racing libpq's close.
        self._socket = socket.socket(fileno=socket.dup(self.connection.fileno()))
        self._socket.setblocking(False)
        self.fresh = True

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> psycopg.Cursor[Any]:
        return self.connection.execute(sql.replace("?", "%s"), parameters, binary=True)

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> None:
        self.connection.cursor().executemany(sql.replace("?", "%s"), rows)

    def is_quiet(self) -> bool:
        """An idle connection has something to read only if the database has ended it."""
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def cut(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.connection.close()
        self._socket.close()


class Pool:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._places = threading.BoundedSemaphore(SIZE)
        self._idle: list[Link] = []
        self._deadlines: dict[Link, float] = {}
        self._closed = threading.Event()
        threading.Thread(target=self._cut_overdue, name="postgres-deadlines", daemon=True).start()

    @contextmanager
    def lend(self) -> Iterator[Link]:
        if not self._places.acquire(timeout=DEADLINE):
            raise psycopg.OperationalError("every connection is busy")
        try:
            link = self._take()
            try:
                with self.in_time(link):
                    yield link
            except BaseException:
                link.close()
                raise
            self._idle.append(link)
        finally:
            self._places.release()

    @contextmanager
    def in_time(self, link: Link) -> Iterator[None]:
        """Make whatever is done with the link meanwhile fail at the deadline."""
        deadline = self._deadlines[link] = time.monotonic() + DEADLINE
        try:
            if link.fresh:
                link.fresh = False
                link.connection.execute(_TIMEOUTS)
            yield
        except psycopg.OperationalError:
            if deadline < time.monotonic():
                raise psycopg.OperationalError(f"no answer within {DEADLINE:g} seconds") from None
            raise
        finally:
            del self._deadlines[link]

    def drain(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def close(self) -> None:
        self._closed.set()
        for link in self._deadlines.copy():
            link.cut()
        self.drain()

    def _take(self) -> Link:
        with suppress(IndexError):
            while not (link := self._idle.pop()).is_quiet():
                link.close()
            return link
        return Link(self._database)

    def _cut_overdue(self) -> None:
        while not self._closed.wait(0.25):
            for link, deadline in self._deadlines.copy().items():
                if deadline < time.monotonic():
                    link.cut()
