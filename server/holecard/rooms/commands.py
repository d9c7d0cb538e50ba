"""The commands that every room takes, and the guards that all commands pass, in a fixed order."""

from abc import abstractmethod
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.members import Member
from holecard.rooms.access.names import clean_name, clean_text
from holecard.rooms.log import note
from holecard.rooms.options import read_fields
from holecard.rooms.room import Room, unavailable
from holecard.rooms.settings import CHAT_LENGTH, TITLE_LENGTH
from holecard.rooms.snapshot import Message
from holecard.rooms.table import Command, Reply

KICKED = HolecardError("kicked", "The host removed you from this room.")
CLOSED = HolecardError("closed", "The host has closed this room.")

# Chat travels in every state, so only its tail is kept.
_MESSAGES_KEPT = 20
_MESSAGE_CHARACTERS_KEPT = 2_000


class RoomCommand(Command):
    @abstractmethod
    def run(self, room: Room, member: str) -> Reply: ...


class Ping(RoomCommand):
    quiet = True

    def run(self, room: Room, member: str) -> Reply:
        return None


class Rename(RoomCommand):
    name: str

    def run(self, room: Room, member: str) -> Reply:
        wanted = clean_name(self.name)
        room.registry.chat.spend((room.code, member), room.runtime.now())
        return {"name": room.members.give_name(member, wanted, room.table.players())}


class Chat(RoomCommand):
    text: str

    def run(self, room: Room, member: str) -> Reply:
        data, name = room.data, room.name(member)
        if not data.chat:
            raise HolecardError("chat_off", "The host has turned chat off.")
        if name is None:
            raise HolecardError("name_required", "Give your name before you chat.")
        text = clean_text(self.text, "message", CHAT_LENGTH)
        if not text:
            raise HolecardError("bad_message", "The message is empty.")
        room.registry.chat.spend((room.code, member), room.runtime.now())
        kept = [*data.messages, Message(room.seq + 1, member, name, text)][-_MESSAGES_KEPT:]
        while sum(len(message.text) for message in kept) > _MESSAGE_CHARACTERS_KEPT:
            del kept[0]
        data.messages = tuple(kept)
        return None


class Kick(RoomCommand):
    host_only = True
    member: str

    def run(self, room: Room, member: str) -> Reply:
        target = _find(room, self.member)
        if target.id == member:
            raise HolecardError("not_allowed", "You cannot remove yourself. Hand the room over, or close it.")
        if target.id == room.data.owner:
            raise HolecardError("not_allowed", "The room's owner cannot be removed.")
        room.members.put(replace(target, kicked=True))
        room.data.messages = tuple(message for message in room.data.messages if message.member != target.id)
        room.table.remove(target.id)
        return None


class Promote(RoomCommand):
    host_only = True
    member: str

    def run(self, room: Room, member: str) -> Reply:
        target = _find(room, self.member)
        if not room.connected(target.id):
            raise HolecardError("not_allowed", f"{target.name or 'That member'} is away, and cannot take over.")
        room.data.host = target.id
        if member == room.data.owner:
            room.data.owner = target.id
        return None


class Lock(RoomCommand):
    host_only = True
    locked: bool

    def run(self, room: Room, member: str) -> Reply:
        room.data.locked = self.locked
        return None


class Close(RoomCommand):
    host_only = True

    def run(self, room: Room, member: str) -> Reply:
        room.table.close()
        room.data.closed = True
        # As a task of its own, so that the acknowledgement goes out before the sockets are dropped.
        room.afterwards(lambda: room.registry.put_away(room, CLOSED))
        return None


class Options(RoomCommand):
    host_only = True
    options: dict[str, object]

    def run(self, room: Room, member: str) -> Reply:
        set_options(room, self.options)
        return None


class _RoomOptions(Struct):
    title: str | None
    public: bool
    chat: bool


_COMMANDS: Mapping[str, type[RoomCommand]] = {
    kind.__name__.lower(): kind for kind in (Ping, Rename, Chat, Kick, Promote, Lock, Close, Options)
}


def set_options(room: Room, options: Mapping[str, object], *, new: bool = False) -> None:
    data = room.data
    current = {"title": data.title, "public": data.public, "chat": data.chat}
    own = read_fields(_RoomOptions, {**current, **options}, "bad_option")
    title = clean_text(own.title or "", "title", TITLE_LENGTH)
    password = room.registry.passwords.hash(options["password"]) if "password" in options else data.password
    for_table = {name: value for name, value in options.items() if name not in current and name != "password"}
    if for_table or new:
        room.table.configure(for_table)
    data.title, data.public, data.chat, data.password = title, own.public, own.chat, password


def perform(room: Room, member: str, fields: object) -> dict[str, object]:
    """Carry out one client's command, and return its acknowledgement. A refusal raises `HolecardError`.

    A message that could not be read arrives as its error, so that it counts against the rate like any other.
    """
    name = fields.get("type") if isinstance(fields, dict) else None
    kind = room.table.commands.get(name) or _COMMANDS.get(name) if isinstance(name, str) else None
    if not (kind and kind.quiet and room.table.unmetered(member)):
        room.registry.commands.spend((room.code, member), room.runtime.now())
    if isinstance(fields, HolecardError):
        raise fields
    if not isinstance(fields, dict) or not isinstance(name, str):
        raise HolecardError("bad_command", 'A command is an object with a \'type\' in text, such as {"type": "sit"}.')
    if kind is None:
        raise HolecardError("unknown_command", f"A {room.data.game} room has no command {quoted(name)}.")
    command = read_fields(kind, fields, "bad_command")
    if command.quiet:
        _admit(room, member, command)
        reply = command.run(room, member) if isinstance(command, RoomCommand) else room.table.handle(member, command)
    else:
        with room.lock:
            _admit(room, member, command)
            if isinstance(command, RoomCommand):
                reply = room.apply(lambda: command.run(room, member))
                _announce(room, member, name, command)
            else:
                reply = room.apply(lambda: room.table.handle(member, command))
                if command.host_only:
                    note(name, room=room.code, member=member)
    return {"ok": True, "seq": room.seq, **reply} if reply else {"ok": True, "seq": room.seq}


def _admit(room: Room, member: str, command: Command) -> None:
    if room.data.closed:
        raise HolecardError(*CLOSED.args)
    if room.gone:
        raise unavailable()
    known = room.members.by_id.get(member)
    if known is None or known.kicked:
        raise HolecardError(*KICKED.args)
    if command.host_only and member != room.data.host:
        raise HolecardError("not_host", "Only the host can do that.")


def _announce(room: Room, member: str, name: str, command: RoomCommand) -> None:
    facts: dict[str, object] = {}
    match command:
        case Kick(member=target) | Promote(member=target):
            facts["target"] = target
        case Rename():
            facts["name"] = room.name(member)
        case Lock():
            facts["locked"] = command.locked
        case Options():
            facts["changed"] = " ".join(command.options)
    note(name, room=room.code, member=member, **facts)
    if isinstance(command, Kick):
        for socket in list(room.members.present.get(command.member, ())):
            socket.dismiss(KICKED.to_dict())


def _find(room: Room, member: str) -> Member:
    found = room.members.by_id.get(member)
    if found is None or found.kicked:
        raise HolecardError("unknown_member", f"This room has no member {quoted(member)}.")
    return found
