from holecard.poker import FOLD, STAY
from support.poker import Scripted, played, stacks_after


def test_each_round_costs_one_chip_starting_left_of_the_button():
    record = played([Scripted(), Scripted(), Scripted()])
    rounds = ("preflop", "flop", "turn", "river")
    assert [(a.round, a.seat, a.paid) for a in record.actions] == [(r, seat, 1) for r in rounds for seat in range(3)]
    assert record.showdown
    assert record.pots[0].chips == 12


def test_the_last_agent_wins_at_once_without_being_asked():
    last = Scripted()
    record = played([Scripted(FOLD), Scripted(FOLD), last])
    assert (last.views, record.board, record.showdown) == ([], (), False)
    assert record.payouts == ((2, 0),)


def test_a_default_win_takes_the_pile_and_ends_the_dealing():
    record = played([Scripted(STAY, STAY), Scripted(STAY, FOLD), Scripted(FOLD)])
    assert len(record.board) == 3
    assert stacks_after(record) == [101, 99, 100]


def test_one_who_folded_is_not_asked_again():
    quitter = Scripted(STAY, FOLD)
    assert played([Scripted(), quitter, Scripted()]).paid == (4, 1, 4)
    assert len(quitter.views) == 2


def test_four_chips_last_to_the_showdown_and_three_are_not_dealt_in():
    record = played([Scripted(), Scripted(), Scripted()], [4, 3, 4], deck="AS AD 7C 2D KH 9S 4C 3D JH")
    assert [(seat.seat, seat.after) for seat in record.seats] == [(0, 8), (2, 0)]
