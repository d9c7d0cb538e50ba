"""An HTTP request as a route sees it, and the role that most routes ask for."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.rooms.commands import change_as
from holecard.rooms.errors import unavailable
from holecard.rooms.kind import Services
from holecard.rooms.options import read_fields, read_json
from holecard.rooms.registry import Registry
from holecard.rooms.route import Content
from holecard.rooms.saved_room import SavedRoom
from holecard.rooms.snapshot import CREATOR

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


@dataclass
class Request:
    registry: Registry
    code: str
    """As the path spells it. Empty where the path names no room."""
    address: str
    token: str | None
    password: str | None
    query: Mapping[str, str]
    body: Callable[[], bytes]
    room_url: Callable[[str], str]

    @cached_property
    def room(self) -> SavedRoom:
        """It is read from the store, so any node can serve a route that only reads."""
        return self.registry.read(self.code, self.address, self.token)

    @cached_property
    def member(self) -> str | None:
        """The member whose token the request carries, if any."""
        return self.room.member(self.token)

    @property
    def from_teacher(self) -> bool:
        """From whoever made the room with the teacher key. Handing the room over does not pass this on."""
        return self.room.by_teacher and self.member == CREATOR

    @property
    def has_teacher_key(self) -> bool:
        return self.registry.is_teacher_key(self.token, self.address)

    def service(self, make: Callable[[Services], T]) -> T:
        return self.registry.services.get(make)

    def query_int(self, name: str, default: int, low: int, high: int) -> int:
        text = self.query.get(name)
        if text is None:
            return default
        if not (text.isascii() and text.isdigit() and len(text) < 19 and low <= int(text) <= high):
            wanted = f"a whole number from {low} to {high}"
            raise HolecardError("bad_request", f"'{name}' must be {wanted}, not {quoted(text)}.")
        return int(text)

    def json(self, fields: type[S]) -> S:
        body = read_json(self.body())
        if not isinstance(body, dict):
            raise HolecardError("bad_request", "Send a JSON object.")
        return read_fields(fields, body, "bad_request")

    def change(self, action: Callable[[Any], T]) -> T:
        """Open the room and give its table to `action`, with the checks that a command passes."""
        room = self.registry.open(self.room.code)
        if room is None:
            raise unavailable()
        return change_as(room, self.token, lambda: action(room.table))

    def download(self, name: str, mimetype: str, body: bytes | Iterator[bytes]) -> Content:
        return Content(body, mimetype, f"{self.room.code}-{name}")


def viewer(request: Request) -> None:
    """Anyone who may see the room. Only a password guards it, not the lock."""
    if request.room.password and not request.member:
        request.registry.passwords.check(request.room.password, request.password, request.address)
