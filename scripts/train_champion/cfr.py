"""Monte Carlo counterfactual regret minimisation (CFR), with external sampling and linear weights.

For each deal, one player tries all its moves while the other's are drawn from the current strategy. A move's regret is
how much better it did than that strategy, and moves are played in proportion to their positive regret. The average of
the strategies over the whole run is the result.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from holecard.poker.agents.champion.buckets import BUCKETS_BY_ROUND, PREFLOP_BUCKETS
from holecard.poker.agents.champion.strategy import END, Node, Tree
from scripts.train_champion.betting_tree import BIG_BLIND, RIVER, SHOWDOWN, Decision, Ending, build
from scripts.train_champion.deals import FINAL_VALUE, Numbers, describe_hands, shuffle

Floats = NDArray[np.float32]

DEALS_PER_BOARD = 44
"""Describing every hand on a board takes as long as many deals, so several deals share it."""
_MISTAKES = 0.02
"""How often the sampled player moves at random. Otherwise the answers to moves that it never makes stay untrained."""
_HOPELESS_STACKS = 6
"""A move with this many stacks of negative regret is tried in only one deal of ten."""
_LEAST_VISITS = 8
_LEAST_CHANCE = 0.15
"""Rarer moves are left out. A higher figure wins more from ordinary players, and loses more to a best response.

