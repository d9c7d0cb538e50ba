from collections import Counter
from random import Random

import pytest

from holecard.cards import CARDS
from holecard.poker.evaluator.holdem import category_index, evaluate_7cards
from holecard.poker.odds import equity
from holecard.poker.odds.bitwise import strength_bits
from holecard.poker.odds.many_hands import equities
from holecard.poker.odds.sampling import places, repeated, sample, share, unseen
from holecard.poker.variants import NO_LIMIT

# Small decks make the rare hands common.
DECKS = [
    range(52),
    range(32, 52),
    [*range(16), *range(48, 52)],
    [card for card in range(52) if card % 4 < 2],
    [card for card in range(52) if card % 4 == 3 or card > 43],
    range(0, 52, 4),
]


def showdowns(cards, board, opponents, deals):
    """The evaluator's places for this hand, and for each random opponent's, in the deals that `equity` samples."""
    to_come = 5 - len(board)
    columns = sample(unseen((*cards, *board)), deals, to_come + 2 * opponents)
    whole = repeated(board, deals) + columns[:to_come]
    rivals = [places(NO_LIMIT, columns[at : at + 2], whole) for at in range(to_come, len(columns), 2)]
    return places(NO_LIMIT, repeated(cards, deals), whole), rivals


def test_it_puts_hands_in_the_same_order_as_the_evaluator():
    random = Random(1)
    hands = [random.sample(deck, 7) for deck in DECKS for _ in range(6000)]
    held = [int("".join("01"[card in hand] for hand in hands), 2) for card in range(52)]
    answers = zip(*(f"{bits:0{len(hands)}b}" for bits in strength_bits(held, (1 << len(hands)) - 1)), strict=True)
    pairs = set(zip((evaluate_7cards(*hand) for hand in hands), answers, strict=True))
    assert len(pairs) == len({place for place, _ in pairs}) == len({answer for _, answer in pairs}) > 3000
    assert sorted(pairs) == sorted(pairs, key=lambda pair: pair[1], reverse=True)
    assert len(Counter(category_index(place) for place, _ in pairs)) == 9


@pytest.mark.parametrize("samples", [1, 77, 1000])
def test_equity_is_exactly_what_the_evaluator_gives_on_the_same_deals(samples):
    random = Random(samples)
    for _ in range(100):
        ids, opponents = random.sample(random.choice(DECKS), random.randint(5, 7)), random.randint(1, 9)
        if (len(ids), opponents) != (7, 1):
            cards = [CARDS[card] for card in ids]
            expected = share(*showdowns(ids[:2], ids[2:], opponents, samples))
            assert equity(cards[:2], cards[2:], opponents, samples) == expected


@pytest.mark.parametrize("most", [1, 5, 9])
@pytest.mark.parametrize("board", [0, 3, 4, 5])
def test_the_equities_of_many_hands_are_exactly_those_of_each(board, most):
    random = Random(board + most)
    drawn = [tuple(CARDS[card] for card in random.sample(deck, 2 + board)) for deck in DECKS * 7]
    hands = [(cards[:2], cards[2:]) for cards in drawn]
    assert equities(hands, most) == [[equity(*hand, opponents) for opponents in range(1, most + 1)] for hand in hands]
