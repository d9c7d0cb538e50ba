"""The return of a split.

It is the exact return of one way to play: each hand as well as can be from its own cards and those seen before the
split, without regard to what the other hands draw. Hands played like that can be dealt in any order without changing
their prospects. So only the second cards tie them together, and only by whether each matches the pair.
"""

from collections.abc import Iterator
from math import comb

from holecard.blackjack.coach.question import points
from holecard.blackjack.coach.returns import Returns
from holecard.blackjack.coach.unseen import draws


def split_return(returns: Returns, unseen: int, card: int, most_hands: int, may_double: bool) -> float:
    """The return of splitting this pair, and of splitting again up to whichever number of hands is best."""
    most_hands = 2 if card == 1 else most_hands
    # By how many more cards of the pair have gone to other hands: the chance of that times the return of one hand,
    # first with any second card and then counting only those that do not match.
    any_second, unmatched = [], []
    chance, rest = 1.0, unseen
    for _ in range(2 * most_hands - 3):
        hand = _SplitHand(returns, unseen - rest, may_double)
        seconds = draws(rest)
        worth = {value: chance * odds * hand.play(left, card, value) for value, odds, left in seconds if chance}
        any_second.append(sum(worth.values()))
        unmatched.append(any_second[-1] - worth.get(card, 0.0))
        odds, rest = next(((odds, left) for value, odds, left in seconds if value == card), (0.0, rest))
        chance *= odds
    return max(_up_to(limit, any_second, unmatched) for limit in range(2, most_hands + 1))


def _up_to(limit: int, any_second: list[float], unmatched: list[float]) -> float:
    total = 0.0
    for matches, others, past_limit in _second_cards(limit):
        if others:
            total += others * _given(unmatched, matches, others - 1)
        if past_limit:
            total += past_limit * _given(any_second, matches, others)
    return total


def _second_cards(limit: int, matches: int = 0, others: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way that the second cards can fall: how many match, how many do not, and how many come past the limit."""
    hands = 2 + matches
    if hands in (limit, others):
        yield matches, others, hands - others
    else:
        yield from _second_cards(limit, matches + 1, others)
        yield from _second_cards(limit, matches, others + 1)


def _given(by_matches: list[float], matches: int, others: int) -> float:
    """Weigh in `others` cards that are known only not to match: each is any card, less a matching one."""
    return sum((-comb(others, k) if k % 2 else comb(others, k)) * by_matches[matches + k] for k in range(others + 1))


class _SplitHand:
    """A hand that decides as if the cards in `overlooked` were still unseen."""

    def __init__(self, returns: Returns, overlooked: int, may_double: bool) -> None:
        self._returns = returns
        self._overlooked = overlooked
        self._may_double = may_double
        self._known: dict[tuple[int, int, bool], float] = {}

    def play(self, unseen: int, first: int, second: int) -> float:
        returns, believed = self._returns, unseen + self._overlooked
        hard, ace = first + second, 1 in (first, second)
        if first == 1 or points(hard, ace) == 21:
            return returns.stand(unseen, hard, ace)
        if self._may_double and returns.double(believed, hard, ace) > returns.best(believed, hard, ace)[0]:
            return returns.double(unseen, hard, ace)
        return self._hit_or_stand(unseen, hard, ace)

    def _hit_or_stand(self, unseen: int, hard: int, ace: bool) -> float:
        if hard > 21 or not self._returns.best(unseen + self._overlooked, hard, ace)[1]:
            return self._returns.stand(unseen, hard, ace)
        if (unseen, hard, ace) not in self._known:
            self._known[unseen, hard, ace] = sum(
                chance * self._hit_or_stand(rest, hard + value, ace or value == 1)
                for value, chance, rest in draws(unseen)
            )
        return self._known[unseen, hard, ace]