Keep it under 1 / _MOST_MOVES, so that the most common move always stays.
"""
_STEPS = 10

# The columns of a node's row. An ending has no moves; its player is the one who folded.
_MOVES, _PLAYER, _ROUND, _START, _STAKE, _CHILDREN = range(6)
_MOST_MOVES = 6


def train(depth: int, deals: int, seed: int) -> Tree:
    """The strategy for stacks of `depth` big blinds, after so many deals of self-play."""
    nodes = build(depth)
    rows = np.zeros((len(nodes), _CHILDREN + _MOST_MOVES), np.int32)
    cells = 0
    for row, node in zip(rows, nodes, strict=True):
        if isinstance(node, Ending):
            row[_PLAYER], row[_ROUND], row[_STAKE] = node.folder, node.round, node.stake
        else:
            moves = len(node.sizes)
            row[: _CHILDREN + moves] = moves, node.player, node.round, cells, 0, *node.children
            cells += moves * BUCKETS_BY_ROUND[node.round]
    regrets, totals = np.zeros(cells, np.float32), np.zeros(cells, np.float32)
    hopeless = -_HOPELESS_STACKS * depth * BIG_BLIND
    _self_play(rows, regrets, totals, deals // DEALS_PER_BOARD, hopeless, np.random.default_rng([seed, depth]))
    decisions = {place: node for place, node in enumerate(nodes) if isinstance(node, Decision)}
    numbers = {place: number for number, place in enumerate(decisions)}
    return tuple(
        Node(
            node.round,
            tuple(round(size, 3) for size in node.sizes),
            node.all_in,
            tuple(numbers.get(child, END) for child in node.children),
            _weights(totals[rows[place, _START] :], BUCKETS_BY_ROUND[node.round], len(node.sizes)),
        )
        for place, node in decisions.items()
    )


def _weights(totals: Floats, buckets: int, moves: int) -> bytes:
    table = totals[: buckets * moves].reshape(buckets, moves)
    visits = table.sum(axis=1, keepdims=True)
    kept = np.where((table >= _LEAST_CHANCE * visits) & (visits >= _LEAST_VISITS), table, 0)
    chances = kept / np.maximum(kept.sum(axis=1, keepdims=True), 1)
    return bytes(np.rint(_STEPS * chances).astype(np.uint8).T.tobytes())


@njit
def _self_play(
    rows: NDArray[np.int32], regrets: Floats, totals: Floats, boards: int, hopeless: int, random: np.random.Generator
) -> None:
    deck = np.arange(52)
    holes, hands = np.zeros((2 * DEALS_PER_BOARD, 2), np.int64), np.zeros((2 * DEALS_PER_BOARD, 5), np.int64)
    meetings = np.zeros((RIVER, PREFLOP_BUCKETS, PREFLOP_BUCKETS, 2), np.float32)
    showdowns = np.zeros((len(hands), RIVER + 1), np.float32)
    for board in range(boards):
        shuffle(deck, random)
        # What the board leaves is enough for eleven deals.
        for row in range(0, len(holes), 22):
            shuffle(deck[5:], random)
            holes[row : row + 22] = deck[5:49].reshape(22, 2)
        describe_hands(deck[:5], holes, hands)
        _expect_showdowns(hands, meetings, showdowns)
        _learn(rows, regrets, totals, hands, showdowns, (board + 1) / boards, hopeless, random)


@njit
def _expect_showdowns(hands: Numbers, meetings: Floats, showdowns: Floats) -> None:
    """For each hand and round, what an all-in there is worth against the other hand of its pair, from -1 to 1.

    Before the river, this is the mean of all the showdowns so far between the two buckets, whose number and sum are in
    `meetings`. That takes the luck of the later cards out of the largest pots.
    """
    for hand in range(len(hands)):
        result = showdowns[hand, RIVER] = np.sign(hands[hand, FINAL_VALUE] - hands[hand ^ 1, FINAL_VALUE])
        for round in range(RIVER):
            mine, theirs = hands[hand, round], hands[hand ^ 1, round]
            meetings[round, mine, theirs, 0] += 1
            meetings[round, mine, theirs, 1] += result
            showdowns[hand, round] = meetings[round, mine, theirs, 1] / meetings[round, mine, theirs, 0]


@njit(error_model="numpy")
def _learn(
    rows: NDArray[np.int32],
    regrets: Floats,
    totals: Floats,
    hands: Numbers,
    showdowns: Floats,
    weight: float,
    hopeless: int,
    random: np.random.Generator,
) -> None:
    """Play each pair of hands twice, once with each player as the learner, whose regrets are updated."""
    # The learner's part of the tree, parents first. For each node: its parent, and the cell and the chance of the move
    # that led to it; and the chips that the learner wins from there. It is a list because recursion is slow in numba.
    size = len(rows)
    nodes, parents, cells = np.empty(size, np.uint32), np.empty(size, np.uint32), np.empty(size, np.uint32)
    led_here, values = np.empty(size, np.float32), np.empty(size, np.float32)
    chances = np.empty(_MOST_MOVES, np.float32)
    for turn in range(len(hands)):
        learner, button = turn & 1, turn & ~1
        floor = hopeless * weight if random.random() < 0.9 else -np.inf
        nodes[0], visit, count = 0, 0, 1
        while visit < count:
            node = nodes[visit]
            moves, player = rows[node, _MOVES], rows[node, _PLAYER]
            if not moves:
                outcome = showdowns[turn, rows[node, _ROUND]] if player == SHOWDOWN else -1 if player == learner else 1
                values[visit] = outcome * rows[node, _STAKE]
                visit += 1
                continue
            cell = rows[node, _START] + moves * hands[button + player, rows[node, _ROUND]]
            positive = 0.0
            for move in range(moves):
                chances[move] = max(regrets[cell + move], 1e-12)
                positive += chances[move]
            scale = 1 / positive
            if player == learner:
                for move in range(moves):
                    child = rows[node, _CHILDREN + move]
                    chance = scale * chances[move]
                    if chance > 1e-6 or regrets[cell + move] > floor or not rows[child, _MOVES]:
                        nodes[count], parents[count], cells[count], led_here[count] = child, visit, cell + move, chance
                        count += 1
                values[visit] = 0
                visit += 1
                continue
            draw, chosen = random.random(), 0
            for move in range(moves):
                totals[cell + move] += weight * scale * chances[move]
                draw -= (1 - _MISTAKES) * scale * chances[move] + _MISTAKES / moves
                chosen += draw > 0
            nodes[visit] = rows[node, _CHILDREN + min(chosen, moves - 1)]
        for visit in range(count - 1, 0, -1):
            values[parents[visit]] += led_here[visit] * values[visit]
        for visit in range(1, count):
            regrets[cells[visit]] += weight * (values[visit] - values[parents[visit]])
