"""A fixed sample of the ways that a game could go on: each is a hand for an opponent, and the rest of the board."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from holecard.cards import CARDS
from holecard.poker.agents.champion.buckets import draw_of, rank_bit, suit_digit
from holecard.poker.engine.setup import ROUNDS, Cards
from holecard.poker.evaluator.holdem import category_index, evaluate_5cards, evaluate_6cards, evaluate_7cards
from holecard.poker.odds.preflop import preflop_equity
from holecard.poker.odds.sampling import sample, unseen

_DEALS_BY_BOARD = {0: 1000, 3: 500, 4: 400, 5: 400}
_OUTCOMES = 6
_DRAW_STANDINGS = ((1, 0.5, 0.3, 0.25, 0.12), (1, 0.6, 0.42, 0.38, 0.28))
"""On the flop and the turn, each kind of draw is played like a made hand this far from the top."""


class SampledDeals(NamedTuple):
    """The lists go by deal."""

    weights: list[float]
    """How likely each is, before anyone has acted."""
    losses: list[float]
    """1 where the opponent's hand wins, and 0.5 for a tie."""
    best_first: dict[str, list[int]]
    """For each round so far, the deals in order of how good the opponent's hand looked then."""
    outcomes: list[slice]
    """Equally likely runs of deals, in each of which one's own hand ends up about equally good."""


def sampled_deals(cards: Cards, board: Cards) -> SampledDeals:
    first, second = sorted(card.id for card in cards)
    if board:
        return _sample((first, second), tuple(card.id for card in board))
    return _before_the_flop(first & ~3, second & ~3 | (first & 3 != second & 3))


@cache
def _before_the_flop(first: int, second: int) -> SampledDeals:
    return _sample((first, second), ())


@cache
def _starting_hands() -> list[tuple[int, int]]:
    """Best first."""
    hands = sorted(combinations(CARDS, 2), key=lambda cards: -preflop_equity(cards, 1) - preflop_equity(cards, 3))
    return [(first.id, second.id) for first, second in hands]


@lru_cache(maxsize=4)
def _sample(cards: tuple[int, int], board: tuple[int, ...]) -> SampledDeals:
    seen = {*cards, *board}
    hands = [hand for hand in _starting_hands() if seen.isdisjoint(hand)]
    count = _DEALS_BY_BOARD[len(board)]
    columns = sample(unseen((*cards, *board)), count, 5 - len(board))
    rows = []
    for deal, rest in enumerate(zip(*columns, strict=True) if columns else [()] * count):
        # Good starting hands are drawn more often and weigh less, since they are most of a tight player's range.
        step = (deal + 0.5) / count
        first, second = hands[int(step * step * len(hands))]
        if first not in rest and second not in rest:
            whole = board + rest
            mine, theirs = evaluate_7cards(*cards, *whole), evaluate_7cards(first, second, *whole)
            gain = category_index(mine) - category_index(evaluate_5cards(*whole)) if rest else 0
            rows.append((-gain, mine, deal, step, ((theirs < mine) + (theirs <= mine)) / 2, (first, second)))
    rows.sort()
    _, _, numbers, weights, losses, holes = map(list, zip(*rows, strict=True))
    best_first = {"preflop": sorted(range(len(rows)), key=numbers.__getitem__)}
    for shown in range(3, len(board) + 1):
        best_first[ROUNDS[shown - 2]] = _best_first(holes, board[:shown])
    outcomes = 1 if len(board) == 5 else _OUTCOMES
    runs = [slice(len(rows) * run // outcomes, len(rows) * (run + 1) // outcomes) for run in range(outcomes)]
    return SampledDeals(weights, losses, best_first, runs)


def _best_first(holes: Sequence[tuple[int, int]], board: tuple[int, ...]) -> list[int]:
    evaluate = (evaluate_5cards, evaluate_6cards, evaluate_7cards)[len(board) - 3]
    places = [evaluate(first, second, *board) for first, second in holes]
    order = sorted(range(len(holes)), key=places.__getitem__)
    if len(board) == 5:
        return order
    ranks, suits = sum(set(map(rank_bit, board))), sum(map(suit_digit, board))
    with_draw = [standing * len(holes) for standing in _DRAW_STANDINGS[len(board) - 3]]
    standings = {deal: min(at, with_draw[draw_of(*holes[deal], ranks, suits)]) for at, deal in enumerate(order)}
    return sorted(order, key=standings.__getitem__)
