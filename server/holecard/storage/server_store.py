"""What the server needs from storage, beyond what rooms do, and the part that is the same on both databases."""

import secrets
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from holecard.rooms.log import log
from holecard.rooms.store import Change, HistoryItem, Store
from holecard.storage import queries
from holecard.storage.queries import Connection

T = TypeVar("T")

CLOSE, NEW_LINK = "close", "new_link"
"""What the operator can request."""

MADE_KEY, KEY_LINK, URL = "teacher_key", "key_link", "url"
"""The names of the server's values. The link is empty if the latest server to start was given a key."""

_LARGEST = 2**63 - 1


class ServerStore(Store, Protocol):
    _damage: str
    """What the log says of a damaged database, with `{reason}` for the reason."""
    _damage_reported: bool = False

    def requests(self) -> list[tuple[str, str]]:
        """The operator's, as a room and an action, less those for rooms that another living node has."""

    def finish_request(self, code: str, action: str) -> None:
        self._write(lambda db: db.execute("DELETE FROM requests WHERE room = ? AND action = ?", (code, action)))

    def set_value(self, name: str, value: str, *, replace: bool = True) -> str:
        """Returns the value that the name has now."""
        return self._write(lambda db: queries.set_value(db, name, value, replace))

    def create(self, change: Change) -> bool:
        return self._write(lambda db: queries.insert_room(db, change))

    def seq(self, code: str) -> int | None:
        rows = self._rows("SELECT seq FROM rooms WHERE code = ? AND NOT expired", code)
        return rows[0][0] if rows else None

    def history(self, code: str, kind: str, after: int, limit: int) -> list[HistoryItem]:
        query = "SELECT number, body FROM records WHERE room = ? AND kind = ? AND number > ? ORDER BY number LIMIT ?"
        rows = self._rows(query, code, kind, max(-_LARGEST, min(after, _LARGEST)), max(0, min(limit, _LARGEST)))
        return [HistoryItem(kind, number, body) for number, body in rows]

    def listings(self, limit: int) -> list[bytes]:
        rows = self._rows("SELECT changed, entry FROM rooms WHERE entry IS NOT NULL ORDER BY noted DESC LIMIT ?", limit)
        return [entry for _, entry in sorted(rows, reverse=True)]

    def count_open(self, since: float) -> int:
        query = "SELECT count(*) FROM rooms WHERE noted >= ? AND changed >= ? AND NOT closed"
        return int(self._rows(query, since - queries.LAG, since)[0][0])

    def check(self) -> None:
        # As much as a large move writes, so that it does not fit into what a full disk has left.
        self.set_value("check", secrets.token_hex(8 * 1024))

    def report_damage(self, reason: str) -> None:
        if not self._damage_reported:
            self._damage_reported = True
            log.error("database_damaged %s", self._damage.replace("{reason}", reason))

    def _rows(self, sql: str, *parameters: object) -> list[Any]:
        return self._read(lambda db: list(db.execute(sql, parameters)))

    def _read(self, query: Callable[[Connection], T]) -> T: ...

    def _write(self, query: Callable[[Connection], T]) -> T:
        """In one transaction."""
