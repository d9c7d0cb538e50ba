"""What the server needs from storage, beyond what rooms do, and the part that is the same on both databases."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from holecard.rooms.store import HistoryItem, Store
from holecard.storage import queries
from holecard.storage.queries import Connection

P = ParamSpec("P")
T = TypeVar("T")

CLOSE, NEW_LINK = "close", "new_link"
"""What the operator can request."""

MADE_KEY, KEY_LINK, URL = "teacher_key", "key_link", "url"
"""The names of the server's values. The link is empty if the latest server to start was given a key."""


class ServerStore(Store, Protocol):
    def requests(self) -> list[tuple[str, str]]:
        """The operator's, as a room and an action, less those for rooms that another living node has."""

    def finish_request(self, code: str, action: str) -> None:
        self._write(queries.finish_request, code, action)

    def set_value(self, name: str, value: str, *, replace: bool = True) -> str:
        """Returns the value that the name has now."""
        return self._write(queries.set_value, name, value, replace)

    def seq(self, code: str) -> int | None:
        return self._read(queries.read_seq, code)

    def history(self, code: str, kind: str, after: int, limit: int) -> list[HistoryItem]:
        return self._read(queries.read_history, code, kind, after, limit)

    def listings(self, limit: int) -> list[bytes]:
        return self._read(queries.read_listings, limit)

    def count_open(self, since: float) -> int:
        return self._read(queries.count_open, since)

    def check(self) -> None:
        self._write(queries.check_writing)

    def _read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs) -> T: ...

    def _write(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs) -> T: ...
