"""The unseen cards as one integer, so that drawing is a subtraction and the result is a cheap dictionary key.

Each stack is ten bytes, a count for each value, with the first stack lowest. The hole card is one of the first stack.
Every order of a stack is as likely as any other, so the hole card may be thought of as its last card.
"""

from collections.abc import Iterable
from functools import cache

from holecard.blackjack.coach.question import Counts, full_shoe

STACK_BITS = 80
_STACK = (1 << STACK_BITS) - 1


def pack(stacks: Iterable[Counts]) -> int:
    """These stacks, and after them the fresh deck that the dealer would open."""
    return int.from_bytes(b"".join(map(bytes, (*stacks, full_shoe(1)))), "little")


def first_stack(unseen: int) -> bytes:
    return (unseen & _STACK).to_bytes(10, "little")


def draws(unseen: int) -> list[tuple[int, float, int]]:
    """Each value that a player may draw next, with its chance and the cards that it leaves unseen."""
    counts = first_stack(unseen)
    size, stack = sum(counts), 0
    while size <= (stack == 0):
        stack += 1
        counts = first_stack(unseen >> STACK_BITS * stack)
        size = sum(counts)
    cards = zip(_cards_of(stack), counts, strict=True)
    return [(value, count / size, unseen - card) for (value, card), count in cards if count]


@cache
def _cards_of(stack: int) -> list[tuple[int, int]]:
    return [(value, 1 << STACK_BITS * stack + 8 * (value - 1)) for value in range(1, 11)]
