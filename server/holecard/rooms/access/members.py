"""Who belongs to a room, and which of them are connected."""

from collections.abc import Collection, Iterable
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from holecard.rooms.access.names import is_numbered, likeness, numbered_name
from holecard.rooms.access.secrets import new_token, token_hash
from holecard.rooms.runtime import Connection
from holecard.rooms.store import decode_stored


class Member(Struct, frozen=True, gc=False):
    """A stored format."""

    id: str
    token: str
    """Hashed."""
    name: str | None = None
    kicked: bool = False
    chat_key: str | None = None
    """The `key` of their latest message, so that sending it again does not repeat it."""
    transfer: tuple[str, float] | None = None
    """The hashed secret of a link to another device, and when that expires."""
    old_tokens: tuple[str, ...] = ()
    """Hashed. Those of the devices that they moved from, so that each can be told why it is refused."""


class Welcome(Struct, gc=False):
    member: str
    token: str


def read_members(stored: Iterable[bytes]) -> list[Member]:
    return sorted((decode_stored(body, Member) for body in stored), key=lambda member: int(member.id[1:]))


class Members:
    """Changes to members, and arrivals, are provisional until `keep` or `undo`. Sockets are never stored."""

    def __init__(self, members: Iterable[Member] = ()) -> None:
        self.by_id: dict[str, Member] = {}
        self.sockets: dict[Connection, str] = {}
        self.present: dict[str, list[Connection]] = {}
        self._by_token: dict[str, str] = {}
        self._by_name: dict[str, set[str]] = {}
        self._before: dict[str, Member | None] = {}
        self._arrivals: list[Connection] = []
        for member in members:
            self._set(member.id, member)

    def by_token(self, token: str | None) -> Member | None:
        return self.by_id.get(self._by_token.get(token_hash(token), "")) if token else None

    def label(self, member: str) -> str:
        """What to call a member in a sentence, whether or not they have a name."""
        known = self.by_id.get(member)
        return known.name if known and known.name else f"Guest {member[1:]}"

    def add(self, member: str, token: str | None = None) -> Welcome:
        """A member with a new token, in place of any with this id."""
        token = token or new_token()
        self.put(Member(member, token_hash(token)))
        return Welcome(member, token)

    def put(self, member: Member) -> None:
        if self.by_id.get(member.id) != member:
            self._before.setdefault(member.id, self.by_id.get(member.id))
            self._set(member.id, member)

    def give_name(self, member: str, wanted: str, players: Collection[str]) -> str:
        """Name the member, adding a number if someone who is connected or seated looks the same."""

        def in_use(name: str) -> bool:
            holders = self._by_name.get(likeness(name), ())
            return any(other != member and (other in self.present or other in players) for other in holders)

        name = wanted
        if in_use(name):
            # When many people share a name, the member's own number is free at the first try.
            first = 2 if len(self.present) < 50 else int(member[1:])
            name = next(numbered for n in count(first) if not in_use(numbered := numbered_name(wanted, n)))
        self.put(replace(self.by_id[member], name=name))
        return name

    def pass_name(self, old: str, new: str) -> None:
        """The two swap names, if the new one's is the old one's with a number. Any other name is left to show."""
        first, second = self.by_id.get(old), self.by_id[new]
        if first and first.name and second.name and is_numbered(second.name, first.name):
            self.put(replace(first, name=second.name))
            self.put(replace(second, name=first.name))

    def forget_one(self, needed: Collection[str]) -> None:
        """Make room by forgetting the earliest member who is away. The kicked go last, so that they stay out."""
        away = [m for m in self.by_id.values() if m.id not in self.present and m.id not in needed]
        if away:
            member = next((m for m in away if not m.kicked), away[0])
            self._before.setdefault(member.id, member)
            self._set(member.id, None)

    def connect(self, member: str, socket: Connection) -> None:
        self.sockets[socket] = member
        self.present.setdefault(member, []).append(socket)
        self._arrivals.append(socket)

    def disconnect(self, socket: Connection) -> str | None:
        """The member, if this was their last socket."""
        member = self.sockets.pop(socket, None)
        if member is None:
            return None
        self.present[member].remove(socket)
        if self.present[member]:
            return None
        del self.present[member]
        return member

    def changes(self) -> list[tuple[str, bytes | None]]:
        return [(id, msgspec.json.encode(self.by_id[id]) if id in self.by_id else None) for id in self._before]

    def keep(self) -> None:
        self._before.clear()
        self._arrivals.clear()

    def undo(self) -> None:
        for id, member in self._before.items():
            self._set(id, member)
        self._before.clear()
        while self._arrivals:
            self.disconnect(self._arrivals.pop())

    def _set(self, id: str, member: Member | None) -> None:
        if old := self.by_id.get(id):
            del self._by_token[old.token]
            if old.name:
                key = likeness(old.name)
                self._by_name[key].discard(id)
                if not self._by_name[key]:
                    del self._by_name[key]
        if member is None:
            self.by_id.pop(id, None)
            return
        self.by_id[id] = member
        self._by_token[member.token] = id
        if member.name:
            self._by_name.setdefault(likeness(member.name), set()).add(id)
