"""The host gives a seat back to a player who has come in as a new member, because their old device is dead.

Only the seat changes hands, and only between hands. Cards belong to the member who was dealt them, so the newcomer can
see none from before. The host's word is all that says who the newcomer is, so the old device can take the seat back.
"""

from collections.abc import Collection

from holecard.errors import HolecardError, quoted
from holecard.rooms.seats.commands import GiveSeat
from holecard.rooms.seats.committed_deck import CommittedDeck
from holecard.rooms.seats.seating import S, Seating
from holecard.rooms.table import RoomApi

AWAY_SECONDS = 10
"""Longer than a page takes to reload or to reconnect."""


def give_seat(room: RoomApi, seating: Seating[S], host: str, command: GiveSeat, agents: Collection[str] = ()) -> None:
    old, new = command.member, command.to
    for member in (old, new):
        if not room.is_member(member) or member in agents:
            raise HolecardError("unknown_member", f"This room has no person {quoted(member)}.")
    seat, owner, newcomer = seating.find(old) or seating.find_former(old), room.label(old), room.label(new)
    if seat is None or old in seating.given or old in seating.giving.values():
        raise HolecardError("not_seated", f"{owner} has no seat or chips to give back.")
    if room.connected(old) or (seat.away_since or 0) > room.runtime.now() - AWAY_SECONDS:
        message = f"{owner} is here, or was a moment ago. Wait until they have been away for {AWAY_SECONDS} seconds."
        raise HolecardError("not_allowed", message)
    if new in (host, room.owner()):
        raise HolecardError("not_allowed", "The host cannot take another player's seat.")
    if not room.connected(new) or room.name(new) is None:
        raise HolecardError("not_allowed", f"{newcomer} must be in the room, and have chosen a name.")
    if seating.find(new):
        raise HolecardError("already_seated", f"{newcomer} has a seat, and must stand up first.")
    if new in (*seating.given, *seating.given.values(), *seating.giving.values()):
        raise HolecardError("not_allowed", f"A seat has passed to or from {newcomer} already.")
    if seating.giving.get(old) in seating.given:
        raise HolecardError("not_allowed", f"{room.label(seating.giving[old])} is taking that seat back.")
    seating.giving[old] = new
    text = f"{room.label(host)} gives {owner}'s seat to {newcomer}, on a new device, from the next deal."
    room.announce("seat_given", text, new)


def take_seat_back(room: RoomApi, seating: Seating[S], member: str) -> None:
    if member not in seating.given:
        raise HolecardError("not_allowed", "No seat of yours has been given to anyone.")
    if seating.find(member):
        raise HolecardError("already_seated", "Stand up first, and then take your old seat back.")
    holder = seating.holder(member)
    if seating.giving.get(holder) != member:
        seating.giving[holder] = member
        text = f"{room.label(member)} is back on the old device, and takes the seat back from the next deal."
        room.announce("seat_given", text, member)


def note_return(room: RoomApi, seating: Seating[S], member: str) -> None:
    """A device that connects is not dead, so its seat stays, unless an earlier holder is taking it back."""
    if member in seating.giving and seating.giving[member] not in seating.given and room.connected(member):
        new = seating.giving.pop(member)
        room.announce("seat_kept", f"{room.label(member)} is back, and keeps the seat.", new)


def pass_seats(room: RoomApi, seating: Seating[S], next_deck: CommittedDeck) -> None:
    """Call when nobody holds cards."""
    while seating.giving:
        old, new = seating.giving.popitem()
        seat = seating.find(old) or seating.find_former(old)
        if seat is None or seating.find(new) or not room.is_member(new):
            room.announce("seat_kept", f"{room.label(old)}'s seat could not pass to {room.label(new)}.", new)
            continue
        # What the newcomer won or lost before this stays in the books.
        if own := seating.find_former(new):
            own.member = old
        seat.member, seat.away_since = new, None if room.connected(new) else room.runtime.now()
        seat.come_back()
        next_deck.withdraw(old)
        room.pass_name(old, new)
        room.log("seat_given", member=old, target=new)
        if new not in seating.given:
            seating.given[old] = new
        while new in seating.given:
            new = seating.given.pop(new)
