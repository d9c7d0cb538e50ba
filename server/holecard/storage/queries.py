"""The SQL that both databases run. Callers supply the connection, the transaction and the check of ownership."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from msgspec.structs import astuple

from holecard.rooms import announcements
from holecard.rooms.store import PART, Change, HasBegun, Listing, StoredRoom

LAG = 60.0
"""Seconds by which `noted` may trail `changed`, so that only one move a minute pays for the indexes."""

PURGE_ROOMS = 20
PURGE_ROWS = 500
_UNLISTED = Listing(entry=None, active=False, closed=False)


class Connection(Protocol):
    """A driver's connection that takes `?` for a parameter."""

    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Any: ...

    def executemany(self, sql: str, rows: Iterable[Sequence[Any]], /) -> Any: ...


def insert_room(db: Connection, change: Change) -> bool:
    listing = change.listing or _UNLISTED
    inserted = db.execute(
        "INSERT INTO rooms (code, seq, changed, noted, snapshot, entry, busy, closed, kept, expired, claims)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, FALSE, 0) ON CONFLICT DO NOTHING",
        (change.code, change.seq, change.at, change.at, change.snapshot, *astuple(listing)),
    )
    if not inserted.rowcount:
        return False
    _write_rows(db, change)
    return True


def write_rest(db: Connection, change: Change, noted: float) -> float:
    """Write what a change holds besides its snapshot, and return the room's new `noted`."""
    if (listing := change.listing) is not None:
        noted = change.at
        db.execute(
            "UPDATE rooms SET noted = ?, entry = ?, busy = ?, closed = ?, kept = ? WHERE code = ?",
            (noted, *astuple(listing), change.code),
        )
    elif not 0 <= change.at - noted < LAG:
        noted = change.at
        db.execute("UPDATE rooms SET noted = ? WHERE code = ?", (noted, change.code))
    if change.members or change.history:
        _write_rows(db, change)
    return noted


def _write_rows(db: Connection, change: Change) -> None:
    code, members = change.code, dict(change.members)
    if forgotten := [(code, member) for member, body in members.items() if body is None]:
        db.executemany("DELETE FROM members WHERE room = ? AND id = ?", forgotten)
    if kept := [(code, member, body) for member, body in members.items() if body is not None]:
        db.executemany(
            "INSERT INTO members (room, id, body) VALUES (?, ?, ?)"
            " ON CONFLICT (room, id) DO UPDATE SET body = excluded.body",
            kept,
        )
    if change.history:
        db.executemany(
            "INSERT INTO records (room, kind, number, body) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (room, kind, number) DO UPDATE SET body = excluded.body",
            [(code, item.kind, item.number, item.body) for item in change.history],
        )


def read_room(db: Connection, code: str) -> tuple[StoredRoom, float] | None:
    """The room and its `noted`."""
    rows = db.execute("SELECT seq, snapshot, noted FROM rooms WHERE code = ? AND NOT expired", (code,)).fetchall()
    if not rows:
        return None
    seq, snapshot, noted = rows[0]
    # Ids are numbered, so this is the order of arrival: m9 comes before m10.
    members = db.execute("SELECT body FROM members WHERE room = ? ORDER BY length(id), id", (code,))
    return StoredRoom(seq, snapshot, [body for (body,) in members]), noted


def set_value(db: Connection, name: str, value: str, replace: bool = True) -> str:
    """Returns the value that the name has now."""
    kept = "excluded" if replace else "server"
    db.execute(
        f"INSERT INTO server (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = {kept}.value",
        (name, value),
    )
    return str(read_value(db, name))


def read_value(db: Connection, name: str) -> str | None:
    rows = db.execute("SELECT value FROM server WHERE name = ?", (name,)).fetchall()
    return rows[0][0] if rows else None


def old_rooms(has_begun: HasBegun | None) -> str:
    """The condition for rooms to look at in `purge`. Both parameters are the time."""
    return f"noted < ? AND changed < ? AND {'NOT played AND ' if has_begun else ''}NOT kept"


def purge(db: Connection, codes: Iterable[str], has_begun: HasBegun | None) -> int:
    """Delete these rooms as far as `PURGE_ROWS` allows, and return how many were begun.

    A room vanishes at once. Its row stays while any of its history does, so that no new room can inherit that.
    """
    left, begun = PURGE_ROWS, 0
    for code in codes:
        begun += 1
        if has_begun and _was_played(db, code, has_begun):
            db.execute("UPDATE rooms SET played = TRUE WHERE code = ?", (code,))
            continue
        for table, key in (("records", "kind, number"), ("members", "id")):
            some = f"SELECT room, {key} FROM {table} WHERE room = ? LIMIT ?"
            left -= db.execute(f"DELETE FROM {table} WHERE (room, {key}) IN ({some})", (code, left)).rowcount
        if not left:
            db.execute(
                "UPDATE rooms SET expired = TRUE, closed = TRUE, busy = FALSE, entry = NULL WHERE code = ?", (code,)
            )
            break
        db.execute("DELETE FROM rooms WHERE code = ?", (code,))
    return begun


def _was_played(db: Connection, code: str, has_begun: HasBegun) -> bool:
    [(snapshot, expired)] = db.execute("SELECT snapshot, expired FROM rooms WHERE code = ?", (code,)).fetchall()
    query = "SELECT 1 FROM records WHERE room = ? AND kind NOT IN (?, ?) LIMIT 1"
    play = db.execute(query, (code, announcements.HISTORY_KIND, PART))
    return not expired and (bool(play.fetchall()) or has_begun(snapshot))
