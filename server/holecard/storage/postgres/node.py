"""This node's presence in the database: a thread that says it is alive and hears of the rooms taken from it."""

import math
import secrets
import threading
import time
from contextlib import closing

import psycopg

from holecard.rooms.log import log_event
from holecard.storage.postgres.claims import Claims
from holecard.storage.postgres.database import Database
from holecard.storage.postgres.pool import Pool, PooledConnection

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
        self.outage: str | None = None
        """Why the database is out of reach, while it is."""
        self._database, self._pool, self._claims = database, pool, claims
        self._regained = -math.inf
        self._leaving = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(self._connect(),), name="postgres-node", daemon=True)
        self._thread.start()

    def lease(self) -> float:
        """After an outage nobody has been heard from, so the others get time to come back too."""
        return LEASE if time.monotonic() - self._regained > LEASE else math.inf

    def leave(self) -> None:
        self._leaving.set()
        self._thread.join(timeout=3 * _STEP)

    def _connect(self) -> PooledConnection:
        connection = PooledConnection(self._database)
        try:
            with self._pool.deadline(connection):
                # A heartbeat is not worth a wait for the disk.
                connection.driver.execute(f"SET synchronous_commit = off; LISTEN {self.id}")
                connection.execute(f"DELETE FROM nodes WHERE seen < {NOW} - 86400")
                connection.execute(_BEAT, (self.id,))
                # What was announced while this node was not listening is gone.
                current = connection.execute(
                    "SELECT code, claims FROM rooms WHERE code = ANY(?)", (self._claims.codes(),)
                )
                for code, number in current:
                    self._claims.report(code, number)
        except BaseException:
            connection.close()
            raise
        return connection

    def _run(self, connection: PooledConnection | None) -> None:
        while connection:
            try:
                with closing(connection):
                    self._listen(connection)
                    return
            except psycopg.Error as error:
                self._note_outage(error)
            connection = self._reconnect()

    def _listen(self, connection: PooledConnection) -> None:
        while not self._leaving.is_set():
            beat = time.monotonic() + _BEAT_SECONDS
            while time.monotonic() < beat and not self._leaving.is_set():
                for notice in connection.driver.notifies(timeout=_STEP):
                    code, _, number = notice.payload.rpartition(" ")
                    self._claims.report(code, int(number))
            with self._pool.deadline(connection):
                connection.execute(_BEAT, (self.id,))
        with self._pool.deadline(connection):
            connection.execute("DELETE FROM nodes WHERE id = ?", (self.id,))

    def _reconnect(self) -> PooledConnection | None:
        while not self._leaving.is_set():
            try:
                connection = self._connect()
            except (psycopg.Error, OSError) as error:
                self._note_outage(error)
                self._leaving.wait(_STEP)
            else:
                self._pool.drain()
                self._regained, self.outage = time.monotonic(), None
                log_event("database_regained")
                return connection
        return None

    def _note_outage(self, error: Exception) -> None:
        reason = self._database.explain(error)
        if self.outage is None and not self._leaving.is_set():
            log_event("database_lost", reason=reason)
        self.outage = reason
