from random import Random

import pytest

from holecard.rooms.access.rates import RateLimiter
from holecard.rooms.settings import Rate


@pytest.mark.parametrize("seed", range(5))
def test_forgetting_idle_keys_changes_no_answer(seed):
    random, now, answers = Random(seed), 0, set()
    forgets, remembers = (RateLimiter(Rate(3, 0.5), "tries") for _ in range(2))
    for _ in range(3000):
        now += random.choice([0, 0, 0, 0, 0, 0, 0, 0.25, 1, 5])
        key = random.randrange(3)
        forgets.forget_idle(now)
        allowed = remembers.allows(key, now)
        assert forgets.allows(key, now) == allowed
        answers.add(allowed)
        if allowed:
            forgets.spend(key, now)
            remembers.spend(key, now)
    assert answers == {True, False}
    forgets.forget_idle(now + 6)
    assert not forgets._buckets
