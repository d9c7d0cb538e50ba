"""Who has won what, as of the last finished hand."""

from msgspec import Struct

from holecard.rooms.holdem.saved import PERSON, Player, Saved


class LedgerRow(Struct, gc=False):
    name: str
    member: str | None
    seat: int | None
    bought: int
    chips: int
    net: int


class Standing(Struct, gc=False):
    rank: int
    seat: int
    member: str | None
    name: str
    chips: int
    out_after: int | None


def public_member(player: Player) -> str | None:
    return player.member if player.kind == PERSON else None


def ledger(saved: Saved) -> list[LedgerRow]:
    seats = {player.member: player.number for player in saved.seating.seats if not player.left}
    rows = [
        LedgerRow(one.name, public_member(one), seats.get(one.member), one.bought, one.chips, one.chips - one.bought)
        for one in saved.everyone
    ]
    return sorted(rows, key=lambda row: -row.net)


def standings(saved: Saved) -> list[Standing]:
    """Those still in rank first, by chips; then those who are out, latest first. Equals share a rank."""
    if not (saved.options.tournament and saved.begun):
        return []
    players = saved.everyone
    merits = [(player.out_after or saved.number + 1, player.chips) for player in players]
    ranks = [1 + sum(other > merit for other in merits) for merit in merits]
    rows = [
        Standing(rank, player.number, public_member(player), player.name, player.chips, player.out_after)
        for rank, player in zip(ranks, players, strict=True)
    ]
    return sorted(rows, key=lambda row: (row.rank, row.seat))
