"""What a room stores apart from its members and its table. This is a stored format: only add fields, with defaults."""

from typing import Generic, TypeVar

from msgspec import Raw, Struct, field

from holecard.errors import HolecardError
from holecard.rooms.store import Reader, decode_stored
from holecard.rooms.upgrade import FORMAT, upgraded

T = TypeVar("T")

CREATOR = "m1"


class Message(Struct, frozen=True, gc=False):
    id: int
    member: str
    name: str
    text: str


class Announcement(Struct, frozen=True, gc=False):
    id: int
    time: float
    kind: str
    text: str
    member: str | None = None


class RoomData(Struct, gc=False):
    kind: str = field(name="game")
    host: str = CREATOR
    owner: str = CREATOR
    """The creator, or whoever they handed over to. Anyone else is host only while the owner is away."""
    host_due: float | None = None
    """When an absent host's role passes on."""
    title: str = ""
    public: bool = False
    chat: bool = True
    password: str | None = None
    """Hashed."""
    locked: bool = False
    closed: bool = False
    may_reopen: bool = False
    """It is closed, and its owner may open it again."""
    members_made: int = 0
    messages: tuple[Message, ...] = ()
    announcements: tuple[Announcement, ...] = ()
    stand_in_since: float | None = None
    stand_in_moderates: bool = False
    """Everyone has been told that the stand-in may now lock the room and remove people."""
    locked_by_stand_in: bool = False
    by_teacher: bool = False
    """It was made with the teacher key, so its creator may read what agent files print."""


class Snapshot(Struct, Generic[T], gc=False):
    format: int
    room: RoomData
    table: T


class _Format(Struct):
    format: int


def read_snapshot(stored: bytes, history: Reader = lambda *_: []) -> Snapshot[Raw]:
    """A caller that will use the table must give the room's `history`, which an upgrade may need."""
    found = decode_stored(stored, _Format).format
    if found > FORMAT:
        raise HolecardError("newer_data", "This room was saved by a newer version of Holecard. Upgrade to open it.")
    return decode_stored(stored if found == FORMAT else upgraded(stored, history), Snapshot[Raw])
