"""A stored room, read without opening it. Any node can do this, and it is how routes see rooms."""

from contextlib import AbstractContextManager
from functools import cached_property, partial
from weakref import WeakValueDictionary

from holecard.rooms.access.members import read_members
from holecard.rooms.access.secrets import token_hash
from holecard.rooms.room import Room
from holecard.rooms.runtime import Runtime
from holecard.rooms.snapshot import read_snapshot
from holecard.rooms.store import HistoryItem, Store, StoredRoom

_MOST_KEPT = 32


class SavedRoom:
    """Requests share it, so nobody may change it."""

    def __init__(self, store: Store, code: str, stored: StoredRoom) -> None:
        snapshot = read_snapshot(stored.snapshot, partial(store.history, code))
        self.code = code
        self.seq = stored.seq
        self.kind = snapshot.room.kind
        self.by_teacher = snapshot.room.by_teacher
        self.title = snapshot.room.title
        self.password = snapshot.room.password
        self.owner = snapshot.room.owner
        self.locked = snapshot.room.locked
        self.closed = snapshot.room.closed
        self.may_reopen = snapshot.room.may_reopen
        self.table = bytes(snapshot.table)
        self._store = store
        self._members = stored.members

    def later(self, seq: int, snapshot: bytes) -> "SavedRoom":
        """After changes that have left its members alone."""
        room = SavedRoom(self._store, self.code, StoredRoom(seq, snapshot, self._members))
        room._by_token = self._by_token
        return room

    def history(self, kind: str, after: int, limit: int) -> list[HistoryItem]:
        return self._store.history(self.code, kind, after, limit)

    def names(self) -> dict[str, str | None]:
        """By member."""
        return {member.id: member.name for member in read_members(self._members)}

    def member(self, token: str | None) -> str | None:
        """The id of the member whose token this is, unless they were removed."""
        return self._by_token.get(token_hash(token)) if token else None

    @cached_property
    def _by_token(self) -> dict[str, str]:
        return {one.token: one.id for one in read_members(self._members) if not one.kicked}


class SavedRooms:
    """Keeps the rooms that were read last until they change, so that a large room is not read for each request."""

    def __init__(self, store: Store, runtime: Runtime) -> None:
        self._store, self._runtime = store, runtime
        self._kept: dict[str, SavedRoom] = {}
        self._locks: WeakValueDictionary[str, AbstractContextManager[object]] = WeakValueDictionary()

    def read(self, code: str, opened: Room | None) -> SavedRoom | None:
        """If this node has the room `opened`, and stored its last change, the members need seldom be read again."""
        seq = self._store.seq(code)
        if opened and seq and opened.seq < seq:
            # It may be that the change is on the disk, and the room has yet to hear so.
            with opened.lock:
                pass
        # A whole class asks at once after a run, and all but the first wait here for its answer.
        with self._locks.setdefault(code, self._runtime.lock()):
            room = self._kept.pop(code, None)
            if room and opened and seq and opened.seq >= seq and opened.members_seq <= room.seq <= opened.seq:
                room = room if room.seq == opened.seq else room.later(opened.seq, opened.stored)
            elif room is None or room.seq != seq:
                if seq is None or (stored := self._store.peek(code)) is None:
                    return None
                room = SavedRoom(self._store, code, stored)
            self._kept[code] = room
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return room
