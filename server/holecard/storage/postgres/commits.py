"""Writes the changes of many rooms in one transaction, with as few statements as it can."""

from collections.abc import Sequence

from msgspec.structs import replace

from holecard.storage import queries
from holecard.storage.commits import Write
from holecard.storage.postgres.pool import PooledConnection

_MOVES = """UPDATE rooms SET seq = new.seq, changed = new.changed, snapshot = new.snapshot
FROM unnest(%b::text[], %b::bigint[], %b::bigint[], %b::float8[], %b::bytea[])
    AS new (code, claims, seq, changed, snapshot)
WHERE rooms.code = new.code AND rooms.owner = %s AND rooms.claims = new.claims AND rooms.seq = new.seq - 1
RETURNING rooms.code"""
_HISTORY = """INSERT INTO records (room, kind, number, body)
SELECT * FROM unnest(%b::text[], %b::text[], %b::bigint[], %b::bytea[])
ON CONFLICT (room, kind, number) DO UPDATE SET body = excluded.body"""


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
