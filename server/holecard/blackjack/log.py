"""The public record of a round: who drew each card, and who split.

It is words with spaces between. `D` is a card to the dealer, `2a` a card to the first hand of seat 2 (`2b` to the
second), and `2a/` a split of that hand, whose second card starts a new hand just after it.
"""

from holecard.blackjack.rules import SEATS

DEALER = "D"
SPLIT = "/"
HAND_WORDS = tuple(tuple(f"{seat}{letter}" for letter in "abcd") for seat in range(SEATS))
"""The word for a hand, by seat and then by its place among the seat's hands."""


def opening(seats: list[int]) -> list[str]:
    """The deal: twice round the table, the dealer last."""
    return [*(HAND_WORDS[seat][0] for seat in seats), DEALER] * 2
