"""Playing out many deals at once.

A batch of deals is held by column, as one `bytes` for each card to be dealt. The evaluator is then mapped over whole
columns, and no Python runs for each deal.
"""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count, repeat, starmap
from math import floor
from operator import eq, lt

from holecard.poker.evaluator.holdem import evaluate_7cards
from holecard.poker.variants import NO_LIMIT, Variant

MOST_OPPONENTS = 9
_USUAL_CARDS = 5 + 2 * MOST_OPPONENTS
"""A batch deals at least so many cards, so that one serves every table of hold'em."""


def unseen(seen: Iterable[int], variant: Variant = NO_LIMIT) -> bytes:
    """The ids of the other cards."""
    return _deck(variant).translate(None, bytes(seen))


@lru_cache(maxsize=16)
def _deck(variant: Variant) -> bytes:
    return bytes(card.id for card in variant.deck)


def sample(deck: bytes, deals: int, cards: int) -> list[bytes]:
    """`cards` columns of random deals from the deck: the same ones whenever they are asked for."""
    ids = deck.ljust(256)
    # Rounding up lets nearby sizes share one batch, which is slow to make.
    width = len(deck) if cards > _USUAL_CARDS else min(len(deck), _USUAL_CARDS)
    batch = _positions(len(deck), max(1024, 1 << (deals - 1).bit_length()), width)
    return [column[:deals].translate(ids) for column in batch[:cards]]


@lru_cache(maxsize=32)
def _positions(deck_size: int, deals: int, width: int) -> tuple[bytes, ...]:
    # Of the generator's methods, only random() promises the same numbers in every version of Python.
    uniform = random.Random(deck_size).random
    order = list(range(deck_size))
    firsts = sorted(order, key=lambda _: uniform())
    # Every fork server runs this loop, which takes twice as long with `int` and a bytearray.
    steps = [(place, float(deck_size - place)) for place in range(1, width)]
    rows = bytearray()
    for deal in range(deals):
        # Each card comes first equally often, which takes the luck of the next card out of the estimate.
        pick = order.index(firsts[deal % deck_size])
        order[0], order[pick] = order[pick], order[0]
        for place, left in steps:
            pick = place + floor(uniform() * left)
            order[place], order[pick] = order[pick], order[place]
        rows += bytes(order[:width])
    return tuple(bytes(rows[place::width]) for place in range(width))


def repeated(cards: Iterable[int], deals: int) -> list[bytes]:
    """Columns for cards that are the same in every deal."""
    return [bytes([card]) * deals for card in cards]


def places(variant: Variant, hole: Sequence[bytes], board: Sequence[bytes]) -> list[int]:
    """For each deal, the hand's place among all hands: 1 is the best. The board is the whole board."""
    if variant.has_holdem_cards:
        # zip hands starmap the same tuple again and again, which takes a fifth less time than map's new one each time.
        return list(starmap(evaluate_7cards, zip(*hole, *board, strict=True)))
    boards = zip(*board, strict=True) if board else repeat(())
    return list(map(variant.ranking.strength_of_ids, zip(*hole, strict=True), boards))


def share(mine: Sequence[int], rivals: Sequence[Sequence[int]]) -> float:
    """The mean share of the pot over the deals, given each hand's places."""
    best = rivals[0]
    for rival in rivals[1:]:
        # Three times as fast as mapping min.
        best = [one if one < other else other for one, other in zip(best, rival, strict=True)]
    won: float = sum(map(lt, mine, best))
    if len(rivals) == 1:
        ties: int = sum(map(eq, mine, best))
        return (won + ties / 2) / len(mine)
    for deal in compress(count(), map(eq, mine, best)):
        won += 1 / (1 + [rival[deal] for rival in rivals].count(mine[deal]))
    return won / len(mine)
