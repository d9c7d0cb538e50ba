"""Looks after rooms from outside the server. It goes through the database, which no visitor can reach."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.members import read_members
from holecard.rooms.access.secrets import new_token, read_code, token_hash
from holecard.rooms.errors import store_error
from holecard.rooms.snapshot import read_snapshot
from holecard.rooms.store import StoreDamaged
from holecard.storage import folder, migrations, postgres_url, queries
from holecard.storage.queries import Connection
from holecard.storage.server_store import CLOSE, KEY_LINK, NEW_LINK, URL

_REQUEST = "INSERT INTO requests (room, action) VALUES (?, ?) ON CONFLICT DO NOTHING"


class RoomSummary(Struct):
    code: str
    game: str | None
    status: str
    """`active` (it has work to do, as a running tournament has), `open`, `closed` or `damaged`."""
    members: int
    changed: float
    title: str


@contextmanager
def connect(data: Path, database: str | None) -> Iterator[Connection]:
    if not database:
        with folder.connect_beside_server(data) as db:
            _require_current(folder.read_revision(db, data / folder.DATABASE), str(data / folder.DATABASE))
            yield db
        return

    url = postgres_url(database)
    import psycopg

    from holecard.storage.postgres.database import Database, read_revision
    from holecard.storage.postgres.pool import DURABLE, PooledConnection

    postgres = Database(url)
    try:
        with closing(PooledConnection(postgres)) as connection:
            _require_current(read_revision(connection.driver), "The PostgreSQL database")
            connection.execute(DURABLE)
            yield connection
    except (psycopg.Error, UnicodeError) as error:
        raise postgres.refusal(postgres.explain(error)) from None


def list_rooms(db: Connection, *, with_closed: bool) -> list[RoomSummary]:
    """The active ones first, and then the most recently changed."""
    rows = db.execute(
        "SELECT code, busy, closed, (SELECT count(*) FROM members WHERE room = code), changed, snapshot FROM rooms"
        " WHERE NOT expired AND (? OR NOT closed) ORDER BY busy DESC, changed DESC",
        (with_closed,),
    )
    return [_summary(*row) for row in rows]


def request_closing(db: Connection, texts: Sequence[str]) -> list[str]:
    """Returns the codes in their usual spelling. If any is unknown, no room is closed."""
    codes = [_known_code(db, text, " Nothing was closed.") for text in texts]
    db.executemany(_REQUEST, [(code, CLOSE) for code in codes if not is_closed(db, code) or _may_reopen(db, code)])
    return list(dict.fromkeys(codes))


def key_link(db: Connection) -> str:
    if link := queries.read_value(db, KEY_LINK):
        return link
    raise HolecardError(
        "key_given", "The server was started with --teacher-key. Choose Make a class in the lobby, and type that."
    )


def replace_link(db: Connection, text: str) -> str:
    """Give the room's owner a new token, and return their link. The room may be closed, and the server stopped."""
    code, token = _known_code(db, text), new_token()
    db.execute("BEGIN")
    # With another `seq`, a server that has the room in memory can no longer write the old token back.
    db.execute("UPDATE rooms SET seq = seq + 1 WHERE code = ?", (code,))
    found = queries.read_room(db, code)
    assert found
    try:
        owner = read_snapshot(found[0].snapshot).room.owner
        [member] = [one for one in read_members(found[0].members) if one.id == owner]
    except StoreDamaged as error:
        raise store_error(error) from None
    body = msgspec.json.encode(replace(member, token=token_hash(token), transfer=None))
    db.execute("UPDATE members SET body = ? WHERE room = ? AND id = ?", (body, code, owner))
    db.execute(_REQUEST, (code, NEW_LINK))
    db.execute("COMMIT")
    return f"{queries.read_value(db, URL)}/r/{code}#token={token}"


def wait_for_server(db: Connection, seconds: float) -> set[str]:
    """Returns the rooms of requests that no server has taken up, once it has made no progress for that long."""
    waiting: set[str] = set()
    deadline = time.monotonic() + seconds
    while (left := {code for (code,) in db.execute("SELECT room FROM requests")}) and time.monotonic() < deadline:
        if left != waiting:
            waiting, deadline = left, time.monotonic() + seconds
        time.sleep(0.1)
    return left


def _known_code(db: Connection, text: str, effect: str = "") -> str:
    code = read_code(text)
    if not (code and db.execute("SELECT 1 FROM rooms WHERE code = ? AND NOT expired", (code,)).fetchall()):
        raise HolecardError("unknown_room", f"There is no room with the code {quoted(text)}.{effect}")
    return code


def is_closed(db: Connection, code: str) -> bool:
    return not db.execute("SELECT 1 FROM rooms WHERE code = ? AND NOT closed", (code,)).fetchall()


def _may_reopen(db: Connection, code: str) -> bool:
    found = queries.read_room(db, code)
    with suppress(StoreDamaged):
        return found is not None and read_snapshot(found[0].snapshot).room.may_reopen
    return False


def _summary(code: str, busy: bool, closed: bool, members: int, changed: float, snapshot: bytes) -> RoomSummary:
    try:
        room = read_snapshot(snapshot).room
    except StoreDamaged:
        return RoomSummary(code, None, "damaged", members, changed, "")
    status = "closed" if closed else "active" if busy else "open"
    return RoomSummary(code, room.kind, status, members, changed, room.title)


def _require_current(revision: str | None, place: str) -> None:
    if not migrations.is_current(revision, place):
        raise HolecardError("older_data", f"{place} is not ready for this version. Start `holecard serve` on it first.")
