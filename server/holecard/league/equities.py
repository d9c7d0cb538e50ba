"""Works out `view.equity()` once for a block, where each pass's fresh processes would all work it out again.

It is done before the first pass, for every hand and street whether or not a game gets there. A cache that filled during
play would do less work, but its timing would tell a later pass how an earlier one went. An agent is sent only the
answer for its own view, which it could have worked out itself.
"""

from collections.abc import Iterable

from holecard.league.block import Block
from holecard.poker.engine.dealer import deal
from holecard.poker.engine.shuffle import shuffle
from holecard.sandbox.child.messages import Equities
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.subprocess_agent import SubprocessAgent


def share_equities(block: Block, file_agents: Iterable[FileAgent]) -> None:
    """It pays only if most of the table asks. benchmarks/league_equity.py measures it."""
    askers = [one for one in file_agents if isinstance(one, SubprocessAgent) and one.entry.uses_equity]
    if block.variant.has_holdem_cards and block.rotations > 1 and 2 * len(askers) > len(block.seated):
        known = _equities(block)
        for one in askers:
            one.equities = known


def _equities(block: Block) -> Equities:
    # Imported here, because NumPy takes a while to load.
    from holecard.poker.odds.many_hands import equities

    variant, seats = block.variant, len(block.seated)
    deals = [deal(shuffle(block.seed, number, seats, variant)[0], seats, variant) for number in range(block.deals)]
    known: Equities = {}
    for size in variant.board_sizes.values():
        hands = [(cards, board[:size]) for holes, board in deals for cards in holes]
        known.update(zip(hands, equities(hands, seats - 1), strict=True))
    return known
