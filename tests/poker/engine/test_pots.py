import pytest

from holecard.poker import FOLD, STAY, raise_to
from support.poker import Scripted, played, stacks_after

BROADWAY = "10S JD QC KH AS"


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_a_straight_on_the_board_that_nobody_improves_is_split_by_all(game):
    record = played([Scripted() for _ in range(3)], game=game, deck=f"2C 3D AD AC 9H 8H {BROADWAY}")
    assert record.winners == (0, 1, 2)
    assert stacks_after(record) == [100, 100, 100]


def test_the_fifth_card_of_a_flush_decides():
    assert played([Scripted(), Scripted()], deck="QC 7D AH 5D QD JD 9D KC 6D").winners == (0,)


def test_three_who_tie_for_30300_get_10100_each():
    agents = [Scripted(), Scripted(), Scripted(raise_to(10_100))]
    record = played(agents, [20_000] * 3, game="no-limit", deck=f"2C 3D 4D 5C 9H 8H {BROADWAY}")
    assert record.pots == ((30_300, (0, 1, 2), (0, 1, 2), (10_100,) * 3),)


def test_odd_chips_go_one_each_to_the_first_winners_left_of_the_button():
    agents = [Scripted(STAY, STAY, FOLD), Scripted(), Scripted(), Scripted()]
    record = played(agents, deck=f"2C 3D 4D 5C 9H 8H 2D 3C {BROADWAY}")
    assert record.payouts == ((1, 5), (2, 5), (3, 4))


def test_equal_hands_all_in_for_different_amounts_split_the_pots_that_they_are_in():
    agents = [Scripted(), Scripted(), Scripted(raise_to(100)), Scripted()]
    deck = "AS KD AD KC AC KH 7H 2D 3S 4C 9D JH QS"
    record = played(agents, [10, 30, 100, 100], game="no-limit", deck=deck)
    assert [(pot.chips, pot.winners) for pot in record.pots] == [(40, (0, 1, 2)), (60, (1, 2)), (140, (2,))]
    assert stacks_after(record) == [14, 43, 183, 0]
