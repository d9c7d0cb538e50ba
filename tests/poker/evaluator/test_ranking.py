from collections import Counter
from functools import partial
from itertools import combinations
from random import Random

import pytest
from pokerkit import StandardHighHand

from holecard.cards import CARDS, parse_cards
from holecard.poker.evaluator.holdem import category_index, evaluate_5cards
from holecard.poker.evaluator.ranking import CATEGORY_NAMES
from holecard.poker.phh.export import written
from holecard.poker.variants import NO_LIMIT

strength, best_five, hand_name = (
    partial(question, board=())
    for question in (NO_LIMIT.ranking.strength, NO_LIMIT.ranking.best, NO_LIMIT.ranking.name)
)


def test_ace_to_five_is_a_straight_below_two_to_six():
    wheel, six_high, trips = map(parse_cards, ("AS 2D 3C 4H 5S", "2D 3C 4H 5S 6S", "AS AD AC KH QS"))
    assert strength(six_high) < strength(wheel) < strength(trips)
    assert best_five(wheel) == ("5S", "4H", "3C", "2D", "AS")


def test_suits_never_break_a_tie():
    assert strength(parse_cards("AS KS 9S 5S 3S")) == strength(parse_cards("AC KC 9C 5C 3C"))


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("AS 7D", "Ace high"),
        ("6S 6D", "Pair of sixes"),
        ("KS KD 4C 4H", "Two pair, kings and fours"),
        ("KS KD 4C 4H 2S 2D AC", "Two pair, kings and fours"),
        ("9S 9D 9C AH 2S", "Three of a kind, nines"),
        ("AS 2D 3C 4H 5S KD", "Straight, five high"),
        ("QS KD AC 2H 3S", "Ace high"),
        ("QD JD 9D 6D 7D KC QC", "Flush, queen high"),
        ("3S 3D 3C AH AS", "Full house, threes full of aces"),
        ("JS JD JC JH AS AD AC", "Four of a kind, jacks"),
        ("5H 6H 7H 8H 9H 10S", "Straight flush, nine high"),
        ("10S JS QS KS AS 9S", "Royal flush"),
    ],
)
def test_a_hand_is_named_by_what_makes_it(cards, name):
    assert hand_name(parse_cards(cards)) == name


def test_hands_rank_as_in_a_second_evaluator(long_run):
    random = Random(1)
    # Cut-down decks bring up the rare categories.
    decks = [CARDS, CARDS[:16] + CARDS[-4:], CARDS[::2], CARDS[-24:]]
    hands = [random.sample(random.choice(decks), 7) for _ in range(30_000 if long_run else 1_200)]
    hands.sort(key=strength)
    theirs = [StandardHighHand.from_game(written(cards)) for cards in hands]
    for index, (cards, judged) in enumerate(zip(hands, theirs, strict=True)):
        assert CATEGORY_NAMES[category_index(strength(cards))].lower() == judged.entry.label.lower().removeprefix(
            "one "
        )
        assert StandardHighHand(written(best_five(cards))) == judged
        if index:
            assert (strength(hands[index - 1]) == strength(cards)) == (theirs[index - 1] == judged)
            assert theirs[index - 1] >= judged
    assert len({judged.entry.label for judged in theirs}) == 9


def test_every_five_card_hand_falls_in_its_category():
    places = Counter(evaluate_5cards(*five) for five in combinations(range(52), 5))
    counts = [0] * 9
    for place, count in places.items():
        counts[category_index(place)] += count
    assert counts == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
