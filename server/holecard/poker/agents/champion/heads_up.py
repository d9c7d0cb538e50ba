"""Plays the trained strategy: finds the place in its tree that is most like the real game, and draws a move there."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from random import Random

from holecard.poker.agents.champion import buckets
from holecard.poker.agents.champion.strategy import END, FOLDING, STAYING, Node, depths, load_tree
from holecard.poker.agents.sizing import bet, check_or_fold
from holecard.poker.evaluator.holdem import evaluate_5cards, evaluate_6cards, evaluate_7cards
from holecard.poker.game import View
from holecard.poker.moves import STAY, Move, raise_to
from holecard.poker.odds.sampling import unseen
from holecard.poker.variants import NO_LIMIT, ROUNDS

_EVALUATE = {3: evaluate_5cards, 4: evaluate_6cards, 5: evaluate_7cards}
_FARTHEST = 1.5
"""A real size may be this many times larger or smaller than the trained one that is used for it."""


def trained_move(view: View, random: Random) -> Move | None:
    """None unless this is heads-up no-limit hold'em, in a part of the tree that training reached often enough."""
    variant = view.variant
    trained = variant.has_holdem_cards and variant.betting is NO_LIMIT.betting and variant.has_blinds
    node = find_node(view) if trained and len(view.setup.order) == 2 else None
    if node is None:
        return None
    weights = list(accumulate(node.weights_of(bucket([card.id for card in view.cards], [c.id for c in view.board]))))
    if not weights[-1]:
        return None
    return move_of_size(node.sizes[bisect_right(weights, random.random() * weights[-1])], node, view)


def move_of_size(size: float, node: Node, view: View) -> Move:
    if size == FOLDING:
        return check_or_fold(view)
    if size == STAYING or not view.can_raise:
        return STAY
    if node.all_in and size == node.sizes[-1]:
        matched = (view.pot + view.to_call) / 2
        if min(view.setup.stacks) - matched <= _FARTHEST * size * 2 * matched:
            return raise_to(view.max_raise)
    return bet(view, size)


def bucket(cards: Sequence[int], board: Sequence[int]) -> int:
    first, second = cards
    if not board:
        return buckets.preflop_bucket(first, second)
    mine, places = _EVALUATE[len(board)](first, second, *board), places_on(tuple(board))
    halves = 2 * len(places) - bisect_left(places, mine) - bisect_right(places, mine)
    ranks, suits = sum(set(map(buckets.rank_bit, board))), sum(map(buckets.suit_digit, board))
    draw = buckets.draw_of(first, second, ranks, suits) if len(board) < 5 else buckets.NO_DRAW
    return buckets.postflop_bucket(500 * halves // len(places), draw, buckets.kind_of_board(len(board), ranks, suits))


@lru_cache(maxsize=4)
def places_on(board: tuple[int, ...]) -> list[int]:
    """Of every pair of hole cards, the best first."""
    evaluate = _EVALUATE[len(board)]
    return sorted([evaluate(one, other, *board) for one, other in combinations(unseen(board), 2)])


def chance_of_smaller(size: float, smaller: float, larger: float) -> float:
    """How often to take a bet as the smaller of its two neighbours, by the pseudo-harmonic mapping."""
    return (larger - size) * (1 + smaller) / ((larger - smaller) * (1 + size))


def find_node(view: View) -> Node | None:
    stack = min(view.setup.stacks)
    small, big, ante = view.stakes
    # Antes make a stack shallower, so depth is measured against the first pot: one and a half big blinds in training.
    depth = 1.5 * stack / (small + big + 2 * ante)
    tree = load_tree(min(depths(), key=lambda trained: max(trained / depth, depth / trained)))
    node, paid = tree[0], dict.fromkeys(view.setup.order, 0)
    for index, action in enumerate(view.actions):
        matched = max(paid.values())
        paid[action.seat] += action.paid
        if action.forced:
            continue
        if ROUNDS[node.round] != action.round:
            if action.move == "stay" and node.round > ROUNDS.index(action.round):
                continue  # The call of a bet so small that it was taken as a check.
            return None
        move: int | None = node.sizes.index(STAYING)
        if action.move == "raise":
            size = (min(paid[action.seat], stack) - matched) / (2 * matched)
            # The same bet must be read the same way all through a game, and the opponent must not know which way.
            draw = None if action.seat == view.seat else Random(f"{view.number} {view.cards} {index}").random()
            move = _trained_raise(node, size, paid[action.seat] >= stack, draw)
        if move is None or node.children[move] == END:
            return None
        node = tree[node.children[move]]
    return node if ROUNDS[node.round] == view.round else None


def _trained_raise(node: Node, size: float, all_in: bool, draw: float | None) -> int | None:
    """The move that stands for a real raise. An opponent's goes to a neighbour by `draw`; one's own to the nearest."""
    sizes, last = node.sizes, len(node.sizes) - 1
    if size <= 0 or size > _FARTHEST * sizes[last]:
        return None
    if all_in:
        return last if node.all_in and sizes[last] <= _FARTHEST * size else None
    larger = bisect_left(sizes, size)
    if larger > last:
        return last
    if draw is None:
        nearer_smaller = sizes[larger - 1] != STAYING and size - sizes[larger - 1] < sizes[larger] - size
        return larger - nearer_smaller
    return larger - (draw < chance_of_smaller(size, sizes[larger - 1], sizes[larger]))
