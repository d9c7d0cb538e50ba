"""This node's presence in the database: a thread that says it is alive and hears of the rooms taken from it."""

import math
import secrets
import threading
import time
from contextlib import closing

import psycopg

from holecard.rooms.log import note
from holecard.storage.postgres.claims import Claims
from holecard.storage.postgres.database import Database
from holecard.storage.postgres.pool import Link, Pool

LEASE = 5.0
"""Seconds of silence after which a node counts as dead."""

NOW = "date_part('epoch', now())"
_BEAT = f"INSERT INTO nodes (id, seen) VALUES (?, {NOW}) ON CONFLICT (id) DO UPDATE SET seen = excluded.seen"
_BEAT_SECONDS = 1.0
_STEP = 0.2


class Node:
    def __init__(self, database: Database, pool: Pool, claims: Claims) -> None:
        # New at every start, so a restarted node's former claims are simply those of a dead node. It is also the
        # name of the channel that the node listens on.
        self.id = f"node_{secrets.token_hex(8)}"
        self.trouble: str | None = None
        """Why the database is out of reach, while it is."""
        self._database, self._pool, self._claims = database, pool, claims
        self._regained = -math.inf
        self._leaving = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(self._enter(),), name="postgres-node", daemon=True)
        self._thread.start()

    def lease(self) -> float:
        """After an outage nobody has been heard from, so the others get time to come back too."""
        return LEASE if time.monotonic() - self._regained > LEASE else math.inf

    def leave(self) -> None:
        self._leaving.set()
        self._thread.join(timeout=3 * _STEP)

    def _enter(self) -> Link:
        link = Link(self._database)
        try:
            with self._pool.in_time(link):
                # A heartbeat is not worth a wait for the disk.
                link.connection.execute(f"SET synchronous_commit = off; LISTEN {self.id}")
                link.execute(f"DELETE FROM nodes WHERE seen < {NOW} - 86400")
                link.execute(_BEAT, (self.id,))
                # What was announced while this node was not listening is gone.
                current = link.execute("SELECT code, claims FROM rooms WHERE code = ANY(?)", (self._claims.codes(),))
                for code, number in current:
                    self._claims.report(code, number)
        except BaseException:
            link.close()
            raise
        return link

    def _run(self, link: Link | None) -> None:
        while link:
            try:
                with closing(link):
                    self._attend(link)
                    return
            except psycopg.Error as error:
                self._lose(error)
            link = self._enter_again()

    def _attend(self, link: Link) -> None:
        while not self._leaving.is_set():
            beat = time.monotonic() + _BEAT_SECONDS
            while time.monotonic() < beat and not self._leaving.is_set():
                for notice in link.connection.notifies(timeout=_STEP):
                    code, _, number = notice.payload.rpartition(" ")
                    self._claims.report(code, int(number))
            with self._pool.in_time(link):
                link.execute(_BEAT, (self.id,))
        with self._pool.in_time(link):
            link.execute("DELETE FROM nodes WHERE id = ?", (self.id,))

    def _enter_again(self) -> Link | None:
        while not self._leaving.is_set():
            try:
                link = self._enter()
            except (psycopg.Error, OSError) as error:
                self._lose(error)
                self._leaving.wait(_STEP)
            else:
                self._pool.drain()
                self._regained, self.trouble = time.monotonic(), None
                note("database_regained")
                return link
        return None

    def _lose(self, error: Exception) -> None:
        reason = self._database.explain(error)
        if self.trouble is None and not self._leaving.is_set():
            note("database_lost", reason=reason)
        self.trouble = reason
