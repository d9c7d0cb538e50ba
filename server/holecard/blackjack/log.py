"""The public record of a round: who drew each card, and who split.

It is words with spaces between. `D` is a card to the dealer, `2a` a card to the first hand of seat 2 (`2b` to the
second), and `2a/` a split of that hand, whose second card starts a new hand just after it.
"""

from collections.abc import Callable

from holecard.blackjack.rules import MOST_HANDS, SEATS
from holecard.errors import quoted

DEALER = "D"
SPLIT = "/"
HAND_WORDS = tuple(tuple(f"{seat}{letter}" for letter in "abcd") for seat in range(SEATS))
"""The word for a hand, by seat and then by its place among the seat's hands."""
_PLACES = {word: (seat, place) for seat, words in enumerate(HAND_WORDS) for place, word in enumerate(words)}


class IllegalDeal(Exception):
    """The log describes something that no dealer may do."""


def opening(seats: list[int]) -> list[str]:
    """The deal: twice round the table, the dealer last."""
    return [*(HAND_WORDS[seat][0] for seat in seats), DEALER] * 2


def cards_drawn(log: str) -> int:
    return sum(not word.endswith(SPLIT) for word in log.split(" "))


def lay_out(log: str, seats: list[int], draw: Callable[[], str]) -> tuple[list[str], dict[int, list[list[str]]]]:
    """Follow a log with cards from `draw`, and return the dealer's cards and each seat's hands."""
    words = log.split(" ")
    if not seats or len(set(seats).intersection(range(SEATS))) != len(seats):
        raise IllegalDeal(f"no table has the seats {quoted(seats)}")
    deal = opening(sorted(seats))
    if words[: len(deal)] != deal:
        raise IllegalDeal("the deal did not go twice round the seats and the dealer")
    # The words for hands sort in the order of play, and the dealer's after them all.
    turns = [word.removesuffix(SPLIT) for word in words[len(deal) :]]
    if turns != sorted(turns):
        raise IllegalDeal("a card was drawn out of turn")

    dealer: list[str] = []
    table: dict[int, list[list[str]]] = {seat: [[]] for seat in seats}
    for word in words:
        if word == DEALER:
            dealer.append(draw())
            continue
        seat, place = _PLACES.get(word.removesuffix(SPLIT), (-1, 0))
        hands = table.get(seat, [])
        if place >= len(hands):
            raise IllegalDeal(f"{quoted(word)} in the log is no hand at the table")
        if not word.endswith(SPLIT):
            hands[place].append(draw())
        elif len(hands[place]) == 2 and len(hands) < MOST_HANDS:
            hands.insert(place + 1, [hands[place].pop()])
        else:
            raise IllegalDeal(f"seat {seat} split a hand that cannot be split")
    if any(len(hand) < 2 for hands in table.values() for hand in hands):
        raise IllegalDeal("a split hand got no second card")
    return dealer, table
