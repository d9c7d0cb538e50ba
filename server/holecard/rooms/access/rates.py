"""Token buckets: a burst at once, then a steady rate."""

import math
from collections.abc import Hashable

from holecard.errors import HolecardError
from holecard.rooms.settings import Rate


class RateLimiter:
    """One rate, counted separately for each key."""

    def __init__(self, rate: Rate, what: str) -> None:
        self._rate = rate
        self._what = what
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def check(self, key: Hashable, now: float) -> float:
        """Refuse if the key has nothing left to spend; else return what it has."""
        left = self._left(key, now)
        if left < 1:
            wait = math.ceil((1 - left) / self._rate.per_second)
            raise HolecardError("rate_limited", f"Too many {self._what}. Try again in {wait} s.")
        return left

    def allows(self, key: Hashable, now: float) -> bool:
        return self._left(key, now) >= 1

    def spend(self, key: Hashable, now: float) -> None:
        self._buckets[key] = (self.check(key, now) - 1, now)

    def forget_idle(self, now: float) -> None:
        """Forget the keys that have had time to refill from nothing. Every room waits for this, so it only compares."""
        full_if_before = now - self._rate.burst / self._rate.per_second
        self._buckets = {key: held for key, held in self._buckets.items() if held[1] > full_if_before}

    def _left(self, key: Hashable, now: float) -> float:
        held = self._buckets.get(key)
        if held is None:
            return self._rate.burst
        return min(self._rate.burst, held[0] + max(0.0, now - held[1]) * self._rate.per_second)
