"""A class as routes read it. Requests share it, so nobody may change it."""

from weakref import WeakKeyDictionary

from holecard.rooms.classroom.parts import Parts
from holecard.rooms.classroom.saved import Saved
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.request import Request

_BY_ROOM: WeakKeyDictionary[object, Saved] = WeakKeyDictionary()


def stored_class(request: Request) -> Saved:
    """The node that has the class open knows what it last stored, and need not read it."""
    room = request.room
    if room not in _BY_ROOM:
        opened = request.registry.rooms.get(room.code)
        if opened and opened.seq >= room.seq and isinstance(opened.table, ClassTable):
            _BY_ROOM[room] = opened.table.as_stored()
        else:
            # A whole class may ask at once, and all but the first wait here for its answer.
            with request.service(class_services).reading:
                _BY_ROOM[room] = _BY_ROOM.get(room) or Parts.read(room, room.table).joined()
    return _BY_ROOM[room]
