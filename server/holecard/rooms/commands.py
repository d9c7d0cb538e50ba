"""The commands that every room takes, and the guards that all commands pass, in a fixed order."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.rooms import announcements
from holecard.rooms.access.host_handover import MODERATE_AFTER_SECONDS, make_host, require_host
from holecard.rooms.access.members import Member
from holecard.rooms.access.names import clean_name, clean_text
from holecard.rooms.access.transfers import make_link
from holecard.rooms.errors import closed, kicked, store_error, unavailable
from holecard.rooms.options import read_fields
from holecard.rooms.room import Room
from holecard.rooms.settings import CHAT_LENGTH, TITLE_LENGTH
from holecard.rooms.snapshot import Message
from holecard.rooms.store import StoreFailed
from holecard.rooms.table import Command, Reply, by_name

T = TypeVar("T")

# Chat travels in every state, so only the latest messages are kept.
_MESSAGES_KEPT = 20


class RoomCommand(Command):
    @abstractmethod
    def run(self, room: Room, member: str) -> Reply: ...


class Ping(RoomCommand):
    quiet = True

    def run(self, room: Room, member: str) -> None:
        pass


class Resync(RoomCommand):
    quiet = True

    def run(self, room: Room, member: str) -> None:
        room.resync(member)


class People(RoomCommand):
    """A room can have thousands of members, so they are asked for and are not in the state."""

    quiet = True
    search: str = ""
    offset: Annotated[int, Meta(ge=0)] = 0
    limit: Annotated[int, Meta(ge=1, le=200)] = 50

    def run(self, room: Room, member: str) -> Reply:
        members, players = room.members, set(room.table.players())
        found = [one for one in members.by_id.values() if not one.kicked]
        if wanted := self.search.strip().casefold():
            found = [one for one in found if wanted in members.label(one.id).casefold()]
        found.sort(key=lambda one: (one.id not in players, one.id not in members.present))
        people = [
            {"member": one.id, "name": one.name, "connected": one.id in members.present, "seated": one.id in players}
            for one in found[self.offset : self.offset + self.limit]
        ]
        return {"people": people, "total": len(found)}


class Announcements(RoomCommand):
    quiet = True

    def run(self, room: Room, member: str) -> Reply:
        try:
            stored = room.history(announcements.HISTORY_KIND, 0, announcements.KEPT)
            return {"announcements": announcements.read_announcements(stored)}
        except StoreFailed as error:
            raise store_error(error) from None


class Rename(RoomCommand):
    name: str

    def run(self, room: Room, member: str) -> Reply:
        wanted = clean_name(self.name)
        room.registry.chat.spend((room.code, member), room.runtime.now())
        name = room.members.give_name(member, wanted, room.table.players())
        room.log("rename", member=member, name=name)
        return {"name": name}


class Chat(RoomCommand):
    text: str
    key: Annotated[str, Meta(max_length=40)] | None = None

    def run(self, room: Room, member: str) -> None:
        data, sender = room.data, room.members.by_id[member]
        if self.key is not None and self.key == sender.chat_key:
            return
        if not data.chat:
            raise HolecardError("chat_off", "The host has turned chat off.")
        if sender.name is None:
            raise HolecardError("name_required", "Give your name before you chat.")
        text = clean_text(self.text, "message", CHAT_LENGTH)
        if not text:
            raise HolecardError("bad_message", "The message is empty.")
        room.registry.chat.spend((room.code, member), room.runtime.now())
        data.messages = (*data.messages, Message(room.seq + 1, member, sender.name, text))[-_MESSAGES_KEPT:]
        room.members.put(replace(sender, chat_key=self.key))
        room.log("chat", member=member)


class Transfer(RoomCommand):
    def run(self, room: Room, member: str) -> Reply:
        return make_link(room, member)


class Kick(RoomCommand):
    host_only = True
    stand_in_after = MODERATE_AFTER_SECONDS
    member: str

    def run(self, room: Room, member: str) -> None:
        target = _find(room, self.member)
        if target.id == member:
            raise HolecardError("not_allowed", "You cannot remove yourself. Hand the room over, or close it.")
        if target.id == room.data.owner:
            raise HolecardError("not_allowed", "The room's owner cannot be removed.")

        room.announce("removed", f"{room.label(member)} removed {room.label(target.id)} from the room.", target.id)
        room.members.put(replace(target, kicked=True))
        room.data.messages = tuple(message for message in room.data.messages if message.member != target.id)
        room.table.remove(target.id)
        room.log("kick", member=member, target=target.id)
        room.dismiss(target.id, kicked())


class Promote(RoomCommand):
    host_only = True
    member: str

    def run(self, room: Room, member: str) -> None:
        target = _find(room, self.member).id
        if not room.connected(target):
            raise HolecardError("not_allowed", f"{room.label(target)} is away, and cannot take over.")
        if target != member:
            room.announce("host_changed", f"{room.label(member)} made {room.label(target)} the host.", target)
        room.data.owner = target
        make_host(room.data, target, room.runtime.now())
        room.log("promote", member=member, target=target)


class Lock(RoomCommand):
    host_only = True
    stand_in_after = MODERATE_AFTER_SECONDS
    locked: bool

    def run(self, room: Room, member: str) -> None:
        data, standing_in = room.data, member != room.data.owner
        if self.locked != data.locked:
            if data.locked and standing_in and not data.locked_by_stand_in:
                raise HolecardError("not_host", "The host locked this room, so only the host can unlock it.")
            data.locked, data.locked_by_stand_in = self.locked, self.locked and standing_in
            done = "locked" if self.locked else "unlocked"
            room.announce(done, f"{room.label(member)} {done} the room.")
        room.log("lock", member=member, locked=self.locked)


class Close(RoomCommand):
    host_only = True

    def run(self, room: Room, member: str) -> None:
        close_room(room, member)


class Options(RoomCommand):
    host_only = True
    options: dict[str, object]

    def run(self, room: Room, member: str) -> None:
        set_options(room, self.options)
        room.log("options", member=member, changed=" ".join(self.options))


class _RoomOptions(Struct):
    title: str | None
    public: bool
    chat: bool


_COMMANDS = by_name(Ping, Resync, People, Announcements, Rename, Chat, Transfer, Kick, Promote, Lock, Close, Options)


def close_room(room: Room, by: str | None) -> None:
    """End the room, as part of the current change. `by` is the host, or None for the server's operator."""
    room.table.close()
    room.data.closed, room.data.may_reopen = True, room.table.reopens and by is not None
    room.log("close", member=by or "operator")
    error = HolecardError(
        "closed", "The host has closed this room." if by else "The server's operator has closed this room."
    )
    # A task of its own, so that the acknowledgement goes out before the sockets are dropped.
    room.after_store(lambda: room.registry.unload(room, error))


