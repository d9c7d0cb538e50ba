"""A second coach that shares nothing with the first: it tries every hole card and every card in the order of play."""

from collections import defaultdict
from functools import cache


def points(hand):
    return sum(hand) + 10 * (1 in hand and sum(hand) <= 11)


def plus(hand, value):
    return tuple(sorted((*hand, value)))


def less(counts, value):
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])


class Search:
    """`unseen` counts the cards by value and includes the hole card. It must not run out."""

    def __init__(self, up, rules):
        self.up, self.rules = up, rules
        for name in ("holes", "draws", "dealer", "showdown", "alone", "split"):
            setattr(self, name, cache(getattr(self, name)))

    def holes(self, unseen):
        possible = {
            value: count
            for value, count in enumerate(unseen, 1)
            if count and not (self.rules.casino and points((self.up, value)) == 21)
        }
        return [(value, count / sum(possible.values())) for value, count in possible.items()]

    def draws(self, unseen):
        chances = defaultdict(float)
        for hole, chance in self.holes(unseen):
            for value, count in enumerate(less(unseen, hole), 1):
                if count:
                    chances[value] += chance * count / (sum(unseen) - 1)
        return list(chances.items())

    def dealer(self, hand, shoe):
        soft_17 = 1 in hand and sum(hand) == 7 and self.rules.casino and self.rules.hit_soft_17
        if points(hand) >= 17 and not soft_17:
            return {points(hand) if sum(hand) <= 21 else 0: 1.0}
        assert sum(shoe), "the shoe ran out"
        totals = defaultdict(float)
        for value, count in enumerate(shoe, 1):
            if count:
                for total, chance in self.dealer(plus(hand, value), less(shoe, value)).items():
                    totals[total] += chance * count / sum(shoe)
        return totals

    def showdown(self, mine, unseen):
        if mine > 21:
            return -1.0
        return sum(
            odds * chance * ((mine > total) - (mine < total))
            for hole, odds in self.holes(unseen)
            for total, chance in self.dealer(plus((self.up,), hole), less(unseen, hole)).items()
        )

    def alone(self, hand, unseen):
        """The returns of a hand that is the player's only one."""
        returns = {"stand": self.showdown(points(hand), unseen)}
        if points(hand) < 21:
            returns["hit"] = returns["double"] = 0.0
            for value, chance in self.draws(unseen):
                then = self.alone(plus(hand, value), less(unseen, value))
                returns["hit"] += chance * max(then["stand"], then.get("hit", -1))
                returns["double"] += chance * 2 * then["stand"]
        return returns

    def split(self, card, hand, waiting, stood, unseen, limit, blinkered=None):
        """The return of all the hands of a split, with `waiting` single cards to come and `stood` as (points, bet).

        Play is perfect unless `blinkered` gives the cards unseen before the split. Each hand then decides from those
        and its own, and is split again whenever the limit allows.
        """

        def go_on(hand, waiting, stood, unseen):
            return self.split(card, hand, waiting, stood, unseen, limit, blinkered)

        def finish(hand, bet, unseen):
            done = tuple(sorted((*stood, (min(max(points(hand), 16), 22), bet))))
            if waiting:
                return go_on((card,), waiting - 1, done, unseen)
            return sum(bet * self.showdown(mine, unseen) for mine, bet in done)

        def after_card(then):
            return sum(chance * then(plus(hand, value), less(unseen, value)) for value, chance in self.draws(unseen))

        moves = {
            "stand": lambda: finish(hand, 1, unseen),
            "hit": lambda: after_card(lambda hand, unseen: go_on(hand, waiting, stood, unseen)),
        }
        if len(hand) == 1:
            return moves["hit"]()
        if card == 1 or points(hand) >= 21:
            return moves["stand"]()
        if len(hand) == 2 and self.rules.double_after_split:
            moves["double"] = lambda: after_card(lambda hand, unseen: finish(hand, 2, unseen))
        if hand == (card, card) and len(stood) + 1 + waiting < limit:
            moves["split"] = lambda: go_on((card,), waiting + 1, stood, unseen)
        if blinkered is None:
            return max(move() for move in moves.values())
        believed = list(blinkered)
        believed[card - 1] += 1
        for value in hand:
            believed[value - 1] -= 1
        return moves["split" if "split" in moves else max(moves, key=self.alone(hand, tuple(believed)).get)]()
