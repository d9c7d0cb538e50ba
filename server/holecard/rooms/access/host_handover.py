"""Who is host while the host is away."""

from holecard.rooms.access.members import Members
from holecard.rooms.snapshot import RoomData
from holecard.rooms.table import Table

HOST_GRACE_SECONDS = 15


def review_host(data: RoomData, members: Members, table: Table, now: float) -> None:
    """The owner is host whenever present. After a grace, a player stands in, or failing that a spectator."""
    if not table.host_passes_on:
        return
    if data.owner in members.present:
        data.host = data.owner
    if data.host in members.present:
        data.host_due = None
    elif data.host_due is None:
        data.host_due = now + HOST_GRACE_SECONDS
    elif data.host_due <= now and members.present:
        players = table.players()
        data.host = next((m for m in members.present if m in players), next(iter(members.present)))
        data.host_due = None
