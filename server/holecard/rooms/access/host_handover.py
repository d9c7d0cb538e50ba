"""Who is host while the host is away."""

from holecard.rooms.access.members import Roster
from holecard.rooms.snapshot import Charter
from holecard.rooms.table import Table

HOST_GRACE_SECONDS = 15


def review_host(charter: Charter, roster: Roster, table: Table, now: float) -> None:
    """The owner is host whenever present. After a grace, a player stands in, or failing that a spectator."""
    if not table.host_passes_on:
        return
    if charter.owner in roster.present:
        charter.host = charter.owner
    if charter.host in roster.present:
        charter.host_due = None
    elif charter.host_due is None:
        charter.host_due = now + HOST_GRACE_SECONDS
    elif charter.host_due <= now and roster.present:
        players = table.players()
        charter.host = next((m for m in roster.present if m in players), next(iter(roster.present)))
        charter.host_due = None
