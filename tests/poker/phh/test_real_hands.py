"""Hands from the PHH dataset (uoftcprg/phh-dataset)."""

from decimal import Decimal

import pytest
from pokerkit import HandHistory

from holecard.poker.phh.history import read_histories
from holecard.poker.phh.replay import replay
from support.machine import data_file


def histories(name):
    return list(read_histories(data_file(f"phh/{name}.phhs").read_text("utf-8").splitlines(True)))


@pytest.mark.parametrize(("name", "count"), [("pluribus", 292), ("wsop-2023", 11)])
def test_real_hands_end_with_the_recorded_stacks(name, count):
    hands = histories(name)
    assert len(hands) == count
    assert [replay(hand) for hand in hands] == [hand.recorded_stacks for hand in hands]


def test_where_the_record_halves_a_chip_the_first_winner_gets_it_whole():
    hands = histories("pluribus-half-chip")
    assert len(hands) == 8
    for hand in hands:
        gaps = [ours - theirs for ours, theirs in zip(replay(hand), hand.recorded_stacks, strict=True)]
        assert [gap for gap in gaps if gap] == [Decimal("0.5"), Decimal("-0.5")]


@pytest.mark.parametrize(("name", "count"), [("dwan-ivey-2009", 1), ("handhq", 8)])
def test_hands_with_unknown_cards_and_cents_end_as_in_pokerkit(name, count):
    text = data_file(f"phh/{name}.phhs").read_text(encoding="utf-8")
    theirs = [tuple(list(hand)[-1].stacks) for hand in HandHistory.loads_all(text)]
    assert len(theirs) == count
    assert [replay(hand) for hand in histories(name)] == theirs
