from holecard.grading.flags.collusion import flag_collusion
from support.agent_files import agent
from support.grading import CHOOSY
from support.league import play_league

STILL_IN = "[seat.agent for seat in view.seats if not seat.folded]"


def flagged(folder, built_ins):
    standings = play_league(folder, games=720, built_ins=built_ins).ranking.standings
    students = {one.agent: one.agent.title() for one in standings if one.file}
    flags = flag_collusion({one.agent: one.against for one in standings}, students)
    return {name: [flag.other for flag in own] for name, own in flags.items()}


def test_a_pair_that_passes_chips_is_flagged_and_a_weak_agent_is_not(tmp_path):
    gives = f"if 'ann' in {STILL_IN}:\n    return FOLD if view.round == 'river' and view.opponents == 1 else STAY\n"
    agent(tmp_path / "ann.py", f"if 'bo' in {STILL_IN}:\n    return STAY\nreturn FOLD")
    agent(tmp_path / "bo.py", f"{gives}return FOLD")
    agent(tmp_path / "cy.py", "return STAY if max(view.cards).rank > 13 and min(view.cards).rank > 9 else FOLD")
    others = ["Rock", "Rock", "Latecomer", "Rock", "Rock"]
    assert flagged(tmp_path, others) == {"Ann": ["Bo"], "Bo": ["Ann"]}
    agent(tmp_path / "bo.py")
    agent(tmp_path / "ann.py", CHOOSY)
    assert flagged(tmp_path, others) == {}


def test_the_only_two_who_play_are_no_pair(tmp_path):
    agent(tmp_path / "ann.py", CHOOSY)
    agent(tmp_path / "bo.py")
    assert flagged(tmp_path, ["AlwaysFold"] * 4) == {}
