import math
import os
import random
import subprocess
import sys
from itertools import combinations

import pytest
from phevaluator import evaluate_cards

from holecard.cards import CARDS, parse_cards
from holecard.errors import HolecardError
from holecard.poker.odds import chances, equity
from holecard.poker.odds.preflop import starting_hand


def shares(hands, board):
    """The slow and obvious way, through the evaluator's public call."""
    places = [evaluate_cards(*(card.id for card in (*hand, *board))) for hand in hands]
    return [(place == min(places)) / places.count(min(places)) for place in places]


def played_out(cards, board, opponents, deals, generator):
    deck = [card for card in CARDS if card not in (*cards, *board)]
    won = 0
    for _ in range(deals):
        dealt = generator.sample(deck, 2 * opponents + 5 - len(board))
        others = [dealt[2 * seat : 2 * seat + 2] for seat in range(opponents)]
        won += shares([cards, *others], [*board, *dealt[2 * opponents :]])[0]
    return won / deals


@pytest.mark.parametrize("opponents", range(1, 10))
def test_over_all_starting_hands_the_table_gives_everyone_an_equal_share(opponents):
    figures = [equity(cards, [], opponents) for cards in combinations(CARDS, 2)]
    assert sum(figures) / len(figures) == pytest.approx(1 / (opponents + 1), abs=0.002)


def test_the_table_agrees_with_playing_the_hands_out(long_run):
    generator = random.Random(3)
    hands = list({starting_hand(cards): cards for cards in combinations(CARDS, 2)}.values())
    assert len(hands) == 169
    deals = 4000
    for cards in hands if long_run else hands[::17]:
        opponents = generator.randint(1, 9)
        expected = equity(cards, [], opponents)
        error = math.sqrt(expected * (1 - expected) / deals)
        assert played_out(cards, [], opponents, deals, generator) == pytest.approx(expected, abs=4 * error)


@pytest.mark.parametrize(("shown", "opponents"), [(3, 1), (3, 5), (4, 2), (5, 3), (5, 9)])
def test_equity_after_the_flop_agrees_with_playing_the_hand_out(shown, opponents):
    generator = random.Random(shown + opponents)
    dealt = generator.sample(CARDS, 2 + shown)
    expected = played_out(dealt[:2], dealt[2:], opponents, 4000, generator)
    assert equity(dealt[:2], dealt[2:], opponents, 8000) == pytest.approx(expected, abs=0.03)


def test_the_default_sample_keeps_within_its_stated_error():
    generator = random.Random(4)
    squares = []
    for _ in range(60):
        dealt = generator.sample(CARDS, generator.choice((5, 6)))
        situation = dealt[:2], dealt[2:], generator.randint(1, 3)
        squares.append((equity(*situation) - equity(*situation, 16_000)) ** 2)
    assert 0 < math.sqrt(sum(squares) / len(squares)) < 0.016


def test_heads_up_on_the_river_is_exact():
    cards, board = parse_cards("QS 9D"), parse_cards("QD 9C 4H 4S KD")
    others = list(combinations([card for card in CARDS if card not in cards + board], 2))
    assert equity(cards, board, 1) == pytest.approx(sum(shares([cards, other], board)[0] for other in others) / 990)


def test_a_royal_flush_on_the_board_is_shared_by_all():
    assert equity(parse_cards("2C 7D"), parse_cards("AS KS QS JS 10S"), 3) == pytest.approx(1 / 4)


def test_equity_is_the_same_in_another_process_and_in_any_order_of_the_cards():
    program = (
        "from holecard.cards import parse_cards as p; from holecard.poker.odds import equity;"
        "equity(p('2C 2D'), p('3C 4D 9H'), 2, 5000); print(equity(p('JD AS'), p('2H 9C JS'), 3))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": "5"})
    assert float(printed) == equity(parse_cards("AS JD"), parse_cards("JS 9C 2H"), 3)


@pytest.mark.parametrize(
    ("cards", "board", "opponents", "samples", "cause"),
    [
        ("AS AS", "2C 3C 4C", 1, None, "twice"),
        ("AS KS", "AS 3C 4C", 1, None, "twice"),
        ("AS", "", 1, None, "2 cards"),
        ("AS KS", "2C", 1, None, "board"),
        ("AS KS", "", 10, None, "opponents"),
        ("AS KS", "2C 3C 4C", 1, 0, "samples"),
        ("AS KS", "2C 3C 4C", 1, 1e3, "samples"),
        ("AS KS", "2C 3C 4C", 1, 10**9, "samples"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(cards, board, opponents, samples, cause):
    with pytest.raises(HolecardError, match=cause):
        equity(parse_cards(cards), parse_cards(board), opponents, samples)


@pytest.mark.parametrize("board", ["QS 9S 2D", "QS 9S 2D JH", "QS 9S 2D JH 10C"])
def test_known_hands_chances_are_exact_from_the_flop_on(board):
    board, hands = parse_cards(board), [parse_cards(cards) for cards in ("AS KS", "AD KH", "9D 9H")]
    deck = set(CARDS).difference(board, *hands)
    results = [shares(hands, [*board, *rest]) for rest in combinations(deck, 5 - len(board))]
    assert chances(hands, board) == pytest.approx([sum(column) / len(results) for column in zip(*results, strict=True)])


def test_aces_beat_kings_four_times_in_five():
    assert chances([parse_cards("AS AD"), parse_cards("KH KC")], []) == pytest.approx([0.8126, 0.1874], abs=0.025)


def test_a_full_table_shares_one_pot_and_a_lone_hand_takes_it():
    dealt = random.Random(5).sample(CARDS, 20)
    assert sum(chances([dealt[at : at + 2] for at in range(0, 20, 2)], [])) == pytest.approx(1)
    assert chances([dealt[:2]], []) == [1]
