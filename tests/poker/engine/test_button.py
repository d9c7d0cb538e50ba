from itertools import pairwise
from random import Random

from holecard.poker import PokerMaster
from holecard.poker.engine.button import big_blind_seat, next_button
from holecard.poker.engine.setup import Setup, Stakes, from_the_button
from support.poker import Wild


def next_after(seat, seats):
    return min((other for other in seats if other > seat), default=min(seats))


def test_the_big_blind_moves_to_the_next_player_whoever_goes_out():
    masters = [PokerMaster(4, 20, 9, ["Random"] * 4, seed=9, game="no-limit")]
    masters += [
        PokerMaster(size := 3 + seed % 8, 30, 40, [Wild] * size, seed=seed, game="no-limit") for seed in range(60)
    ]
    after_a_bust = 0
    for master in masters:
        for before, after in pairwise(master.play()):
            posted = [[action.seat for action in game.actions if action.move == "blind"][1] for game in (before, after)]
            assert posted[1] == next_after(posted[0], after.setup.order)
            after_a_bust += len(after.holes) < len(before.holes)
    assert after_a_bust > 50


def test_the_big_blind_moves_to_the_next_player_whoever_comes_in():
    random, last = Random(1), None
    for number in range(500):
        seats = sorted(random.sample(range(10), random.randint(2, 10)))
        button = next_button(seats, last)
        setup = Setup("no-limit", number, button, Stakes(1, 2), from_the_button(seats, button), (), ())
        assert last is None or big_blind_seat(setup) == next_after(big_blind_seat(last), seats)
        last = setup


def test_a_resumed_tournament_keeps_the_blinds_in_step():
    def master():
        return PokerMaster(6, 20, 30, ["Random"] * 6, seed=9, game="no-limit")

    whole = list(master().play())
    for played in range(len(whole)):
        resumed = master()
        resumed.resume(whole[:played])
        assert next(resumed.play()) == whole[played]