def set_options(room: Room, options: Mapping[str, object], *, new: bool = False) -> None:
    data = room.data
    current = {"title": data.title, "public": data.public, "chat": data.chat}
    own = read_fields(_RoomOptions, {**current, **options}, "bad_option")
    title = clean_text(own.title or "", "title", TITLE_LENGTH)
    password = room.registry.passwords.hash(options["password"]) if "password" in options else data.password
    for_table = {name: value for name, value in options.items() if name not in current and name != "password"}
    if for_table or new:
        room.table.configure(for_table)
    changes = (
        (title != data.title, f"renamed the room to “{title}”" if title else "removed the room's title"),
        (own.public != data.public, "listed the room in the lobby" if own.public else "made the room private"),
        (own.chat != data.chat, "turned chat on" if own.chat else "turned chat off"),
        (password != data.password, "set a password for newcomers" if password else "removed the password"),
    )
    if done := [words for changed, words in changes if changed]:
        room.announce("room_options", f"The host {' and '.join(done)}.")
    data.title, data.public, data.chat, data.password = title, own.public, own.chat, password


def perform(room: Room, member: str, fields: object) -> dict[str, object]:
    """Carry out one client's command, and return its acknowledgement. A refusal raises `HolecardError`.

    A message that could not be read arrives as its error, so that it counts against the rate like any other.
    """
    name = fields.get("type") if isinstance(fields, dict) else None
    offered = isinstance(name, str) and name not in room.kind.without
    shape = room.table.commands.get(str(name)) or _COMMANDS.get(str(name)) if offered else None
    if not (shape and shape.quiet and room.table.unmetered(member)):
        room.registry.commands.spend((room.code, member), room.runtime.now())
    if isinstance(fields, HolecardError):
        raise fields
    if not isinstance(fields, dict) or not isinstance(name, str):
        raise HolecardError("bad_command", 'A command is an object with a \'type\' in text, such as {"type": "sit"}.')
    if shape is None:
        raise HolecardError("unknown_command", f"A {room.data.kind} room has no command {quoted(name)}.")
    command = read_fields(shape, fields, "bad_command")

    def run() -> Reply:
        _check_sender(room, member, command)
        if isinstance(command, RoomCommand):
            return command.run(room, member)
        if command.host_only and not command.quiet:
            room.log(name, member=member)
        return room.table.handle(member, command)

    reply = run() if command.quiet else _change(room, run)
    return {"ok": True, "seq": room.seq, **reply} if reply else {"ok": True, "seq": room.seq}


def change_as(room: Room, token: str | None, action: Callable[[], T]) -> T:
    """Carry out a change that came by a route."""

    def run() -> T:
        # The link may have been replaced while the body was on its way.
        if (sender := room.members.by_token(token)) is None:
            raise HolecardError("wrong_token", "This link no longer works. Ask for a new one.")
        _check_sender(room, sender.id, Command())
        return action()

    return _change(room, run)


def _change(room: Room, action: Callable[[], T]) -> T:
    with room.lock:
        if room.data.closed:
            raise closed()
        return room.apply(action)


def _check_sender(room: Room, member: str, command: Command) -> None:
    if room.data.closed:
        raise closed()
    if room.unloaded:
        raise unavailable()
    if not room.is_member(member):
        raise kicked()
    if command.host_only:
        require_host(room.data, member, type(command), room.runtime.now())


def _find(room: Room, member: str) -> Member:
    if not room.is_member(member):
        raise HolecardError("unknown_member", f"This room has no member {quoted(member)}.")
    return room.members.by_id[member]
