"""Who gives whom how many chips, so that every net comes to zero.

A group of n players whose nets add up to zero needs n - 1 payments, so the most groups give the fewest payments.
"""

from collections.abc import Iterator
from functools import lru_cache

_MOST_SEARCHED = 12
"""The search doubles with each player."""

Payment = tuple[int, int, int]
"""The index of the net that pays, that of the net that is paid, and the chips."""


@lru_cache(maxsize=256)
def settle(nets: tuple[int, ...]) -> tuple[Payment, ...]:
    """The shortest list, if at most 12 players are left once equal debts and claims are paired. Largest first."""
    pairs, rest = _pair_opposites(nets)
    groups = _most_groups(rest, nets) if len(rest) <= _MOST_SEARCHED else [rest]
    payments = [payment for group in (*pairs, *groups) for payment in _pay_within(group, nets)]
    return tuple(sorted(payments, key=lambda payment: -payment[2]))


def _pair_opposites(nets: tuple[int, ...]) -> tuple[list[list[int]], list[int]]:
    """Some shortest list always has these pairs."""
    pairs = []
    unpaired: dict[int, list[int]] = {}
    for player, net in enumerate(nets):
        if opposite := unpaired.get(-net):
            pairs.append([opposite.pop(), player])
        elif net:
            unpaired.setdefault(net, []).append(player)
    return pairs, [player for players in unpaired.values() for player in players]


def _most_groups(players: list[int], nets: tuple[int, ...]) -> list[list[int]]:
    """A set of players is a number with a bit for each."""
    sums = [0]
    for player in players:
        sums += [total + nets[player] for total in sums]
    best: dict[int, list[int]] = {0: []}
    for whole in (bits for bits, total in enumerate(sums) if bits and not total):
        part = max((bits for bits in best if bits & whole == bits), key=lambda bits: len(best[bits]))
        best[whole] = [*best[part], whole ^ part]
    return [[one for bit, one in enumerate(players) if group >> bit & 1] for group in best[len(sums) - 1]]


def _pay_within(group: list[int], nets: tuple[int, ...]) -> Iterator[Payment]:
    order = sorted(group, key=lambda player: abs(nets[player]))
    left = {player: abs(nets[player]) for player in group}
    owed = [player for player in order if nets[player] > 0]
    for payer in (player for player in reversed(order) if nets[player] < 0):
        while left[payer]:
            payee = owed[-1]
            chips = min(left[payer], left[payee])
            yield payer, payee, chips
            left[payer] -= chips
            left[payee] -= chips
            if not left[payee]:
                owed.pop()
