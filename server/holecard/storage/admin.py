"""Lists and closes rooms from outside the server. It goes through the database, which no visitor can reach."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.secrets import read_code
from holecard.rooms.snapshot import read_snapshot
from holecard.rooms.store import StoreDamaged
from holecard.storage import folder, migrations, postgres_url
from holecard.storage.queries import Connection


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
    from holecard.storage.postgres.pool import PooledConnection

    postgres = Database(url)
    try:
        with closing(PooledConnection(postgres)) as connection:
            _require_current(read_revision(connection.driver), "The PostgreSQL database")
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
    codes = []
    for text in texts:
        code = read_code(text)
        if not (code and db.execute("SELECT 1 FROM rooms WHERE code = ? AND NOT expired", (code,)).fetchall()):
            raise HolecardError("unknown_room", f"There is no room with the code {quoted(text)}. Nothing was closed.")
        codes.append(code)
    rows = [(code,) for code in codes if not is_closed(db, code)]
    db.executemany("INSERT INTO close_requests (room) VALUES (?) ON CONFLICT DO NOTHING", rows)
    return list(dict.fromkeys(codes))


def wait_for_server(db: Connection, seconds: float) -> set[str]:
    """Returns the requests that no server has taken up, once it has made no progress for that long."""
    waiting: set[str] = set()
    deadline = time.monotonic() + seconds
    while (left := {code for (code,) in db.execute("SELECT room FROM close_requests")}) and time.monotonic() < deadline:
        if left != waiting:
            waiting, deadline = left, time.monotonic() + seconds
        time.sleep(0.1)
    return left


def is_closed(db: Connection, code: str) -> bool:
    return not db.execute("SELECT 1 FROM rooms WHERE code = ? AND NOT closed", (code,)).fetchall()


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
