"""A class's snapshot as routes read it. It is decoded once for each change, and not for each request."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.saved_room import SavedRoom
from holecard.rooms.store import decode_stored

T = TypeVar("T")


class StoredClass(Saved, dict=True):
    """Requests share it, so nobody may change it, or what `once` returns."""

    def student_of(self, member: str | None) -> Student | None:
        return self.once("by member", lambda: {one.member: one for one in self.students}).get(member or "")

    def once(self, key: object, make: Callable[[], T]) -> T:
        """For what grows with the class, and can change only when the snapshot does."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    @cached_property
    def _made(self) -> dict[object, Any]:
        return {}


_BY_ROOM: WeakKeyDictionary[SavedRoom, StoredClass] = WeakKeyDictionary()


def stored_class(room: SavedRoom) -> StoredClass:
    if room not in _BY_ROOM:
        _BY_ROOM[room] = _decoded(room.code, room.table)
    return _BY_ROOM[room]


@lru_cache(maxsize=4)
def _decoded(_code: str, snapshot: bytes) -> StoredClass:
    """Each student who comes or goes changes the room, but not this part of it."""
    return decode_stored(snapshot, StoredClass)
