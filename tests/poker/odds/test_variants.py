"""An agent's tools in every preset and in random variants, against the plain evaluator."""

from itertools import combinations
from random import Random
from statistics import fmean, stdev

import pytest

from holecard.cards import CARDS, parse_cards
from holecard.errors import HolecardError
from holecard.league.deals import Deals
from holecard.poker.agents import AlwaysStay
from holecard.poker.engine.player import Player
from holecard.poker.odds import Category, Draw, category, chances, draws, equity
from holecard.poker.odds.bitwise_variants import strength_bits
from holecard.poker.variants import PRESETS
from support.variants import random_variants

OMAHA, SHORT_DECK, KUHN, LEDUC = (PRESETS[name] for name in ("omaha", "short-deck", "kuhn", "leduc"))


def shares(variant, hands, board):
    strengths = [variant.ranking.strength(hand, board) for hand in hands]
    return [(strength == min(strengths)) / strengths.count(min(strengths)) for strength in strengths]


def test_many_hands_at_once_are_put_in_the_evaluators_order():
    random, categories = Random(1), set()
    for variant in [*PRESETS.values(), *random_variants(80)]:
        own = variant.hole_cards
        deals = [random.sample(variant.deck, variant.cards_dealt(1)) for _ in range(400)]
        hole, board = [0] * 52, [0] * 52
        for number, deal in enumerate(deals):
            for place, card in enumerate(deal):
                (hole if place < own else board)[card.id] |= 1 << number
        answers = strength_bits(variant, hole, board, (1 << len(deals)) - 1)
        found = zip(*(f"{bits:0{len(deals)}b}"[::-1] for bits in answers), strict=True)
        pairs = set(zip((variant.ranking.strength(deal[:own], deal[own:]) for deal in deals), found, strict=True))
        assert len(pairs) == len({place for place, _ in pairs}) == len({answer for _, answer in pairs}), variant
        assert sorted(pairs) == sorted(pairs, key=lambda pair: pair[1], reverse=True), variant
        categories |= {(bool(variant.must_use), variant.ranking.places.category(place)) for place, _ in pairs}
    assert len(categories) == 18


def test_equity_is_exact_in_the_small_games():
    assert [equity([card], [], 1, variant=KUHN) for card in KUHN.deck] == [0, 0.5, 1]
    for mine in LEDUC.deck:
        others = [card for card in LEDUC.deck if card != mine]
        every = [shares(LEDUC, [[mine], [theirs]], [card])[0] for theirs in others for card in others if card != theirs]
        assert equity([mine], [], 1, variant=LEDUC) == pytest.approx(fmean(every))


@pytest.mark.parametrize("variant", [OMAHA, SHORT_DECK, *random_variants(6, seed=2)], ids=lambda each: each.name)
def test_equity_is_near_the_mean_of_plain_deals(variant):
    random, own = Random(2), variant.hole_cards
    for size in variant.board_sizes.values():
        opponents = random.randint(1, min(3, variant.most_seats - 1))
        seen = random.sample(variant.deck, own + size)
        rest, won = [card for card in variant.deck if card not in seen], []
        for _ in range(600):
            dealt = random.sample(rest, variant.cards_dealt(opponents) - size)
            hands = [seen[:own], *(dealt[own * each : own * (each + 1)] for each in range(opponents))]
            won.append(shares(variant, hands, seen[own:] + dealt[own * opponents :])[0])
        assert equity(seen[:own], seen[own:], opponents, 4000, variant=variant) == pytest.approx(fmean(won), abs=0.07)


def test_the_chances_of_known_omaha_hands_are_exact_on_the_flop():
    hands, flop = (
        [parse_cards("AS AH KS 2D"), parse_cards("9C 8C 7D 6D"), parse_cards("QS JS TH 3H")],
        parse_cards("9S 5C 2S"),
    )
    rest = [card for card in CARDS if card not in {*flop, *hands[0], *hands[1], *hands[2]}]
    every = [shares(OMAHA, hands, [*flop, *more]) for more in combinations(rest, 2)]
    assert chances(hands, flop, OMAHA) == pytest.approx([fmean(column) for column in zip(*every, strict=True)])


@pytest.mark.parametrize(
    ("variant", "cards", "board", "made", "drawn"),
    [
        (OMAHA, "AS 9D 9C 2H", "KS 7S 4S 3S", Category.PAIR, {Draw.GUTSHOT}),
        (OMAHA, "AS KS QS JS", "7S 7D 2C", Category.PAIR, set()),
        (OMAHA, "AS KS 4D 3C", "7S 9S QD", Category.HIGH_CARD, {Draw.FLUSH}),
        (OMAHA, "9C 8D 7H 6S", "TS 7D 2C", Category.PAIR, {Draw.OPEN_ENDED}),
        (OMAHA, "AS AD AC 2H", "", Category.PAIR, set()),
        (SHORT_DECK, "AS 6D", "7C 8H KS", Category.HIGH_CARD, {Draw.GUTSHOT}),
        (SHORT_DECK, "AS 6D", "7C 8H 9S", Category.STRAIGHT, set()),
        (LEDUC, "KS", "KH", Category.PAIR, set()),
        (KUHN, "KS", "", Category.HIGH_CARD, set()),
    ],
)
def test_categories_and_draws_follow_the_variant(variant, cards, board, made, drawn):
    cards, board = parse_cards(cards), parse_cards(board)
    assert (category(cards, board, variant), draws(cards, board, variant)) == (made, drawn)


def test_only_three_cards_of_an_omaha_board_belong_to_everyone():
    assert category((), parse_cards("KS KD 7C 7H 2S"), OMAHA) is Category.PAIR


def test_a_range_holds_only_the_decks_cards_and_needs_two_hole_cards():
    kings = parse_cards("KS KD")
    against = [equity(kings, [], 1, against=pairs, variant=SHORT_DECK) for pairs in ("22-77", "66-77")]
    assert against[0] == against[1] > 0.6
    with pytest.raises(HolecardError, match="hands of two cards, and Pot-limit Omaha deals 4 hole cards"):
        equity(parse_cards("KS KD 2C 3C"), [], 1, against="QQ+", variant=OMAHA)
    with pytest.raises(HolecardError, match="has no 2C"):
        equity(parse_cards("KS 2C"), [], 1, variant=SHORT_DECK)


@pytest.mark.parametrize("variant", [OMAHA, SHORT_DECK, LEDUC, *random_variants(5, seed=3)], ids=lambda each: each.name)
def test_luck_adds_up_to_zero_and_favours_no_position(variant):
    players = [Player(str(seat), AlwaysStay()) for seat in range(2)]
    deals = Deals(variant, "luck", 2, 150)
    luck = [deals.luck(record) for record, _ in deals.play(players, 0)]
    assert all(abs(sum(pair)) < 1e-9 for pair in luck)
    first = [pair[0] for pair in luck]
    assert any(first) or not variant.is_preset
    assert abs(fmean(first)) <= 3.5 * stdev(first) / len(first) ** 0.5
