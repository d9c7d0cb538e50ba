"""The chance of each way that the dealer can finish.

Walking the dealer's draws afresh for every hand that a player might reach takes seconds. But the sets of cards that
finish the dealer, and their numbers of orders, are the same for any shoe. They are listed once; a shoe weights them.
"""

from collections import Counter
from functools import cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from holecard.blackjack.coach.question import points
from holecard.blackjack.coach.unseen import STACK_BITS, first_stack

OUTCOMES = ("17", "18", "19", "20", "21", "natural", "bust")
NATURAL = OUTCOMES.index("natural")
BUST = OUTCOMES.index("bust")

Vector = NDArray[np.float64]


def _must_hit(hard: int, ace: bool, hits_soft_17: bool) -> bool:
    return points(hard, ace) < 17 or (hits_soft_17 and ace and hard == 7)


@cache
def _endings(hard: int, ace: bool, hits_soft_17: bool, hole_to_come: bool) -> tuple[NDArray[np.intp], Vector]:
    """Every set of cards that finishes this hand: its counts by value, and its number of orders by outcome."""
    ended: Counter[tuple[int, int]] = Counter()
    drawing = Counter({(0, hard, ace): 1})
    while drawing:
        hands, drawing = drawing, Counter()
        for (cards, total, has_ace), orders in hands.items():
            for value in range(1, 11):
                more, reached, aced = cards + (1 << 8 * (value - 1)), total + value, has_ace or value == 1
                if _must_hit(reached, aced, hits_soft_17):
                    drawing[more, reached, aced] += orders
                elif hole_to_come and not cards and points(reached, aced) == 21:
                    ended[more, NATURAL] += orders
                else:
                    ended[more, BUST if reached > 21 else points(reached, aced) - 17] += orders
    orders_by_outcome = np.zeros((len(OUTCOMES), len(ended)))
    orders_by_outcome[[outcome for _, outcome in ended], range(len(ended))] = list(ended.values())
    counts = np.array([list(first_stack(cards)) for cards, _ in ended], dtype=np.intp)
    return counts.T.copy(), orders_by_outcome


class DealerOdds:
    """The chances of one hand of the dealer's, for any unseen cards."""

    def __init__(self, hard: int, ace: bool, hits_soft_17: bool, hole_to_come: bool = True) -> None:
        self._hard, self._ace, self._hits_soft_17 = hard, ace, hits_soft_17
        self._counts, self._orders = _endings(hard, ace, hits_soft_17, hole_to_come)
        self._lengths = self._counts.sum(axis=0)
        self._longest = int(self._lengths.max())
        self._ways: dict[tuple[int, bytes], Vector] = {}
        self._scaled_orders: dict[int, Vector] = {}
        self._after_refill: dict[tuple[int, bool], DealerOdds] = {}

    def outcomes(self, unseen: int) -> list[float]:
        """The chance of each of `OUTCOMES`, with no peek."""
        stack = first_stack(unseen)
        size = sum(stack)
        # The low and the high half of a stack each recur far more often than the whole, so each half is remembered.
        ways = self._ways_to_draw(0, stack[:3]) * self._ways_to_draw(3, stack[3:])
        chances: list[float] = self._orders_per_draw(size).dot(ways).tolist()
        return chances if size >= self._longest else self._with_refill(chances, unseen)

    def _ways_to_draw(self, first: int, counts: bytes) -> Vector:
        """For each ending, the ways to pick its cards of these values, in order, from these counts."""
        ways = self._ways.get((first, counts))
        if ways is None:
            if len(counts) == 1:
                ways = self._permutations(counts[0])[self._counts[first]]
            else:
                ways = self._ways_to_draw(first, counts[:1]) * self._ways_to_draw(first + 1, counts[1:])
            self._ways[first, counts] = ways
        return ways

    def _orders_per_draw(self, size: int) -> Vector:
        scaled = self._scaled_orders.get(size)
        if scaled is None:
            # An ending longer than the stack has no ways to be drawn, so any divisor but zero will do for it.
            scaled = self._scaled_orders[size] = self._orders / np.maximum(self._permutations(size), 1)[self._lengths]
        return scaled

    def _permutations(self, count: int) -> Vector:
        return np.array([perm(count, length) for length in range(self._longest + 1)], dtype=np.float64)

    def _with_refill(self, chances: list[float], unseen: int) -> list[float]:
        """Add the chance that the dealer takes the whole stack, still must hit, and goes on with the next."""
        stack = first_stack(unseen)
        hand = self._hard + sum(value * count for value, count in enumerate(stack, 1)), self._ace or stack[0] > 0
        if not _must_hit(*hand, self._hits_soft_17):
            return chances
        if hand not in self._after_refill:
            self._after_refill[hand] = DealerOdds(*hand, self._hits_soft_17, hole_to_come=False)
        unfinished = 1 - sum(chances)
        later = self._after_refill[hand].outcomes(unseen >> STACK_BITS)
        return [now + unfinished * then for now, then in zip(chances, later, strict=True)]
