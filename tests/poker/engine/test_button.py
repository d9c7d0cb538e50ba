from itertools import pairwise, permutations
from random import Random

from holecard.cards import CARDS
from holecard.poker import PokerMaster
from holecard.poker.engine.button import big_blind_seat, next_button
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Setup, from_the_button
from holecard.poker.game import resume
from holecard.poker.variants import Stakes
from holecard.poker.wire import view_from_wire, view_to_wire
from support.poker import Wild


def next_after(seat, seats):
    return min((other for other in seats if other > seat), default=min(seats))


def posters(game):
    """The seats that posted the small blind, or None, and the big one."""
    *small, big = (action.seat for action in game.actions if action.move == "blind")
    return (small[0] if small else None), big


def follows_the_rule(last_big, seats, small, big, button):
    assert big == next_after(last_big, seats)
    if len(seats) == 2:
        assert small == button != big
    else:
        assert small == (last_big if last_big in seats else None)
        assert button == max((seat for seat in seats if seat < last_big), default=max(seats))


def test_the_blinds_move_as_in_a_card_room_whoever_goes_out():
    dead = 0
    for seed in range(80):
        game = ("no-limit", "limit", "omaha", "short-deck")[seed % 4]
        for before, after in pairwise(
            PokerMaster(size := 3 + seed % 7, 20, 30, [Wild] * size, seed=seed, game=game).play()
        ):
            small, big = posters(after)
            follows_the_rule(posters(before)[1], after.setup.order, small, big, after.button)
            assert len(after.holes) == 2 or (small is None or small != posters(before)[0])
            if small is None:
                dead += 1
                assert Record.from_dict(after.to_dict()) == after
                first = next(action for action in after.actions if not action.forced)
                assert first.seat == next_after(big, after.setup.order)
    assert dead > 20


def test_the_blinds_move_as_in_a_card_room_whoever_comes_and_goes():
    random, last = Random(1), None
    for number in range(500):
        seats = sorted(random.sample(range(10), random.randint(2, 10)))
        button, dead = next_button(seats, last)
        names, stacks = ("",) * len(seats), (100,) * len(seats)
        setup = Setup("no-limit", number, button, Stakes(1, 2), from_the_button(seats, button), names, stacks, dead)
        view = resume(setup, CARDS).view()
        assert view_from_wire(view_to_wire(view, "")) == view
        assert posters(view)[1] == big_blind_seat(setup)
        if last:
            follows_the_rule(big_blind_seat(last), seats, *posters(view), button)
        last = setup


def test_of_those_who_go_out_in_one_game_the_one_who_began_it_with_more_ranks_higher():
    together = 0
    for seed in range(60):
        master = PokerMaster(8, 30, 200, [Wild] * 8, seed=seed, game="no-limit")
        out = {row.seat: (game.number, row.chips) for game in master.play() for row in game.seats if not row.after}
        ranks = {row.seat: row.rank for row in master.report().standings}
        for one, other in permutations(out, 2):
            assert (ranks[one] < ranks[other]) == (out[one] > out[other])
            together += out[one][0] == out[other][0] and out[one] > out[other]
    assert together > 20


def test_a_resumed_tournament_keeps_the_blinds_in_step():
    def master():
        return PokerMaster(6, 20, 30, ["Random"] * 6, seed=9, game="no-limit")

    whole = list(master().play())
    for played in range(len(whole)):
        resumed = master()
        resumed.resume(whole[:played])
        assert next(resumed.play()) == whole[played]
