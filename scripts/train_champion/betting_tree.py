"""Heads-up no-limit with only a few bet sizes, at blinds of 1 and 2. Player 0 has the button."""

from dataclasses import dataclass, field

from holecard.poker.agents.champion.strategy import FOLDING, STAYING

BIG_BLIND = 2
RIVER = 3
SHOWDOWN = -1

SIZES = (
    ((0.5, 1.0), (1.0,), (0.75,)),
    ((0.4, 1.0), (1.0,)),
    ((0.5, 1.0), (1.0,)),
    ((0.4, 1.0, 2.0), (1.0,)),
)
"""Shares of the pot, by round and by the number of raises so far in it."""
LARGEST_ALL_IN = (10, 4, 4, 4)
"""All-in is on offer as well, up to this many pots, by round."""


@dataclass
class Ending:
    round: int
    stake: int
    """What the loser has paid."""
    folder: int = SHOWDOWN


@dataclass
class Decision:
    round: int
    player: int
    sizes: list[float] = field(default_factory=list)
    children: list[int] = field(default_factory=list)
    all_in: bool = False


def build(depth: int) -> list[Decision | Ending]:
    """Every node for stacks of `depth` big blinds. The root is first, and children are places in the list."""
    stack = depth * BIG_BLIND
    nodes: list[Decision | Ending] = []

    def end(round: int, stake: int, folder: int = SHOWDOWN) -> int:
        nodes.append(Ending(round, stake, folder))
        return len(nodes) - 1

    def decide(round: int, player: int, paid: int, high: int, raises: int, opening: bool) -> int:
        """The player has `paid` in this game, and the other `high`. `opening` marks the round's first decision."""
        place, node = len(nodes), Decision(round, player)
        nodes.append(node)
        moves = {FOLDING: end(round, paid, player)} if paid < high else {}
        if opening:
            moves[STAYING] = decide(round, 1 - player, high, high, 0, False)
        elif round == RIVER or high == stack:
            moves[STAYING] = end(round, high)
        else:
            moves[STAYING] = decide(round + 1, 1, high, high, 0, True)
        for total in _raises(round, paid, high, raises, stack):
            moves[(total - high) / (2 * high)] = decide(round, 1 - player, high, total, raises + 1, False)
            node.all_in = total == stack
        node.sizes, node.children = list(moves), list(moves.values())
        return place

    decide(0, 0, BIG_BLIND // 2, BIG_BLIND, 0, True)
    return nodes


def _raises(round: int, paid: int, high: int, raises: int, stack: int) -> list[int]:
    """What the raiser would have paid in all, for each raise on offer."""
    if high == stack:
        return []
    sizes = SIZES[round][raises] if raises < len(SIZES[round]) else ()
    totals = {high + max(BIG_BLIND, high - paid, int(2 * high * size + 0.5)) for size in sizes}
    # A raise of most of the stack is as good as all-in.
    smaller = sorted(total for total in totals if total <= 0.6 * stack)
    return [*smaller, stack] if stack - high <= LARGEST_ALL_IN[round] * 2 * high or not smaller else smaller
