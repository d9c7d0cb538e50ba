"""Each agent with memory plays the same deals as a twin that forgets every game."""

from statistics import mean, stdev

import pytest

from holecard.poker import FOLD, STAY, Category, PokerAgent
from holecard.poker.agent import remembers
from holecard.poker.agents import BUILT_IN
from holecard.poker.tournament.seating import seat_agents
from holecard.poker.variants import PRESETS
from support.poker import play_game


class Honest(PokerAgent):
    """Sees every flop, and goes on only with two pair or better."""

    def decide(self, view):
        return STAY if not view.board or view.category >= Category.TWO_PAIR else FOLD


class Patient(PokerAgent):
    """Waits for a strong start, and then never folds."""

    def decide(self, view):
        return STAY if view.board or view.equity(opponents=1) > 0.6 else FOLD


def forgetful(name):
    return type(name, (BUILT_IN[name],), {"remember": PokerAgent.remember})


def play(agent, opponents, seed, games):
    """Chips won per 100 games, and stays after the flop. Stacks are reset, so that twins get the same cards."""
    players = seat_agents([agent, *opponents])
    won = stays = 0
    for number in range(1, games + 1):
        stacks, button = [100] * len(players), number % len(players)
        record = play_game(players, stacks, button=button, variant=PRESETS["one-chip"], seed=seed, number=number)
        assert not record.faults
        won += record.seats[0].net
        stays += sum(action.paid for action in record.actions if action.seat == 0 and action.round != "preflop")
    return 100 * won / games, stays


def gain_from_memory(name, tables, games):
    """The mean and its standard error. Games at one table depend on each other, so a table is one observation."""
    gains = [
        play(BUILT_IN[name], opponents, seed, games)[0] - play(forgetful(name), opponents, seed, games)[0]
        for seed, opponents in enumerate(tables)
    ]
    return mean(gains), stdev(gains) / len(gains) ** 0.5


def test_three_built_ins_have_memory():
    assert [name for name, kind in BUILT_IN.items() if remembers(kind())] == ["Profiler", "Bully", "Detective"]


@pytest.mark.parametrize(
    ("name", "opponent", "bolder"),
    [
        ("Profiler", "AlwaysStay", True),
        ("Profiler", Honest, False),
        ("Bully", Honest, True),
        ("Detective", Honest, True),
        ("Detective", Patient, False),
    ],
)
def test_memory_changes_how_far_an_agent_goes(name, opponent, bolder):
    _, remembering = play(BUILT_IN[name], [opponent], 1, 300)
    _, forgetting = play(forgetful(name), [opponent], 1, 300)
    assert remembering > forgetting if bolder else remembering < forgetting


def test_the_bully_learns_nothing_from_one_who_never_folds():
    assert play("Bully", ["AlwaysStay"], 1, 200) == play(forgetful("Bully"), ["AlwaysStay"], 1, 200)


@pytest.mark.parametrize(
    ("name", "opponents"), [("Profiler", ["AlwaysStay", "Random"]), ("Bully", [Honest]), ("Detective", [Honest])]
)
def test_memory_wins_chips_from_opponents_with_habits(name, opponents):
    gain, error = gain_from_memory(name, [opponents] * 8, 200)
    print(f"{name}: {gain:+.1f} ± {error:.1f} chips per 100 games")
    assert gain > 3 * error


def test_an_empty_remember_is_not_called_but_any_other_is():
    class Empty(PokerAgent):
        def remember(self, hand):
            """To be written."""

    class Keeping(PokerAgent):
        def remember(self, hand):
            self.last = hand

    class Mistaken(PokerAgent):
        def remember(self):
            """Its author must hear of the missing parameter."""

    assert [remembers(kind()) for kind in (PokerAgent, Empty, Keeping, Mistaken)] == [False, False, True, True]
