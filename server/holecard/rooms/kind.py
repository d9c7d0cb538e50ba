"""What a kind of room declares. Each has a `KIND` in its folder's `kind.py`, which `all_kinds.py` lists."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from holecard.rooms.route import Route
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.store import Store
from holecard.rooms.table import RoomApi, Table

T = TypeVar("T")


@dataclass
class Services:
    """What the rooms of one server share, such as workers."""

    runtime: Runtime
    settings: Settings
    store: Store
    _made: dict[object, object] = field(default_factory=dict)

    def get(self, make: Callable[["Services"], T]) -> T:
        """What `make` returned, the one time that it was called."""
        if make not in self._made:
            self._made[make] = make(self)
        return cast(T, self._made[make])


@dataclass(frozen=True)
class Kind:
    name: str
    """The protocol calls this a room's `game`."""
    title: str
    page: str
    """The folder in `static/js` of its page."""
    services: Callable[[Services], Any]
    table: Callable[[RoomApi, Any], Table]
    """Takes the room, and what `services` made. The table reads the kind's options, and lists its commands."""
    routes: Sequence[Route] = ()
    without: tuple[str, ...] = ()
    """Commands that other rooms all have, and that make no sense here."""
    needs_teacher_key: bool = False
    has_begun: Callable[[bytes], bool] = lambda _: False
    """Whether a table's snapshot shows play. A kind needs this only if play can leave nothing in the history."""
