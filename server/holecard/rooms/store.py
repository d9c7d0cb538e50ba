"""What rooms need from storage. Everything is opaque bytes to it; `holecard.storage` provides it."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")
HasBegun = Callable[[bytes], bool]
"""Whether a room's snapshot shows play."""


class StoreFailed(Exception):
    """The database did not do what was asked, or did not say that it had."""


class StoreDamaged(StoreFailed):
    """What is stored cannot be read, and trying again will not help."""


class Superseded(StoreFailed):
    """Another writer has the room: its `seq` or its owner is not what this one expected."""


def decode_stored(body: bytes, kind: type[T]) -> T:
    """A database does not notice damage inside a long value, so this is where such damage shows."""
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise StoreDamaged(f"a stored room cannot be read: {error}") from error


class HistoryItem(Struct, frozen=True, gc=False):
    """A finished round, game or deck. Storing the same kind and number again replaces it."""

    kind: str
    number: int
    body: bytes


PART = "part"
"""The kind of those items that hold a table's present state, and so are no sign of play."""

Reader = Callable[[str, int, int], list[HistoryItem]]
"""`Store.history` for one room."""


class Listing(Struct, frozen=True, gc=False):
    """What can be known of a room without opening it."""

    entry: bytes | None
    """Its line in the lobby, or None unless it is public."""
    active: bool
    """A node must open it again if its own node dies: it has work to do, or its lobby entry counts people."""
    closed: bool
    kept: bool = False
    """It is never deleted for its age."""


class Change(Struct, gc=False):
    """One step of one room, stored whole or not at all."""

    code: str
    seq: int
    """The new number. The stored one must be one less."""
    at: float
    snapshot: bytes
    listing: Listing | None = None
    """None when it has not changed."""
    members: Sequence[tuple[str, bytes | None]] = ()
    """New or changed members by id; None forgets one."""
    history: Sequence[HistoryItem] = ()


class StoredRoom(Struct):
    seq: int
    snapshot: bytes
    members: list[bytes]


class Store(Protocol):
    """Any method may raise `StoreFailed`, and may let other rooms run while it waits."""

    def create(self, change: Change) -> bool:
        """Store a new room that no node owns yet. False if its code is taken."""

    def claim(self, code: str) -> StoredRoom | None:
        """Become the room's only writer, and read it."""

    def release(self, code: str) -> None:
        """Stop being the room's writer, if this node still is. It never fails: a claim left behind is harmless."""

    def peek(self, code: str) -> StoredRoom | None:
        """Read a room without claiming it."""

    def seq(self, code: str) -> int | None:
        """The room's `seq`, which tells whether it has changed without reading it."""

    def save(self, change: Change) -> None:
        """Return only once the change is on the disk."""

    def history(self, code: str, kind: str, after: int, limit: int) -> list[HistoryItem]:
        """Records numbered above `after`, lowest first."""

    def listings(self, limit: int) -> list[bytes]:
        """The lobby entries of public rooms, the most recently changed first."""

    def count_open(self, since: float) -> int:
        """Rooms that are not closed and have changed since that time."""

    def unattended(self) -> list[str]:
        """Active rooms that no living node owns."""

    def purge(self, before: float, has_begun: HasBegun | None = None) -> int:
        """Delete a few of the rooms that are unowned, not kept and older than that; return how many were looked at.

        With `has_begun`, those stay for which it is true, or whose history has more than announcements and parts.
        """

    def taken(self) -> list[str]:
        """Rooms of this node's that another has claimed since the last call. Called several times a second."""

    def report_damage(self, reason: str) -> None:
        """Log, once, which database is damaged and how to restore it."""

    def check(self) -> None:
        """Raise unless the database takes a write."""

    def close(self) -> None: ...


Offload = Callable[[Callable[[], object]], object]
"""Runs a blocking call in a thread and returns its result, while other rooms go on."""
