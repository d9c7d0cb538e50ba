"""Who has won what, as of the last finished hand."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from holecard.rooms.holdem.nights.settling import settle
from holecard.rooms.holdem.saved import Player, Saved


class Account(Struct, gc=False):
    """A player's line in any ledger. A stored format, and public."""

    name: str
    member: str | None
    bought: int
    chips: int
    net: int
    place: int | None
    """In a tournament that has begun."""


class LedgerRow(Account, gc=False):
    seat: int | None


class Standing(Struct, gc=False):
    rank: int
    seat: int
    member: str | None
    name: str
    chips: int
    out_after: int | None


def accounts(saved: Saved) -> list[tuple[Player, Account]]:
    """Best first."""
    place = places(saved)
    return [
        (one, Account(one.name, one.public_member, one.bought, one.chips, one.net, place.get(one.member)))
        for one in sorted(saved.everyone, key=lambda one: (place.get(one.member, 0), -one.net))
    ]


def ledger(saved: Saved) -> list[LedgerRow]:
    seats = {player.member: player.number for player in saved.seating.staying}
    return [LedgerRow(**asdict(account), seat=seats.get(player.member)) for player, account in accounts(saved)]


def payments(rows: Sequence[Account]) -> list[dict[str, object]]:
    found = [(rows[payer], rows[payee], chips) for payer, payee, chips in settle(tuple(row.net for row in rows))]
    return [
        {"from": payer.name, "to": payee.name, "chips": chips, "from_member": payer.member, "to_member": payee.member}
        for payer, payee, chips in found
    ]


def places(saved: Saved) -> dict[str, int]:
    """By member. Those still in come first, by chips; then those who are out, latest first. Equals share a place."""
    players = saved.everyone if saved.competing else []
    merits = {one.member: (one.out_after or saved.number + 1, one.out_order, one.chips) for one in players}
    return {member: 1 + sum(other > merit for other in merits.values()) for member, merit in merits.items()}


def standings(saved: Saved) -> list[Standing]:
    place = places(saved)
    rows = [
        Standing(place[one.member], one.number, one.public_member, one.name, one.chips, one.out_after)
        for one in (saved.everyone if place else ())
    ]
    return sorted(rows, key=lambda row: (row.rank, row.seat))
