"""Who stands in while the host is away, and what a stand-in may do."""

from collections.abc import Callable

from holecard.errors import HolecardError
from holecard.rooms.access.members import Members
from holecard.rooms.snapshot import RoomData
from holecard.rooms.table import Command, Table

HOST_GRACE_SECONDS = 15
MODERATE_AFTER_SECONDS = 5 * 60


def review_host(
    data: RoomData, members: Members, table: Table, now: float, announce: Callable[[str, str, str], None]
) -> None:
    """The owner is host whenever present. When the host has been away for a while, a seated player stands in."""
    if not table.host_passes_on:
        return
    if data.owner in members.present:
        if data.host != data.owner:
            announce("host_back", f"{members.label(data.owner)} is back, and is the host again.", data.owner)
        make_host(data, data.owner, now)
        return
    players = table.players()
    if data.host != data.owner and data.host not in players:
        announce("stand_in_ended", f"{members.label(data.host)} has no seat, and no longer stands in.", data.host)
        make_host(data, data.owner, now)
        data.host_due = now
    if data.host in members.present:
        data.host_due = None
        assert data.stand_in_since is not None
        if not data.stand_in_moderates and data.stand_in_since + MODERATE_AFTER_SECONDS <= now:
            data.stand_in_moderates = True
            text = f"The host is still away, so {members.label(data.host)} may now lock the room and remove people."
            announce("stand_in_moderates", text, data.host)
    elif data.host_due is None:
        data.host_due = now + HOST_GRACE_SECONDS
    elif data.host_due <= now and (player := _first_present_player(members, table)):
        make_host(data, player, now)
        text = f"The host is away. {members.label(player)} stands in for now, and may deal."
        announce("stand_in", text, player)


def make_host(data: RoomData, member: str, now: float) -> None:
    data.host, data.host_due, data.stand_in_moderates = member, None, False
    data.stand_in_since = None if member == data.owner else now


def next_review(data: RoomData, members: Members, table: Table) -> float | None:
    """When `review_host` will next have something to do, if nobody comes or goes."""
    if data.host_due is not None:
        return data.host_due if _first_present_player(members, table) else None
    if data.stand_in_since is not None and not data.stand_in_moderates:
        return data.stand_in_since + MODERATE_AFTER_SECONDS
    return None


def stand_in_may(data: RoomData, command: type[Command], now: float) -> bool:
    wait, since = command.stand_in_after, data.stand_in_since
    return wait is not None and since is not None and (wait == 0 or since + wait <= now)


def require_host(data: RoomData, member: str, command: type[Command], now: float) -> None:
    if member != data.host:
        raise HolecardError("not_host", "Only the host can do that.")
    if member != data.owner and not stand_in_may(data, command, now):
        if command.stand_in_after is None:
            raise HolecardError("not_host", "Only the host can do that. You are standing in until they are back.")
        raise HolecardError("not_host", f"A stand-in can do that only after {command.stand_in_after / 60:g} minutes.")


def _first_present_player(members: Members, table: Table) -> str | None:
    return next((player for player in table.players() if player in members.present), None)
