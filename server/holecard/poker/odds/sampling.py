"""Playing out many deals at once.

A batch of deals is held by column, as one `bytes` for each card to be dealt. The evaluator is then mapped over whole
columns, and no Python runs for each deal.
"""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count, repeat, starmap
from operator import eq, lt

from holecard.poker.evaluator.holdem import evaluate_7cards

MOST_OPPONENTS = 9
_MOST_CARDS = 5 + 2 * MOST_OPPONENTS


def unseen(seen: Sequence[int]) -> bytes:
    """The ids of the other cards."""
    return bytes(range(52)).translate(None, bytes(seen))


def sample(deck: bytes, deals: int, cards: int) -> list[bytes]:
    """`cards` columns of random deals from the deck: the same ones whenever they are asked for."""
    ids = deck.ljust(256)
    # Rounding up lets nearby sizes share one batch, which is slow to make.
    batch = _positions(len(deck), max(1024, 1 << (deals - 1).bit_length()))
    return [column[:deals].translate(ids) for column in batch[:cards]]


@lru_cache(maxsize=32)
def _positions(deck_size: int, deals: int) -> tuple[bytes, ...]:
    # Of the generator's methods, only random() promises the same numbers in every version of Python.
    uniform = random.Random(deck_size).random
    order = bytearray(range(deck_size))
    firsts = sorted(order, key=lambda _: uniform())
    rows = bytearray()
    for deal in range(deals):
        for place in range(_MOST_CARDS):
            # Each card comes first equally often, which takes the luck of the next card out of the estimate.
            pick = place + int(uniform() * (deck_size - place)) if place else order.index(firsts[deal % deck_size])
            order[place], order[pick] = order[pick], order[place]
        rows += order[:_MOST_CARDS]
    return tuple(bytes(rows[place::_MOST_CARDS]) for place in range(_MOST_CARDS))


def places(known: Sequence[int], columns: Sequence[bytes]) -> list[int]:
    """For each deal, the place among all hands (1 is the best) of the known cards with the dealt ones."""
    if not columns:
        return [evaluate_7cards(*known)]
    if len(columns) == 1:
        by_card = {card: evaluate_7cards(*known, card) for card in set(columns[0])}
        return list(map(by_card.__getitem__, columns[0]))
    # zip hands starmap the same tuple again and again, which takes a fifth less time than map's new one for each call.
    return list(starmap(evaluate_7cards, zip(*map(repeat, known), *columns, strict=False)))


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


def showdowns(
    cards: Sequence[int], board: Sequence[int], opponents: int, deals: int
) -> tuple[list[int], list[list[int]]]:
    """The places of this hand, and of each random opponent's, in a sample of deals."""
    to_come = 5 - len(board)
    columns = sample(unseen((*cards, *board)), deals, to_come + 2 * opponents)
    runout = columns[:to_come]
    mine = places((*cards, *board), runout) * (1 if runout else deals)
    return mine, [places(board, runout + columns[at : at + 2]) for at in range(to_come, len(columns), 2)]
