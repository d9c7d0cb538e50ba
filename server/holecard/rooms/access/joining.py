"""Lets a socket into a room, as a known member or a new one."""

from msgspec import Struct

from holecard.errors import HolecardError
from holecard.rooms.access import transfers
from holecard.rooms.access.members import Member, Welcome
from holecard.rooms.access.names import clean_name
from holecard.rooms.broadcast import PatchForm
from holecard.rooms.errors import closed, kicked
from holecard.rooms.room import Room
from holecard.rooms.runtime import Connection


class Credentials(Struct, gc=False):
    name: object = None
    token: str | None = None
    password: str | None = None
    invitation: str | None = None
    transfer: str | None = None
    patches: PatchForm = False


def admit(room: Room, socket: Connection, credentials: Credentials, address: str) -> Welcome:
    name = None if credentials.name in (None, "") else clean_name(credentials.name)
    invited = credentials.invitation is not None and room.table.invited(credentials.invitation)
    # Nobody is asked for a password that would not get them in.
    known, moving = _check_entry(room, credentials, invited)
    # Outside the lock, since it may be slow and the game must not wait for a stranger's guess.
    if room.data.password and not invited and not known:
        room.registry.passwords.check(room.data.password, credentials.password, address)

    def enter() -> Welcome:
        token = credentials.token or ""
        if known and moving:
            welcome = transfers.move(room, known, token)
        else:
            welcome = Welcome(known.id, token) if known else room.add_member()
        first = welcome.member not in room.members.present
        if wanted := room.name(welcome.member) or name:
            room.members.give_name(welcome.member, wanted, room.table.players())
        room.members.connect(welcome.member, socket)
        if first:
            room.table.presence(welcome.member)
        room.log("joined", member=welcome.member, name=room.name(welcome.member), address=address)
        return welcome

    with room.lock:
        known, moving = _check_entry(room, credentials, invited)
        welcome = room.apply(enter, batched=True)
    # The oldest goes, not the newest: it is most likely a phone's dead socket.
    for old in room.members.present.get(welcome.member, [])[: -room.settings.limits.tabs]:
        old.dismiss({"code": "too_many_tabs", "message": "You have this room open in too many places."})
    return welcome


def _check_entry(room: Room, credentials: Credentials, invited: bool) -> tuple[Member | None, bool]:
    """Returns the member whom the credentials name, and whether they come by a link from another device."""
    if room.data.closed:
        raise closed()
    moving = transfers.linked_member(room, credentials.transfer) if credentials.transfer else None
    known = moving or room.members.by_token(credentials.token)
    if known is None:
        transfers.check_stranger(room.members, credentials.token, credentials.transfer)
    elif known.kicked:
        raise kicked()
    if not known and not invited and room.data.locked:
        raise HolecardError("locked", "The host has locked this room. Ask them to unlock it.")
    has_a_place = known and (
        room.connected(known.id) or known.id in (room.data.host, room.data.owner, *room.table.players())
    )
    limit = room.settings.limits.spectators
    if not has_a_place and not invited and len(room.members.present) >= limit:
        raise HolecardError("room_full", f"This room already holds {limit:,} people, which is its limit.")
    return known, moving is not None
