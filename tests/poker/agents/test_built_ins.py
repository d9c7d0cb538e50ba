import json
import random
from itertools import combinations
from statistics import mean

import pytest

from holecard.errors import HolecardError
from holecard.poker import FOLD, STAY, PokerAgent, PokerMaster, raise_to
from holecard.poker.agents import BASELINES, BUILT_IN, BY_NAME, built_in, summary
from holecard.poker.engine.record import Record
from holecard.poker.tournament.seating import seat_agents
from holecard.poker.variants import PRESETS, Stakes
from support.poker import play_game
from support.variants import random_variants


class Witness(PokerAgent):
    def __init__(self):
        self.views = []

    def decide(self, view):
        self.views.append(view)
        return STAY


def views_of(opponents, game, games):
    witness = Witness()
    players = seat_agents([witness, *opponents])
    for number in range(1, games + 1):
        play_game(
            players, [200] * len(players), button=number % len(players), variant=PRESETS[game], seed=5, number=number
        )
    return witness.views


def answers(kind, views):
    agent = kind()
    agent.random = random.Random(1)
    return [agent.decide(view) for view in views]


@pytest.fixture(scope="module")
def one_chip():
    views = views_of(["AlwaysStay", "Random", "Random"], "one-chip", 150)
    return views, {name: answers(kind, views) for name, kind in BUILT_IN.items()}


@pytest.fixture(scope="module")
def no_limit():
    views = views_of(["Random", "Bluffer", "Climber"], "no-limit", 150)
    return views, {name: answers(kind, views) for name, kind in BUILT_IN.items()}


@pytest.mark.parametrize("spelling", ["AlwaysStay", "always-stay", "ALWAYS_STAY", " always stay "])
def test_a_name_is_read_in_any_spelling(spelling):
    assert built_in(spelling) is BASELINES["AlwaysStay"]


def test_an_unknown_name_is_refused_with_the_list():
    with pytest.raises(HolecardError, match=r"'Rocky'.*Climber.*Detective.*Random"):
        built_in("Rocky")


def test_there_are_ten_and_three_baselines_each_with_its_own_line_for_the_lobby():
    assert (len(BUILT_IN), len(BASELINES)) == (10, 3)
    lines = {summary(kind) for kind in (BUILT_IN | BASELINES).values()}
    assert len(lines) == 13
    assert all(line.endswith(".") for line in lines)


def test_any_two_disagree_on_many_of_the_same_decisions(one_chip):
    views, moves = one_chip
    for one, other in combinations(BUILT_IN, 2):
        differing = sum(a != b for a, b in zip(moves[one], moves[other], strict=True))
        assert differing > 0.07 * len(views), (one, other)


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_stays_with_better_hands_than_it_folds(name, one_chip):
    views, moves = one_chip
    strengths = {STAY: [], FOLD: []}
    for view, move in zip(views, moves[name], strict=True):
        strengths[move].append(view.equity(opponents=1))
    assert mean(strengths[STAY]) > mean(strengths[FOLD]) + 0.1


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_takes_chips_from_the_baselines_that_play(name):
    for baseline in ("AlwaysStay", "Random"):
        winner, _ = PokerMaster(2, 1000, 300, [name, baseline], seed=2).run().standings
        assert (winner.agent, winner.chips > 1000) == (name, True)


def test_always_fold_is_the_zero_line():
    report = PokerMaster(4, 50, 200, ["always-fold"], seed=3).run()
    assert next(standing.chips for standing in report.standings if standing.agent == "AlwaysFold") >= 50


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_limit_bets_are_a_third_of_the_pot_to_a_pot_unless_they_commit_the_stack(name, no_limit):
    views, moves = no_limit
    raises = [(view, move.to) for view, move in zip(views, moves[name], strict=True) if move.kind == "raise"]
    assert len(raises) >= 5
    for view, to in raises:
        pots = (to - view.bet - view.to_call) / (view.pot + view.to_call)
        assert 1 / 3 <= pots <= 1 or to == view.min_raise or (to == view.max_raise and pots <= 2.5)


@pytest.mark.parametrize("name", BUILT_IN)
def test_nobody_folds_where_a_check_is_free(name, no_limit):
    views, moves = no_limit
    free = [move for view, move in zip(views, moves[name], strict=True) if not view.to_call]
    assert STAY in free
    assert FOLD not in free


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(("cards", "calls"), [("AS AD", True), ("7S 2D", False), ("9S 8S", False), ("KS 10D", False)])
def test_a_deep_all_in_is_called_with_aces_and_not_with_an_ordinary_hand(name, cards, calls):
    class Shover(PokerAgent):
        def decide(self, view):
            return raise_to(view.max_raise)

    players = seat_agents([Shover, name])
    record = play_game(
        players, [200, 200], button=0, variant=PRESETS["no-limit"], seed=1, number=1, deck=f"{cards} 3C 4H"
    )
    assert record.showdown == calls


@pytest.mark.parametrize("name", BUILT_IN)
def test_nobody_is_pushed_off_the_best_possible_hand(name):
    class Ambusher(PokerAgent):
        def decide(self, view):
            return raise_to(view.max_raise) if view.round == "river" and view.can_raise else STAY

    players = seat_agents([Ambusher, name])
    deck = "AS KS 3C 4H QS JS 10S 2D 7H"
    assert (
        play_game(players, [9000, 9000], button=0, variant=PRESETS["no-limit"], seed=1, number=1, deck=deck).won[0]
        == 18_000
    )


def test_none_makes_a_fault_at_any_table_stack_or_stakes(long_run):
    generator = random.Random(6)
    for seed in range(1000 if long_run else 40):
        players = seat_agents(generator.sample([*BUILT_IN, *BASELINES], generator.randint(2, 10)))
        for number in range(1, 16):
            stacks = [generator.choice((1, 2, 3, 7, 40, 500, 10**9)) for _ in players]
            stakes = Stakes(*generator.choice([(1, 2, 0), (1, 1, 0), (5, 10, 3), (50, 100, 0)]))
            record = play_game(
                players, stacks, button=0, variant=PRESETS["no-limit"], seed=seed, number=number, stakes=stakes
            )
            assert not record.faults


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_a_tournament_resumed_from_stored_games_goes_on_the_same(game):
    whole = [record.to_dict() for record in PokerMaster(10, 500, 160, seed=8, game=game).play()]
    resumed = PokerMaster(10, 500, 160, seed=8, game=game)
    resumed.resume(map(Record.from_dict, json.loads(json.dumps(whole[:80]))))
    assert [record.to_dict() for record in resumed.play()] == whole[80:]
    assert not any(line["faults"] for line in whole)


@pytest.mark.slow
@pytest.mark.parametrize("variant", [*PRESETS.values(), *random_variants(12, seed=4)], ids=lambda each: each.name)
def test_every_agent_plays_every_variant_without_a_fault(variant):
    names = list(BY_NAME)
    for first in range(0, len(names), variant.usual_seats):
        agents = (names * 2)[first : first + variant.usual_seats]
        for chips in (9, 300):
            master = PokerMaster(len(agents), chips, 6, agents, seed=first, game=variant)
            assert [record.faults for record in master.play() if record.faults] == []
