import subprocess
import sys
from itertools import combinations, combinations_with_replacement
from random import Random

import phevaluator
import pytest

from holecard.poker.evaluator import holdem

OURS = {5: holdem._any_cards, 6: holdem._any_cards, 7: holdem._seven_cards}

PLAY = """
import sys
{setup}
from holecard.poker import PokerMaster
print(list(PokerMaster(4, 50, 40, ["Calculator", "Rock", "Random", "Bully"], seed=3, game="no-limit").play()))
print("phevaluator._pheval" not in sys.modules, file=sys.stderr)
"""


def every_kind_of_hand(size):
    """Each set of ranks without a flush, and each set of ranks in one suit."""
    for ranks in combinations_with_replacement(range(13), size):
        if all(ranks.count(rank) <= 4 for rank in ranks):
            yield [4 * rank + index % 4 for index, rank in enumerate(ranks)]
    for index, ranks in enumerate(combinations(range(13), size)):
        yield [4 * rank + index % 4 for rank in ranks]


@pytest.mark.parametrize(("size", "classes"), [(5, 7462), (6, 6075), (7, 4824)])
def test_every_class_of_hand_has_phevaluators_number(size, classes):
    hands = list(every_kind_of_hand(size))
    places = [OURS[size](*hand) for hand in hands]
    assert places == [phevaluator.evaluate_cards(*hand) for hand in hands]
    # A flush of five among other suits can be weaker than any with more cards of the suit.
    flushes = {phevaluator.evaluate_cards(*(4 * rank for rank in ranks)) for ranks in combinations(range(13), 5)}
    assert len(set(places) | flushes) == classes


@pytest.mark.parametrize("size", [5, 6, 7])
def test_dealt_hands_have_phevaluators_number(size, long_run):
    random = Random(size)
    # Smaller decks make flushes, straight flushes and four of a kind common.
    decks = [range(52), range(0, 52, 2), range(1, 52, 2), range(28, 52), [*range(16), *range(48, 52)]]
    for _ in range(2_000_000 if long_run else 20_000):
        hand = random.sample(random.choice(decks), size)
        assert OURS[size](*hand) == phevaluator.evaluate_cards(*hand), hand


def test_a_seed_gives_the_same_games_without_phevaluator():
    usual, pure = (
        subprocess.run([sys.executable, "-c", PLAY.format(setup=setup)], capture_output=True, text=True)
        for setup in ("", "sys.modules['phevaluator'] = None")
    )
    assert (usual.stderr, pure.stderr) == ("False\n", "True\n")
    assert usual.stdout == pure.stdout and len(pure.stdout) > 10_000
