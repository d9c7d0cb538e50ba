"""A fixed sample of the ways that a game could go on: each is a hand for an opponent, and the rest of the board."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, starmap
from math import fsum
from operator import add, neg, sub
from typing import NamedTuple

from holecard.cards import CARDS
from holecard.poker.agents.champion.buckets import draw_of, rank_bit, suit_digit
from holecard.poker.engine.setup import Cards
from holecard.poker.evaluator.holdem import BY_COUNT, category_index, evaluate_5cards
from holecard.poker.odds import bitwise_variants
from holecard.poker.odds.preflop import preflop_equity
from holecard.poker.odds.sampling import sample, unseen
from holecard.poker.variants import NO_LIMIT, Variant

_HOLDEM_DEALS = {0: 1000, 3: 500, 4: 400, 5: 400}
"""By the cards on the board."""
_OTHER_DEALS = 800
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


Ids = tuple[int, ...]


def sampled_deals(variant: Variant, cards: Cards, board: Cards) -> SampledDeals:
    own = tuple(sorted(card.id for card in cards))
    if board or not variant.has_holdem_cards:
        return sample_for(variant, own, tuple(card.id for card in board))
    first, second = own
    return _before_the_flop(first & ~3, second & ~3 | (first & 3 != second & 3))


@cache
def _before_the_flop(first: int, second: int) -> SampledDeals:
    return sample_for(NO_LIMIT, (first, second), ())


@cache
def _starting_hands() -> dict[Ids, float]:
    """Hold'em's, best first, each with a figure for how good it is."""
    worth = {(a.id, b.id): preflop_equity((a, b), 1) + preflop_equity((a, b), 3) for a, b in combinations(CARDS, 2)}
    return dict(sorted(worth.items(), key=lambda item: -item[1]))


@lru_cache(maxsize=4)
def sample_for(variant: Variant, cards: Ids, board: Ids) -> SampledDeals:
    deals = _holdem_deals(cards, board) if variant.has_holdem_cards else _even_deals(variant, cards, board)
    weights, holes, rests = map(list, zip(*deals, strict=True))
    wholes = [board + rest for rest in rests]
    own, others = _strengths(variant, [cards] * len(holes), wholes), _strengths(variant, holes, wholes)
    losses = [((theirs < mine) + (theirs <= mine)) / 2 for mine, theirs in zip(own, others, strict=True)]
    gains = [0] * len(holes)
    if variant.has_holdem_cards and len(board) < 5:
        alone = starmap(evaluate_5cards, wholes)
        gains = list(map(sub, map(category_index, own), map(category_index, alone)))
    rows = sorted(zip(map(neg, gains), own, range(len(holes)), weights, losses, holes, strict=True))
    _, _, numbers, weights, losses, holes = map(list, zip(*rows, strict=True))
    best_first = {"preflop": sorted(range(len(rows)), key=numbers.__getitem__)}
    for round, shown in variant.board_sizes.items():
        if 0 < shown <= len(board):
            best_first[round] = _best_first(variant, holes, board[:shown])
    outcomes = 1 if len(board) == variant.board_cards else _OUTCOMES
    runs = [slice(len(rows) * run // outcomes, len(rows) * (run + 1) // outcomes) for run in range(outcomes)]
    return SampledDeals(weights, losses, best_first, runs)


def _holdem_deals(cards: Ids, board: Ids) -> Iterator[tuple[float, Ids, Ids]]:
    """A weight, a hand and the rest of the board. The best starting hands come first."""
    seen = {*cards, *board}
    hands = [hand for hand in _starting_hands() if seen.isdisjoint(hand)]
    count = _HOLDEM_DEALS[len(board)]
    columns = sample(unseen(seen), count, 5 - len(board))
    for deal, rest in enumerate(zip(*columns, strict=True) if columns else [()] * count):
        # Good starting hands are drawn more often and weigh less, since they are most of a tight player's range.
        step = (deal + 0.5) / count
        first, second = hand = hands[int(step * step * len(hands))]
        if first not in rest and second not in rest:
            yield step, hand, rest


def _even_deals(variant: Variant, cards: Ids, board: Ids) -> Iterator[tuple[float, Ids, Ids]]:
    """The same for any variant. A starting hand is judged by the hold'em hands that it holds."""
    own, worth = variant.hole_cards, _starting_hands()
    columns = sample(unseen(cards + board, variant), _OTHER_DEALS, variant.cards_dealt(1) - len(board))
    deals = [(1.0, tuple(sorted(deal[:own])), deal[own:]) for deal in zip(*columns, strict=True)]
    deals.sort(key=lambda deal: (fsum(map(worth.__getitem__, combinations(deal[1], 2))), deal[1]), reverse=True)
    return iter(deals)


def _strengths(variant: Variant, holes: Sequence[Ids], boards: Sequence[Ids]) -> list[int]:
    if variant.has_holdem_cards:
        return list(starmap(BY_COUNT[2 + len(boards[0])], map(add, holes, boards)))
    return bitwise_variants.strengths(variant, holes, boards)


def _best_first(variant: Variant, holes: Sequence[Ids], board: Ids) -> list[int]:
    places = _strengths(variant, holes, [board] * len(holes))
    order = sorted(range(len(holes)), key=places.__getitem__)
    if len(board) == 5 or not variant.has_holdem_cards:
        return order
    ranks, suits = sum(set(map(rank_bit, board))), sum(map(suit_digit, board))
    with_draw = [standing * len(holes) for standing in _DRAW_STANDINGS[len(board) - 3]]
    draws = [draw_of(first, second, ranks, suits) for first, second in holes]
    standings = {deal: min(at, with_draw[draws[deal]]) for at, deal in enumerate(order)}
    return sorted(order, key=standings.__getitem__)
