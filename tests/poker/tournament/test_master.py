import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holecard.errors import HolecardError
from holecard.poker import FOLD, STAY, PokerAgent, PokerMaster
from holecard.poker.agents import BUILT_IN
from holecard.poker.engine.record import Record
from support.poker import Scripted, Wild

GAMES = ["one-chip", "no-limit"]


class Pairs(PokerAgent):
    def decide(self, view):
        ranks = [card.rank for card in view.cards + view.board]
        return STAY if len(set(ranks)) < len(ranks) or not view.board else FOLD


class Coin(PokerAgent):
    def decide(self, view):
        return STAY if self.random.random() < 0.8 else FOLD


class Moody(PokerAgent):
    """Its play depends on all that it has been told, and on its luck both during games and after them."""

    mood = 0.5

    def decide(self, view):
        return STAY if self.random.random() < 0.5 + self.mood / 2 else FOLD

    def remember(self, hand):
        self.mood = (self.mood + self.random.random() + len(hand.shown) / 7 + self.chips / 13) % 1


def test_one_chip_results_for_a_seed_never_change():
    master = PokerMaster(4, 40, 200, [Pairs, Coin, Moody, Scripted], seed=7)
    play = [(record.holes, record.board, record.paid, record.won) for record in master.play()]
    assert [(standing.agent, standing.chips, standing.out_after) for standing in master.report().standings] == [
        ("Pairs", 96, None),
        ("Scripted", 62, None),
        ("Moody", 1, 89),
        ("Coin", 1, 75),
    ]
    assert hashlib.sha256(json.dumps(play).encode()).hexdigest()[:16] == "40aa121203b2ff7f"


def test_the_default_seed_is_128_random_bits_and_repeats_the_tournament():
    report = PokerMaster(3, 50, 20, [Coin] * 3).run()
    assert 90 < report.seed.bit_length() <= 128
    assert PokerMaster(3, 50, 20, [Coin] * 3, seed=report.seed).run() == report
    assert PokerMaster(3, 50, 20, [Coin] * 3).seed != report.seed


@settings(max_examples=60)
@given(st.integers(2, 10), st.integers(4, 40), st.integers(1, 60), st.sampled_from(GAMES), st.integers())
def test_the_total_the_button_and_going_out_follow_the_rules(n, m, k, game, seed):
    master = PokerMaster(n, m, k, [Wild] * n, seed=seed, game=game)
    least = 4 if game == "one-chip" else 1
    chips, button = [m] * n, -1
    for record in master.play():
        live = [seat for seat in range(n) if chips[seat] >= least]
        assert [(seat.seat, seat.chips) for seat in record.seats] == [(seat, chips[seat]) for seat in live]
        button = min(live, key=lambda seat: (seat - button - 1) % n)
        assert record.button == button or game == "no-limit"  # There it follows the big blind: see test_button.py.
        for seat in record.seats:
            chips[seat.seat] = seat.after
        assert sum(chips) == n * m
        assert min(chips) >= 0
    report = master.report()
    assert master.done
    assert report.games == k or sum(count >= least for count in chips) == 1
    assert {standing.seat: standing.chips for standing in report.standings} == dict(enumerate(chips))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stop", [0, 1, 25])
def test_resuming_from_stored_games_changes_no_result(game, stop):
    def master():
        return PokerMaster(5, 30, 60, [Moody, Moody, Coin, Pairs, Moody], seed=3, game=game)

    whole = master()
    records = list(whole.play())
    resumed = master()
    resumed.resume(Record.from_dict(json.loads(json.dumps(record.to_dict()))) for record in records[:stop])
    assert list(resumed.play()) == records[stop:] != []
    assert resumed.report() == whole.report()


@pytest.mark.parametrize(("m", "seed", "first"), [(30, 2, 0), (31, 1, 0), (30, 1, 1)])
def test_games_from_another_tournament_are_refused(m, seed, first):
    records = list(PokerMaster(2, 30, 3, [Coin, Coin], seed=1).play())
    with pytest.raises(HolecardError, match="not the next game"):
        PokerMaster(2, m, 3, [Coin, Coin], seed=seed).resume(records[first:])


def test_blinds_and_ante_double_by_level_and_stop_once_they_cover_every_chip():
    master = PokerMaster(2, 10_000, 7, [Scripted] * 2, seed=1, game="no-limit", blinds=(5, 10), ante=1, double_every=3)
    assert [record.stakes for record in master.play()] == [(5, 10, 1)] * 3 + [(10, 20, 2)] * 3 + [(20, 40, 4)]
    assert 20_000 <= master._settings.stakes_of(10**9).big_blind <= 40_000


def test_built_ins_fill_the_seats_and_duplicate_names_are_numbered():
    first, second, third, *_ = BUILT_IN
    named = Coin()
    named.name = "Coin 2"
    master = PokerMaster(6, 10, 1, [Coin, Coin, named, second.lower()])
    assert master.names == ("Coin", "Coin 3", "Coin 2", second, first, third)


class Fussy(Coin):
    def __init__(self, needed):
        pass


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"N": 1}, "N, the number of agents, must be a whole number from 2 to 10, not 1"),
        ({"N": 11}, "not 11"),
        ({"N": "6"}, "not '6'"),
        ({"M": 3}, "M, the chips for each agent, must be a whole number of 4 or more, not 3"),
        ({"M": 10**400}, "can be at most 100,000,000,000,000"),
        ({"M": 100.0}, "not 100.0"),
        ({"K": 0}, "K, the number of games, must be a whole number of 1 or more, not 0"),
        ({"K": True}, "not True"),
        ({"K": None}, "not None"),
        ({"game": "stud"}, "or the path of a .toml file, not 'stud'"),
        ({"seed": 1.5}, "The seed must be a whole number"),
        ({"seed": 10**5000}, "not a huge number"),
        ({"ante": 1}, "those are for no-limit"),
        ({"game": "no-limit", "blinds": (2, 1)}, "The big blind must be a whole number of 2 or more, not 1"),
        ({"game": "no-limit", "blinds": 2}, "two numbers"),
        ({"game": "no-limit", "ante": -1}, "The ante"),
        ({"game": "no-limit", "double_every": 0}, "games in a level"),
        ({"agents": [Coin] * 3}, "3 agents were given, but N is only 2"),
        ({"agents": Coin}, "as a list"),
        ({"agents": [dict]}, "not the class dict"),
        ({"agents": [PokerAgent]}, "has no decide"),
        ({"agents": [Fussy]}, "Fussy() failed: TypeError"),
        ({"agents": [Coin()] * 2}, "two seats"),
        ({"agents": ["Nobody"]}, "Nobody"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(change, cause):
    with pytest.raises(HolecardError) as refusal:
        PokerMaster(**{"N": 2, "M": 10, "K": 1, **change})
    assert cause in refusal.value.message
