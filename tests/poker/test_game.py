import copy
import pickle
from collections import Counter
from random import Random

import pytest

from holecard.poker import FOLD, STAY, Card, Game, Move, PokerMaster, raise_to
from holecard.poker.engine.shuffle import shuffle
from holecard.poker.game import resume
from holecard.poker.variants import PRESETS
from support.poker import Scripted, wild_game


def any_move(view, random):
    if view.can_raise and random.random() < 0.3:
        return raise_to(random.choice([view.min_raise, view.max_raise]))
    return FOLD if random.random() < 0.15 else STAY


def random_game(seed):
    random = Random(seed)
    chips = [random.randint(4, 60) for _ in range(random.randint(2, 10))]
    stakes = {"game": "no-limit", "ante": random.choice([0, 1])} if seed % 2 else {}
    return Game(chips, seed=seed, button=random.randrange(len(chips)), **stakes), random


def test_a_game_is_played_one_move_at_a_time():
    game = Game([200, 200, 200], game="no-limit", deck="AS AD KS KD 2C 7H QC 9D 4H 3S JH")
    assert (game.active, game.chips, game.record) == (0, [200, 199, 198], None)
    assert game.view().cards == (Card("2C"), Card("7H"))
    game.play(FOLD)
    game.play(raise_to(200))
    assert (game.active, game.view().to_call) == (2, 198)
    game.play(STAY)
    assert (game.done, game.active, game.chips) == (True, None, [200, 400, 0])
    assert game.record.to_dict()["board"] == ["QC", "9D", "4H", "3S", "JH"]


@pytest.mark.parametrize("kind", ["one-chip", "no-limit"])
def test_a_seed_deals_the_first_game_of_the_tournament_with_that_seed(kind):
    game = Game([50] * 3, game=kind, seed=4)
    while not game.done:
        game.play(STAY)
    record = next(PokerMaster(3, 50, 1, [Scripted] * 3, seed=4, game=kind).play())
    assert (game.record.holes, game.record.board, game.record.won) == (record.holes, record.board, record.won)


def test_stepping_gives_the_views_and_the_record_that_agents_get():
    for number in range(200):
        record, agents = wild_game(number)
        game = resume(record.setup, shuffle(1, number, len(agents), PRESETS["no-limit"])[0])
        for action in record.actions:
            if not action.forced:
                assert game.view() == agents[game.active].views.pop(0)
                game.play(action.as_move())
        assert game.record == record


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (raise_to(3), "from 4 to 200"),
        (raise_to(201), "from 4 to 200"),
        (raise_to(4.5), "from 4 to 200"),
        ("call", "A move must be STAY, FOLD or raise_to"),
        (None, "A move must be STAY, FOLD or raise_to"),
    ],
)
def test_an_illegal_move_gives_the_limits_and_changes_nothing(move, reason):
    game = Game([200, 200], game="no-limit", seed=1)
    before = game.view()
    with pytest.raises(ValueError, match=reason):
        game.play(move)
    assert (game.view(), game.moves) == (before, ())
    game.play(Move("stay"))
    assert game.moves == (STAY,)


def test_a_finished_game_takes_no_move():
    game = Game([9, 9])
    game.play(FOLD)
    for late in (lambda: game.play(STAY), game.view):
        with pytest.raises(ValueError, match="The game is done"):
            late()
    assert game.view(0).cards == game.record.holes[1]


def test_another_seat_sees_its_own_cards_and_its_own_price():
    game = Game([200, 200, 200], game="no-limit", deck="AS AD KS KD 2C 7H")
    game.play(raise_to(10))
    view = game.view(2)
    assert (view.cards, view.to_call, view.can_raise, view.chips) == (("KS", "KD"), 8, False, 198)
    with pytest.raises(ValueError, match=r"seats in this game are \[0, 1, 2\], not 3"):
        game.view(3)
    one_chip = Game([9, 9, 9])
    one_chip.play(STAY)
    assert [one_chip.view(seat).to_call for seat in range(3)] == [1, 0, 1]


def test_a_seat_without_enough_chips_keeps_them_and_is_not_dealt_in():
    game = Game([10, 10, 3]).copy()
    game.play(STAY)
    game.play(FOLD)
    assert game.chips == [10, 10, 3]


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_alone(duplicate):
    for seed in range(40):
        game, random = random_game(seed)
        total = sum(game.setup.stacks)
        while not game.done:
            before, twin = game.view(), duplicate(game)
            twin.play(FOLD)
            assert game.view() == before
            assert sum(game.chips) + before.pot == total
            twin, move = duplicate(game), any_move(before, random)
            game.play(move)
            twin.play(move)
        assert (twin.record, sum(game.chips)) == (game.record, total)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"chips": [100]}, "2 to 10 seats, not 1"),
        ({"chips": 100}, "Give the chips by seat"),
        ({"chips": [100, -1]}, "chips of seat 1"),
        ({"chips": [100, 3]}, "two seats with 4 or more"),
        ({"chips": [0, 9, 9]}, "Seat 0 has too few chips"),
        ({"button": 2}, "from 0 to 1, not 2"),
        ({"game": "stud"}, "one-chip, no-limit, limit"),
        ({"blinds": (1, 2)}, "no blinds"),
        ({"deck": "AS AS"}, "AS is named more often"),
        ({"seed": "x"}, "seed must be a whole number"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**{"chips": [100, 100], **arguments})


def test_a_sampled_game_looks_the_same_from_the_seat_and_can_be_finished():
    for seed in range(100):
        game, random = random_game(seed)
        while not game.done:
            view = game.view()
            sampled = view.sample_game(random)
            assert sampled.view() == view
            while not sampled.done:
                sampled.play(any_move(sampled.view(), random))
            cards = [*sum(sampled.record.holes, ()), *sampled.record.board]
            assert len(set(cards)) == len(cards)
            assert sum(sampled.chips) == sum(game.setup.stacks)
            game.play(any_move(view, random))


def test_a_sampled_game_does_not_depend_on_the_hidden_cards():
    records = []
    for deck in ("AS AD KS KD 2C 3C 4C 5C 6C", "AS AD 7H 2D QH JH TH 9H 8H"):
        sampled = Game([9, 9], deck=deck).view().sample_game(Random(1))
        while not sampled.done:
            sampled.play(STAY)
        records.append(sampled.record)
    assert records[0] == records[1]


def test_every_unseen_card_is_sampled_about_as_often():
    view, random = Game([9, 9], seed=1).view(), Random(1)
    drawn = Counter(card for _ in range(5000) for card in view.sample_game(random).view(0).cards)
    assert len(drawn) == 50
    assert 150 < min(drawn.values()) <= max(drawn.values()) < 250
