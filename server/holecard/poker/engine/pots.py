"""Who gets which chips when the betting is over."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from holecard.poker.engine.setup import make


class Pot(NamedTuple):
    chips: int
    seats: tuple[int, ...]
    """Those who could win it, from the left of the button."""
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    """What each of the winners got."""


class Payout(NamedTuple):
    seat: int
    chips: int


Settlement = tuple[tuple[Pot, ...], Payout | None, list[int]]
"""The pots, main pot first; the bet that goes back; and what each position gets."""


def uncalled(paid: Sequence[int]) -> tuple[int, int]:
    """The position that paid most, and how much of that nobody matched."""
    *_, second, most = sorted(paid)
    return paid.index(most), most - second


def split(chips: int, order: tuple[int, ...], strengths: Mapping[int, int], won: list[int]) -> Pot:
    """Share one pot among the best of `strengths`, which go by rising position, and add the shares to `won`."""
    places = list(strengths.values())
    best = min(places)
    seats = order if len(places) == len(order) else tuple([order[position] for position in strengths])
    if places.count(best) == 1:
        winner = seats[places.index(best)]
        won[order.index(winner)] += chips
        return make(Pot, (chips, seats, (winner,), (chips,)))
    winners = [position for position, strength in strengths.items() if strength == best]
    share, odd = divmod(chips, len(winners))
    shares = (share + 1,) * odd + (share,) * (len(winners) - odd)
    for position, share in zip(winners, shares, strict=True):
        won[position] += share
    return Pot(chips, seats, tuple([order[position] for position in winners]), shares)


def settle(
    order: tuple[int, ...], paid: Sequence[int], strengths: Mapping[int, int], dead: Sequence[int] = ()
) -> Settlement:
    """With side pots.

    `strengths` holds the positions that are still in. `dead` is the part of `paid` that is nobody's bet.
    """
    won = [0] * len(order)
    if dead_chips := sum(dead):
        paid = [chips - ante for chips, ante in zip(paid, dead, strict=True)]
    if paid.count(paid[0]) == len(paid):
        return (split(sum(paid) + dead_chips, order, strengths, won),), None, won
    returned = None
    top = max(paid)
    position, excess = uncalled(paid)
    if excess:
        won[position] = excess
        returned = Payout(order[position], excess)
        top -= excess
    pots = []
    shared = -dead_chips
    levels = sorted({min(paid[position], top) for position in strengths})
    for level in levels:
        reach = top if level == levels[-1] else level
        chips = sum([each if each < reach else reach for each in paid]) - shared
        shared += chips
        contenders = {position: strength for position, strength in strengths.items() if paid[position] >= level}
        pots.append(split(chips, order, contenders, won))
    return tuple(pots), returned, won
