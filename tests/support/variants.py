"""Seeded variants that nobody has planned for."""

from contextlib import suppress
from random import Random

from holecard.errors import HolecardError
from holecard.poker.variants import Variant


def random_variants(count, seed=1):
    random, found = Random(seed), []
    while len(found) < count:
        hole_cards = random.randint(1, 6)
        board = random.choice([[], [1], [2, 1], [3, 1, 1], [3, 1, 1], [3, 2], [4, 1, 1], [1, 1, 1], [6]])
        betting = random.choice(["one-chip", "limit", "pot-limit", "no-limit"])
        keys = {
            "hole_cards": hole_cards,
            "must_use": random.choice([None, random.randint(1, min(5, hole_cards))]),
            "board": board,
            "betting": betting,
            "ranks": "".join(random.sample("23456789TJQKA", random.choice([2, 4, 5, 6, 7, 9, 13]))),
            "suits": random.choice([1, 2, 3, 4, 4]),
            "flush_beats_full_house": random.random() < 0.3,
        }
        if betting == "limit":
            keys |= {"bets": [random.randint(2, 5) for _ in (0, *board)], "most_raises": random.randint(1, 4)}
        if betting != "one-chip" and random.random() < 0.4:
            keys |= {"blinds": [], "ante": 1}
        # Some decks are too small for their deal.
        with suppress(HolecardError):
            found.append(Variant(f"random-{seed}-{len(found)}", **keys))
    return found
