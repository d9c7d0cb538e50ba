"""The store that nodes share. A write counts only if it carries the room's latest claim and its next `seq`."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import TypeVar, cast

import psycopg

from holecard.rooms.store import Change, HasBegun, Offload, StoredRoom, StoreFailed, Superseded
from holecard.storage import queries
from holecard.storage.commits import SharedCommits, Write
from holecard.storage.postgres.claims import Claim, Claims
from holecard.storage.postgres.commits import write_all
from holecard.storage.postgres.database import Database
from holecard.storage.postgres.node import NOW, Node
from holecard.storage.postgres.pool import Pool, PooledConnection
from holecard.storage.server_store import ServerStore

T = TypeVar("T")

# This node's own name on a room proves nothing: the answer to a claim, or a release, may have been lost.
_UNOWNED = f"code <> ALL(?) AND NOT EXISTS (SELECT FROM nodes WHERE id = owner AND id <> ? AND {NOW} - seen < ?)"


class PostgresStore(ServerStore):
    _damage = "The PostgreSQL database is damaged ({reason}). Restore it from a dump."

    def __init__(self, url: str, offload: Offload, lock: AbstractContextManager[object]) -> None:
        self._database = Database(url)
        self._database.prepare()
        self._offload = offload
        self._claims = Claims()
        self._commits = SharedCommits(self._commit, lock, one_writer=False)
        self._pool = Pool(self._database)
        try:
            self._node = Node(self._database, self._pool, self._claims)
        except psycopg.Error as error:
            self._pool.close()
            raise self._database.refusal(self._database.explain(error)) from None

    def claim(self, code: str) -> StoredRoom | None:
        with self._claims.pending(code):
            found = self._transaction(lambda db: _claim(db, code, self._node.id))
            if found is None:
                return None
            room, claim = found
            held = self._claims.held.get(code)
            if held is None or held.number < claim.number:
                self._claims.held[code] = claim
            return room

    def release(self, code: str) -> None:
        if claim := self._claims.held.pop(code, None):
            free = "UPDATE rooms SET owner = NULL WHERE code = ? AND owner = ? AND claims = ?"
            # If this fails, the room is still free for a claim, and this node's `unattended` and `purge` see it.
            with suppress(StoreFailed):
                self._run(lambda db: db.execute(free, (code, self._node.id, claim.number)))

    def peek(self, code: str) -> StoredRoom | None:
        return self._transaction(lambda db: _peek(db, code))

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
        return [code for (code,) in self._rows(f"SELECT code FROM rooms WHERE busy AND {_UNOWNED}", *self._unowned())]

    def purge(self, before: float, has_begun: HasBegun | None = None) -> int:
        old = f"SELECT code FROM rooms WHERE {queries.old_rooms(has_begun)} AND {_UNOWNED} ORDER BY noted"
        parameters = (before, before, *self._unowned(), queries.PURGE_ROOMS)

        def purge_oldest(db: PooledConnection) -> int:
            rows = db.execute(f"{old} LIMIT ? FOR UPDATE SKIP LOCKED", parameters)
            return queries.purge(db, [code for (code,) in rows], has_begun)

        return self._transaction(purge_oldest)

    def taken(self) -> list[str]:
        return self._claims.lost()

    def requests(self) -> list[tuple[str, str]]:
        elsewhere = f"SELECT FROM rooms JOIN nodes ON id = owner WHERE code = room AND id <> ? AND {NOW} - seen < ?"
        query = f"SELECT room, action FROM requests WHERE NOT EXISTS ({elsewhere})"
        return self._rows(query, self._node.id, self._node.lease())

    def close(self) -> None:
        self._node.leave()
        self._pool.close()

    def _commit(self, writes: Sequence[Write]) -> None:
        self._run(lambda db: write_all(db, writes, self._node.id))

    def _unowned(self) -> tuple[object, ...]:
        return self._claims.codes(), self._node.id, self._node.lease()

    def _run(self, query: Callable[[PooledConnection], T]) -> T:
        def in_thread() -> T:
            # Otherwise every room would hold a thread for a timeout of its own, and the last would wait for minutes.
            if (outage := self._node.outage) is not None:
                raise StoreFailed(outage)
            try:
                with self._pool.borrow() as connection:
                    return query(connection)
            except (psycopg.Error, OSError) as error:
                raise StoreFailed(self._database.explain(error)) from None

        return cast(T, self._offload(in_thread))

    def _transaction(self, query: Callable[[PooledConnection], T]) -> T:
        def in_transaction(db: PooledConnection) -> T:
            with db.driver.transaction():
                return query(db)

        return self._run(in_transaction)

    _read, _write = _run, _transaction


def _claim(db: PooledConnection, code: str, node: str) -> tuple[StoredRoom, Claim] | None:
    lock = "SELECT owner, claims + 1 FROM rooms WHERE code = ? AND NOT expired FOR UPDATE"
    row = db.execute(lock, (code,)).fetchone()
    found = row and queries.read_room(db, code)
    if not row or not found:
        return None
    (former, number), (room, noted) = row, found
    db.execute("UPDATE rooms SET owner = ?, claims = ? WHERE code = ?", (node, number, code))
    if former not in (None, node):
        db.execute("SELECT pg_notify(?, ?)", (former, f"{code} {number}"))
    return room, Claim(number, noted)


def _peek(db: PooledConnection, code: str) -> StoredRoom | None:
    db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
    found = queries.read_room(db, code)
    return found[0] if found else None
