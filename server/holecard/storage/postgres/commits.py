"""Lets rooms that are ready at the same moment share one transaction."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from msgspec.structs import replace

from holecard.rooms.store import Change, StoreFailed
from holecard.storage import queries
from holecard.storage.postgres.pool import PooledConnection

_MOST_CHANGES = 200
_LARGE_BYTES = 256 * 1024

_MOVES = """UPDATE rooms SET seq = new.seq, changed = new.changed, snapshot = new.snapshot
FROM unnest(%b::text[], %b::bigint[], %b::bigint[], %b::float8[], %b::bytea[])
    AS new (code, claims, seq, changed, snapshot)
WHERE rooms.code = new.code AND rooms.owner = %s AND rooms.claims = new.claims AND rooms.seq = new.seq - 1
RETURNING rooms.code"""
_HISTORY = """INSERT INTO records (room, kind, number, body)
SELECT * FROM unnest(%b::text[], %b::text[], %b::bigint[], %b::bytea[])
ON CONFLICT (room, kind, number) DO UPDATE SET body = excluded.body"""


@dataclass(slots=True)
class Write:
    change: Change
    claim: int
    noted: float
    """It is brought up to date if the change is stored."""
    outcome: bool | StoreFailed | None = None
    """False if the room was not this node's, or not at the `seq` before."""


class SharedCommits:
    """A change that finds no transaction under way starts one at once. Those that come meanwhile share the next."""

    def __init__(self, commit: Callable[[Sequence[Write]], None], lock: AbstractContextManager[object]) -> None:
        self._commit = commit
        self._lock = lock
        self._waiting: deque[Write] = deque()

    def store(self, write: Write) -> bool:
        """Returns only once its transaction has ended."""
        if sum(len(item.body) for item in write.change.history) > _LARGE_BYTES:
            # An upload takes too long for other rooms' moves to wait for it.
            self._commit([write])
        else:
            self._waiting.append(write)
            with self._lock:
                while write.outcome is None:
                    self._commit_waiting()
        if isinstance(write.outcome, StoreFailed):
            raise StoreFailed(*write.outcome.args)
        return bool(write.outcome)

    def _commit_waiting(self) -> None:
        writes: dict[str, Write] = {}
        # One statement can change a row only once.
        while self._waiting and len(writes) < _MOST_CHANGES and self._waiting[0].change.code not in writes:
            write = self._waiting.popleft()
            writes[write.change.code] = write
        failure = StoreFailed("the transaction did not end")
        try:
            self._commit(list(writes.values()))
        except StoreFailed as error:
            failure = StoreFailed(*error.args)
        finally:
            for write in writes.values():
                if write.outcome is None:
                    write.outcome = failure


def write_all(connection: PooledConnection, writes: Sequence[Write], node: str) -> None:
    """Sets each one's outcome, once all are committed."""
    rows = [(one.change.code, one.claim, one.change.seq, one.change.at, one.change.snapshot) for one in writes]
    # Even one statement gets a transaction. By itself, it would wait out a stalled database and be stored long after
    # the move had been refused.
    with connection.driver.transaction():
        moved = {code for (code,) in connection.driver.execute(_MOVES, (*map(list, zip(*rows, strict=True)), node))}
        stored = [write for write in writes if write.change.code in moved]
        noted = [queries.write_rest(connection, replace(one.change, history=()), one.noted) for one in stored]
        history = {
            (one.change.code, item.kind, item.number): item.body for one in stored for item in one.change.history
        }
        if history:
            connection.driver.execute(_HISTORY, (*map(list, zip(*history, strict=True)), list(history.values())))
    for write, time in zip(stored, noted, strict=True):
        write.noted = time
    for write in writes:
        write.outcome = write.change.code in moved
