import msgspec
import pytest

from holecard.agent_files.discovery import agent_files_for
from holecard.grading.assignment_file import read_assignment
from holecard.grading.grader import Grader
from holecard.grading.grades import Grade
from holecard.grading.match import OpponentError, grade_here
from holecard.grading.pages import feedback_html
from holecard.grading.results import GoalResult
from holecard.sandbox.runner.local_agent import LocalAgent
from support.agent_files import agent, use_isolation, write
from support.grading import CALLERS, CHECK, CHOOSY, TOML, grade, small_assignment


def test_a_result_follows_from_the_files_and_the_seed_alone(tmp_path, monkeypatch):
    """It would show its name, its classmates or a shared memory in its play."""
    play = f"self.seen = getattr(self, 'seen', 0) + len(view.agent)\nif self.seen % 7 == 0: return STAY\n{CHOOSY}"
    ann, bob = agent(tmp_path / "ann.py", play), agent(tmp_path / "Robert.py", play)
    assignment = small_assignment()
    (alone,) = grade(assignment, ann)
    assert [result.met for result in alone] == [True, True]
    use_isolation(monkeypatch, "bubblewrap")
    assert grade(assignment, agent(tmp_path / "cy.py"), bob, trusted=False, jobs=2)[1] == alone
    for goal, result in zip(assignment.goals, alone, strict=True):
        *shares, here = grade_here(assignment, goal, lambda: LocalAgent(agent_files_for(ann)), 1)
        assert (here, len(shares)) == (result, result.games)
        assert msgspec.json.decode(msgspec.json.encode(result), type=GoalResult) == result
    *_, other = grade_here(assignment, assignment.goals[1], lambda: LocalAgent(agent_files_for(ann)), 2)
    assert other.skill != alone[1].skill


def test_an_agent_that_is_retired_misses_even_a_goal_that_folding_would_meet(tmp_path):
    assignment = small_assignment(CHECK, {**CALLERS, "skill": -5})
    files = {"folds": "return FOLD", "fails": "1 / 0", "slips": "1 / (view.number % 20)\nreturn FOLD"}
    folds, fails, slips = grade(assignment, *(agent(tmp_path / f"{name}.py", code) for name, code in files.items()))
    assert [[result.met for result in one] for one in (folds, fails, slips)] == [[True] * 2, [False] * 2, [False, True]]
    assert (folds[1].games, folds[1].skill) == (480, 0)
    assert "ZeroDivisionError" in fails[1].reason
    assert slips[0].reason.startswith("5 faults in 100 games. ZeroDivisionError")


def test_only_changed_work_is_played_again(tmp_path, monkeypatch):
    played, cache = [], {}
    monkeypatch.setattr(Grader, "grade_goal", lambda _, __, goal, *rest: played.append(goal) or GoalResult(True))
    file = agent(tmp_path / "ann.py", top="import helper")
    write(tmp_path / "helper.py", "X = 1")

    def new_plays(*goals, seed=1, **keys):
        played.clear()
        grade(small_assignment(*goals, **keys), file, seed=seed, cache=cache)
        return len(played)

    assert [new_plays(), new_plays(), new_plays(CHECK, {**CALLERS, "points": 1, "name": "New"})] == [2, 0, 0]
    assert [new_plays(seed=2), new_plays(memory=20), new_plays(CHECK, {**CALLERS, "skill": 6})] == [1, 1, 1]
    write(tmp_path / "helper.py", "X = 2")
    assert new_plays() == 2


def test_an_agent_that_did_not_load_is_tried_again(tmp_path):
    ((check, _),) = grade(
        small_assignment(), agent(tmp_path / "ann.py", top="import not_installed"), cache=(kept := {})
    )
    assert (check.met, kept) == (False, {})
    assert "not_installed" in check.reason


def with_opponent(folder, decide):
    agent(folder / "secret_name.py", decide)
    return read_assignment(write(folder / "a.toml", TOML.replace('"AlwaysStay", "AlwaysStay"', '"secret_name.py"')))


def test_the_teachers_opponent_reaches_no_student(tmp_path, monkeypatch):
    use_isolation(monkeypatch, "bubblewrap")
    assignment = with_opponent(tmp_path, "print('SECRET')\nif view.number == 3: raise KeyError('SECRET')\nreturn STAY")
    look = f"""
        if view.number == 1:
            found = glob.glob('/tmp/**/*.py', recursive=True) + glob.glob('{tmp_path}/*.py')
            raise KeyError([os.path.basename(file) for file in found], [seat.agent for seat in view.seats])
        return STAY
    """
    (results,) = grade(assignment, agent(tmp_path / "ann/ann.py", look, top="import glob"), trusted=False)
    assert results[1].opponent_faults > 0
    assert "(['ann.py'], ['Your agent', 'Opponent'])" in results[1].fault_notes[0].message
    page = feedback_html(assignment, Grade("Ann", results=results))
    assert "Opponent" in page
    assert "secret" not in (page + repr(results)).lower()


def test_an_opponent_that_cannot_play_stops_the_grading(tmp_path):
    with pytest.raises(OpponentError) as refusal:
        grade(with_opponent(tmp_path, "raise KeyError('SECRET')"), agent(tmp_path / "ann.py"))
    assert "SECRET" in refusal.value.detail
    assert "secret" not in refusal.value.message.lower()


def test_the_worst_hands_are_told(tmp_path):
    gives_up = "return FOLD if view.round == 'river' else STAY"
    ((result,),) = grade(small_assignment(CALLERS), agent(tmp_path / "ann.py", gives_up))
    assert [hand.lost for hand in result.worst_hands] == [3, 3, 3]
    assert "Your agent folds." in result.worst_hands[0].story
