"""Who has won what, as of the last finished hand."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from holecard.rooms.holdem.nights.settling import settle
from holecard.rooms.holdem.saved import PERSON, Player, Saved


class LedgerRow(Struct, gc=False):
    name: str
    member: str | None
    seat: int | None
    bought: int
    chips: int
    net: int
    place: int | None
    """In a tournament that has begun."""


class Standing(Struct, gc=False):
    rank: int
    seat: int
    member: str | None
    name: str
    chips: int
    out_after: int | None


class _Account(Protocol):
    name: str
    member: str | None
    net: int


def public_member(player: Player) -> str | None:
    return player.member if player.kind == PERSON else None


def ledger(saved: Saved) -> list[LedgerRow]:
    seats = {player.member: player.number for player in saved.seating.seats if not player.left}
    rows, place = [], places(saved)
    for one in best_first(saved):
        who = one.name, public_member(one), seats.get(one.member)
        rows.append(LedgerRow(*who, one.bought, one.chips, one.chips - one.bought, place.get(one.member)))
    return rows


def best_first(saved: Saved) -> list[Player]:
    place = places(saved)
    return sorted(saved.everyone, key=lambda one: (place.get(one.member, 0), one.bought - one.chips))


def payments(rows: Sequence[_Account]) -> list[dict[str, object]]:
    found = [(rows[payer], rows[payee], chips) for payer, payee, chips in settle(tuple(row.net for row in rows))]
    return [
        {"from": payer.name, "to": payee.name, "chips": chips, "from_member": payer.member, "to_member": payee.member}
        for payer, payee, chips in found
    ]


def places(saved: Saved) -> dict[str, int]:
    """By member. Those still in come first, by chips; then those who are out, latest first. Equals share a place."""
    players = saved.everyone if saved.options.tournament and saved.begun else []
    merits = {one.member: (one.out_after or saved.number + 1, one.out_order, one.chips) for one in players}
    return {member: 1 + sum(other > merit for other in merits.values()) for member, merit in merits.items()}


def standings(saved: Saved) -> list[Standing]:
    place = places(saved)
    rows = [
        Standing(place[one.member], one.number, public_member(one), one.name, one.chips, one.out_after)
        for one in (saved.everyone if place else ())
    ]
    return sorted(rows, key=lambda row: (row.rank, row.seat))
