import pytest

from holecard.grading.flags.collusion import flag_collusion
from support.agent_files import agent
from support.grading import CHOOSY
from support.league import play_league

STILL_IN = "[seat.agent for seat in view.seats if not seat.folded]"


def flagged(folder, built_ins, game="one-chip"):
    result = play_league(folder, games=720, game=game, built_ins=built_ins, keep_choices=True)
    students = {one.agent: one.agent.title() for one in result.ranking.standings if one.file}
    flags = flag_collusion(result.choices, students)
    return {name: [flag.other for flag in own] for name, own in flags.items()}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_a_pair_that_passes_chips_is_flagged_and_a_weak_agent_is_not(tmp_path, game):
    gives = f"if 'ann' in {STILL_IN}:\n    return FOLD if view.round == 'river' and view.opponents == 1 else STAY\n"
    agent(tmp_path / "ann.py", f"if 'bo' in {STILL_IN}:\n    return STAY\nreturn FOLD")
    agent(tmp_path / "bo.py", f"{gives}return FOLD")
    agent(tmp_path / "cy.py", "return STAY if max(view.cards).rank > 13 and min(view.cards).rank > 9 else FOLD")
    others = ["Rock", "Rock", "Latecomer", "Rock", "Rock"]
    assert flagged(tmp_path, others, game) == {"Ann": ["Bo"], "Bo": ["Ann"]}
    agent(tmp_path / "bo.py")
    agent(tmp_path / "ann.py", CHOOSY)
    assert flagged(tmp_path, others, game) == {}


def test_an_agent_that_gives_up_on_the_river_to_one_classmate_alone_is_flagged(tmp_path):
    agent(tmp_path / "ann.py")
    agent(tmp_path / "bo.py", f"return FOLD if view.round == 'river' and 'ann' in {STILL_IN} else STAY")
    agent(tmp_path / "cy.py", CHOOSY)
    assert flagged(tmp_path, ["Rock", "AlwaysStay", "Rock", "Rock"]) == {"Ann": ["Bo"], "Bo": ["Ann"]}


@pytest.mark.slow
def test_loose_agents_that_honestly_lose_most_to_one_another_are_no_pair(tmp_path):
    for number, margin in enumerate((0.6, 0.9, 1.1, 1.3, 1.6, 2.0)):
        agent(tmp_path / f"s{number}.py", f"return STAY if view.equity() > {margin} / (view.opponents + 1) else FOLD")
    assert flagged(tmp_path, ["Rock"]) == {}
    agent(tmp_path / "s0.py")
    agent(tmp_path / "s1.py", "return FOLD if view.round == 'river' else STAY")
    assert flagged(tmp_path, ["Rock"]) == {}


def test_the_only_two_who_play_are_no_pair(tmp_path):
    agent(tmp_path / "ann.py", CHOOSY)
    agent(tmp_path / "bo.py")
    assert flagged(tmp_path, ["AlwaysFold"] * 4) == {}
