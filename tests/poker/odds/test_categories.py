import random

import pytest
from pokerkit import StandardHighHand

from holecard.cards import CARDS, parse_cards
from holecard.poker.odds import Category, Draw, category, draws


def hand(text):
    cards = parse_cards(text)
    return cards[:2], cards[2:]


def test_before_the_flop_a_hand_is_a_pair_or_a_high_card():
    assert [category(*hand(cards)) for cards in ("6S 6D", "AS KS")] == [Category.PAIR, Category.HIGH_CARD]


def test_categories_compare_by_strength_and_print_as_words():
    assert Category.HIGH_CARD < Category.STRAIGHT < Category.FLUSH < Category.STRAIGHT_FLUSH
    assert f"{Category.TWO_PAIR:>9}|{Category.PAIR}" == " two pair|pair"


def test_the_category_agrees_with_pokerkit():
    generator = random.Random(1)
    for _ in range(400):
        # A short deck makes the rare categories common.
        cards = generator.sample(CARDS[generator.choice((0, 28)) :], generator.randint(5, 7))
        best = StandardHighHand.from_game(written(cards))
        assert str(category(cards[:2], cards[2:])) == best.entry.label.value.lower().removeprefix("one ")


def written(cards):
    return "".join(card[:-1].replace("10", "T") + card.suit.lower() for card in cards)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("AS 7S KS 2S 9D", {Draw.FLUSH}),
        ("AS 7D KS 2S 9S", {Draw.FLUSH}),
        ("AD 7D KS 2S 9S 4S", set()),  # the four spades are everyone's
        ("9S 8D 7C 6H KD", {Draw.OPEN_ENDED}),
        ("9S 7D JC 8H 5D", {Draw.OPEN_ENDED}),  # a ten or a six
        ("9S 8D 6C 5H KD", {Draw.GUTSHOT}),
        ("AS 2D 3C 4H 9D", {Draw.GUTSHOT}),
        ("AS KD QC JH 4D", {Draw.GUTSHOT}),
        ("KS AD 2C 3H 8D", set()),  # a straight does not go round the corner
        ("2S 2D 9C 8H 7D 6S", set()),
        ("4S KD 9C 8H 7D 6S", set()),  # a five would put a better straight on the board
        ("JS 2D 9C 8H 7D 6S", {Draw.GUTSHOT}),
        ("9S 8S 7S 6S KD", {Draw.FLUSH, Draw.OPEN_ENDED}),
        ("9S 8S 7S 6S 5D", {Draw.FLUSH}),
        ("9S 8S", set()),
        ("9S 8S 7S 6S KD KC 2H", set()),  # no card is to come
    ],
)
def test_a_draw_is_one_card_short_and_needs_a_hole_card(cards, expected):
    assert draws(*hand(cards)) == expected


def test_every_card_that_makes_a_straight_or_flush_of_ones_own_was_a_draw():
    generator = random.Random(2)
    for _ in range(1500):
        dealt = generator.sample(CARDS, 5)
        cards, flop = dealt[:2], dealt[2:]
        if category(cards, flop) >= Category.STRAIGHT:
            continue
        made = {card: category(cards, [*flop, card]) for card in CARDS if card not in dealt}
        flush = bool({Category.FLUSH, Category.STRAIGHT_FLUSH} & set(made.values()))
        ranks = {card.rank for card in made if made[card] is Category.STRAIGHT}
        found = draws(cards, flop)
        assert [draw in found for draw in Draw] == [flush, len(ranks) > 1, len(ranks) == 1]
