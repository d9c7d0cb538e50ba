"""Quick checks of strength, on fixed seeds. benchmarks/champion.py and card_blind.py have the real figures."""

import random
import subprocess
import sys
from functools import partial
from statistics import fmean

import pytest

from benchmarks.best_response import LocalBestResponse
from benchmarks.card_blind import CardBlind, simple_strategies
from benchmarks.matches import play_tables, tables_with
from holecard.poker import FOLD, STAY, Game, PokerAgent, PokerMaster, raise_to, situation
from holecard.poker.agents import BUILT_IN, BY_NAME, Champion
from holecard.poker.agents.champion.heads_up import chance_of_smaller
from holecard.poker.agents.champion.strategy import STRATEGY_FILE, depths, load_tree
from holecard.poker.variants import PRESETS
from support.machine import ROOT


def test_it_plays_every_table_size_stack_and_game_without_a_fault():
    chance = random.Random(1)
    for seed in range(36):
        game, seats = ("no-limit" if seed % 4 else "one-chip"), (2 if seed % 2 else chance.randint(3, 10))
        stakes = {"blinds": (5, 10), "ante": seed % 3} if game == "no-limit" else {}
        agents = ["Champion", *chance.choices(["Random", "AlwaysStay", "Bully"], k=seats - 1)]
        master = PokerMaster(seats, chance.choice([4, 13, 90, 1000, 10**6]), 10, agents, seed=seed, game=game, **stakes)
        assert not any(record.faults for record in master.play())


def test_it_plays_only_when_it_is_named():
    assert "Champion" in BY_NAME
    assert "Champion" not in PokerMaster(10, 100, 1).names


def test_it_never_folds_the_best_possible_hand():
    view = situation("AS KS", "QS JS 10S 2D 3C", game="no-limit", pot=100, to_call=50)
    assert Champion().decide(view).kind != "fold"
    assert Champion().decide(situation("AS KS", "QS JS 10S 2D 3C")) == STAY


def test_in_one_chip_it_still_plays_aces_once_it_has_seen_that_its_opponent_seldom_stays():
    champion = Champion()
    names = list(PokerMaster(2, 1000, 100, [champion, "Rock"], seed=1).play())[-1].setup.names

    def first_move(cards):
        game = Game([100, 100], deck=cards)
        game.setup = game.setup._replace(names=tuple(sorted(names)))
        return champion.decide(game.view())

    assert [first_move("AS AD"), first_move("KS 10D")] == [STAY, FOLD]


def test_a_bet_between_two_trained_sizes_is_read_by_the_pseudo_harmonic_mapping():
    assert [chance_of_smaller(size, 0.5, 1) for size in (0.5, 0.75, 1)] == pytest.approx([1, 3 / 7, 0])


def test_it_beats_a_caller_heads_up_and_its_best_response_plays_by_the_rules():
    skills = play_tables(BY_NAME, [("Champion", "AlwaysStay")] * 4, "no-limit", 40, "test")
    assert min(skills["Champion"].values()) > 0
    master = PokerMaster(2, 200, 12, ["Champion", LocalBestResponse()], seed=1, game="no-limit")
    assert not any(record.faults for record in master.play())


def test_a_pot_bettor_who_never_looks_at_its_cards_loses_to_the_built_ins():
    makers = {**BUILT_IN, "bettor": partial(CardBlind, simple_strategies()[32])}
    skills = play_tables(makers, tables_with("bettor", list(BUILT_IN), 12, "test"), "no-limit", 20, "test")
    assert fmean(skills["bettor"].values()) < 0


def test_the_trainer_is_seeded_and_the_strategy_is_small():
    code = "from scripts.train_champion.cfr import train as t; assert t(3, 2000, 1) == t(3, 2000, 1) != t(3, 2000, 2)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
    assert STRATEGY_FILE.stat().st_size < 2_000_000
    assert all(load_tree(depth)[0].weights for depth in depths())


class ByEquity(PokerAgent):
    def decide(self, view):
        equity = view.equity()
        if equity > 0.65 and view.can_raise:
            return raise_to(view.min_raise)
        return STAY if equity > 0.4 or not view.to_call else FOLD


@pytest.mark.slow
@pytest.mark.parametrize("game", PRESETS)
def test_a_plain_equity_player_beats_the_baselines_in_every_preset(game):
    for baseline in ("Random", "AlwaysStay"):
        skills = play_tables({**BY_NAME, "plain": ByEquity}, [("plain", baseline)] * 2, game, 60, "test")
        assert fmean(skills["plain"].values()) > 0, baseline
