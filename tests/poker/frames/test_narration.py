import re

import pytest

from holecard.poker import FOLD, STAY, PokerAgent, PokerMaster, raise_to
from holecard.poker.frames.moment import ending
from holecard.poker.frames.narration import narrate, transcript
from holecard.poker.tournament.seating import seat_agents
from holecard.poker.variants import PRESETS
from support.poker import play_game


class Scripted(PokerAgent):
    def __init__(self, name, moves):
        self.name, self.moves = name, iter(moves)

    def decide(self, view):
        return next(self.moves, STAY)


def told(game, deck, stacks, **scripts):
    players = seat_agents([Scripted(name, moves) for name, moves in scripts.items()])
    return transcript(
        play_game(players, stacks, button=len(stacks) - 1, variant=PRESETS[game], seed=1, number=1, deck=deck)
    )


def test_a_one_chip_game_with_a_fault_a_split_and_an_agent_going_out():
    assert told("one-chip", "2C 3D 2D 3C 7S 2H AS KD QC JH 10S", [9, 9, 4], Ann=[], Bo=[], Cy=[STAY, 5]) == (
        """\
Game 1. Cy has the button.
  Ann (9 chips) is dealt 2C 3D.
  Bo (9 chips) is dealt 2D 3C.
  Cy (4 chips) is dealt 7S 2H.
    Ann stays.
    Bo stays.
    Cy stays.
  Flop: AS KD QC. The pile is 3.
    Ann stays.
    Bo stays.
    Cy makes a fault: decide() must return STAY, FOLD or raise_to(n), not 5.
    Cy folds.
  Turn: AS KD QC JH. The pile is 5.
    Ann stays.
    Bo stays.
  River: AS KD QC JH 10S. The pile is 7.
    Ann stays.
    Bo stays.
  Ann shows 2C 3D: straight, ace high.
  Bo shows 2D 3C: straight, ace high.
  Ann (5) and Bo (4) split 9 chips at showdown.
  Cy is out, with 3 chips.

"""
    )


def test_an_empty_pile_is_won_by_default():
    assert told("one-chip", "", [9, 9], Ann=[FOLD], Bo=[]).endswith(
        "Ann folds.\n  Bo wins an empty pile by default.\n\n"
    )


def test_a_no_limit_game_with_a_side_pot_and_an_uncalled_bet():
    deck = "AS AD KS KD QS QD 2C 7H 9D 3S 4H"
    story = told("no-limit", deck, [10, 30, 100], Ann=[], Bo=[], Cy=[raise_to(12), raise_to(50)])
    assert [line.strip() for line in story.splitlines()[4:-1]] == [
        "Ann posts a blind of 1.",
        "Bo posts a blind of 2.",
        "Cy raises to 12.",
        "Ann calls 9 and is all-in.",
        "Bo calls 10.",
        "Flop: 2C 7H 9D. The pot is 34.",
        "Bo checks.",
        "Cy bets 50.",
        "Bo calls 18 and is all-in.",
        "Cy takes back 32, uncalled.",
        "Turn: 2C 7H 9D 3S. The pot is 70.",
        "River: 2C 7H 9D 3S 4H. The pot is 70.",
        "Cy shows QS QD: pair of queens.",
        "Ann shows AS AD: pair of aces.",
        "Bo shows KS KD: pair of kings.",
        "Ann wins the main pot, 30 chips, at showdown.",
        "Bo wins side pot 1, 40 chips, at showdown.",
    ]


@pytest.mark.parametrize("game", ["one-chip", "no-limit", "limit", "omaha"])
def test_every_action_and_chip_won_is_told_and_no_line_names_a_folded_card(game):
    for record in PokerMaster(5, 60, 200, ["Random"] * 4, seed=1, game=game).play():
        lines = narrate(ending(record))
        assert [line.seat for line in lines if line.kind == "action"] == [action.seat for action in record.actions]
        wins = [re.search(r"([\d,]+) chips?\b|$", line.text)[1] or 0 for line in lines if line.kind == "win"]
        assert sum(map(int, wins)) == sum(pot.chips for pot in record.pots)
        public = " ".join(line.text for line in lines)
        assert not any(card in public for seat in record.seats if seat.folded for card in seat.cards)
