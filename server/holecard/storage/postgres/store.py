"""The store that nodes share. A write counts only if it carries the room's latest claim and its next `seq`."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Concatenate, ParamSpec, TypeVar, cast

import psycopg

from holecard.rooms.log import log
from holecard.rooms.store import Change, HasBegun, Offload, StoredRoom, StoreFailed, Superseded
from holecard.storage import queries
from holecard.storage.commits import SharedCommits, Write
from holecard.storage.postgres.claims import Claim, Claims
from holecard.storage.postgres.commits import write_all
from holecard.storage.postgres.database import Database
from holecard.storage.postgres.node import NOW, Node
from holecard.storage.postgres.pool import Pool, PooledConnection
from holecard.storage.server_store import ServerStore

P = ParamSpec("P")
T = TypeVar("T")

_OURS = "code = ? AND owner = ? AND claims = ?"
# This node's own name on a room proves nothing: the answer to a claim, or a release, may have been lost.
_UNOWNED = f"code <> ALL(?) AND NOT EXISTS (SELECT FROM nodes WHERE id = owner AND id <> ? AND {NOW} - seen < ?)"


class PostgresStore(ServerStore):
    def __init__(self, url: str, offload: Offload, lock: AbstractContextManager[object]) -> None:
        self._database = Database(url)
        self._database.prepare()
        self._offload = offload
        self._damage_reported = False
        self._claims = Claims()
        self._commits = SharedCommits(
            lambda writes: self._run(write_all, writes, self._node.id), lock, one_writer=False
        )
        self._pool = Pool(self._database)
        try:
            self._node = Node(self._database, self._pool, self._claims)
        except psycopg.Error as error:
            self._pool.close()
            raise self._database.refusal(self._database.explain(error)) from None

    def create(self, change: Change) -> bool:
        return self._run(_create, change)

    def claim(self, code: str) -> StoredRoom | None:
        with self._claims.pending(code):
            found = self._run(_claim, code, self._node.id)
            if found is None:
                return None
            room, claim = found
            held = self._claims.held.get(code)
            if held is None or held.number < claim.number:
                self._claims.held[code] = claim
            return room

    def release(self, code: str) -> None:
        if claim := self._claims.held.pop(code, None):
            # If this fails, the room is still free for a claim, and this node's `unattended` and `purge` see it.
            with suppress(StoreFailed):
                self._run(
                    PooledConnection.execute, f"UPDATE rooms SET owner = NULL WHERE {_OURS}", self._ours(code, claim)
                )

    def peek(self, code: str) -> StoredRoom | None:
        return self._run(_peek, code)

    def save(self, change: Change) -> None:
        claim = self._claims.held.get(change.code)
        if claim is None:
            raise Superseded(f"room {change.code} is not claimed")
        if not self._commits.store(write := Write(change, claim.noted, claim.number)):
            if self._claims.held.get(change.code) is claim:
                del self._claims.held[change.code]
            raise Superseded(f"room {change.code} is not this node's at seq {change.seq - 1}")
        claim.noted = write.noted

    def unattended(self) -> list[str]:
        return self._run(_codes, f"busy AND {_UNOWNED}", *self._unowned())

    def purge(self, before: float, has_begun: HasBegun | None = None) -> int:
        return self._run(_purge, before, self._unowned(), has_begun)

    def taken(self) -> list[str]:
        return self._claims.lost()

    def requests(self) -> list[tuple[str, str]]:
        return self._run(_requests, self._node.id, self._node.lease())

    def report_damage(self, reason: str) -> None:
        if not self._damage_reported:
            self._damage_reported = True
            log.error("database_damaged The PostgreSQL database is damaged (%s). Restore it from a dump.", reason)

    def close(self) -> None:
        self._node.leave()
        self._pool.close()

    def _ours(self, code: str, claim: Claim) -> tuple[object, ...]:
        return code, self._node.id, claim.number

    def _unowned(self) -> tuple[object, ...]:
        return self._claims.codes(), self._node.id, self._node.lease()

    def _run(self, query: Callable[Concatenate[PooledConnection, P], T], *args: P.args, **named: P.kwargs) -> T:
        def in_thread() -> T:
            # Otherwise every room would hold a thread for a timeout of its own, and the last would wait for minutes.
            if (outage := self._node.outage) is not None:
                raise StoreFailed(outage)
            try:
                with self._pool.borrow() as connection:
                    return query(connection, *args, **named)
            except (psycopg.Error, OSError) as error:
                raise StoreFailed(self._database.explain(error)) from None

        return cast(T, self._offload(in_thread))

    _read = _write = _run


def _create(connection: PooledConnection, change: Change) -> bool:
    with connection.driver.transaction():
        return queries.insert_room(connection, change)


def _claim(connection: PooledConnection, code: str, node: str) -> tuple[StoredRoom, Claim] | None:
    with connection.driver.transaction():
        lock = "SELECT owner, claims + 1 FROM rooms WHERE code = ? AND NOT expired FOR UPDATE"
        row = connection.execute(lock, (code,)).fetchone()
        found = row and queries.read_room(connection, code)
        if not row or not found:
            return None
        (former, number), (room, noted) = row, found
        connection.execute("UPDATE rooms SET owner = ?, claims = ? WHERE code = ?", (node, number, code))
        if former not in (None, node):
            connection.execute("SELECT pg_notify(?, ?)", (former, f"{code} {number}"))
        return room, Claim(number, noted)


def _peek(connection: PooledConnection, code: str) -> StoredRoom | None:
    with connection.driver.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        found = queries.read_room(connection, code)
    return found[0] if found else None


def _codes(connection: PooledConnection, condition: str, *parameters: object) -> list[str]:
    return [code for (code,) in connection.execute(f"SELECT code FROM rooms WHERE {condition}", parameters)]


def _requests(connection: PooledConnection, node: str, lease: float) -> list[tuple[str, str]]:
    elsewhere = f"SELECT FROM rooms JOIN nodes ON id = owner WHERE code = room AND id <> ? AND {NOW} - seen < ?"
    rows = connection.execute(f"SELECT room, action FROM requests WHERE NOT EXISTS ({elsewhere})", (node, lease))
    return rows.fetchall()


def _purge(connection: PooledConnection, before: float, unowned: tuple[object, ...], has_begun: HasBegun | None) -> int:
    oldest = f"{queries.old_rooms(has_begun)} AND {_UNOWNED} ORDER BY noted LIMIT ? FOR UPDATE SKIP LOCKED"
    with connection.driver.transaction():
        codes = _codes(connection, oldest, before, before, *unowned, queries.PURGE_ROOMS)
        return queries.purge(connection, codes, has_begun)
