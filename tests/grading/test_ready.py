from pathlib import Path

import pytest
from msgspec.structs import replace

from holecard.grading.assignment_file import read_assignment
from holecard.grading.grades import Grade
from holecard.grading.ready import READY, READY_FOLDER, assignment_files, ready_assignment
from holecard.poker.variants import PRESETS, Variant
from support.agent_files import agent, write
from support.grading import grade

SOLUTIONS = Path(__file__).with_name("solutions")


@pytest.mark.parametrize("game", READY)
def test_the_solution_earns_all_points_and_the_starter_only_the_first_goal(game):
    assignment, name = ready_assignment(game), READY[game]
    solution, starter = grade(assignment, SOLUTIONS / f"{name}.py", READY_FOLDER / name / "starter.py", jobs=2)
    assert Grade("", results=solution).points(assignment) == assignment.points_possible == 100
    assert [result.met for result in starter] == [True] + [False] * (len(starter) - 1)
    assert not any(result.close or result.faults or result.opponent_faults for result in (*solution, *starter))


def test_better_play_earns_more_in_the_first_assignment(tmp_path):
    fair_shares = "view.equity() * (view.opponents + 1)"
    stays_if = {
        "blind": "view.board or (view.behind, view.opponents) == (0, 1)",
        "loose": f"{fair_shares} > 0.6",
        "choosy": "view.category >= 1 if view.board else view.equity(opponents=1) > 0.6",
    }
    files = [agent(tmp_path / f"{name}.py", f"return STAY if ({rule}) else FOLD") for name, rule in stays_if.items()]
    assignment = replace(ready_assignment("one-chip"), games=4800, memory=50)
    results = grade(assignment, *files, jobs=2)
    assert [Grade("", results=own).points(assignment) for own in results] == [20, 40, 75]
    assert not any(result.close for own in results for result in own)


@pytest.mark.parametrize(
    "size",
    [
        "max(view.min_raise, view.pot * 3 // 4)",
        # It pays as much as the one who folds will, and then bluffs as cheaply as it can.
        "view.min_raise if view.board else 6",
    ],
)
def test_betting_without_looking_at_the_cards_meets_no_goal_in_no_limit(tmp_path, size):
    source = f"return raise_to(min({size}, view.max_raise)) if view.can_raise and view.to_call < 2 else FOLD"
    (results,) = grade(replace(ready_assignment("no-limit"), games=1600, memory=100), agent(tmp_path / "a.py", source))
    assert [result.met for result in results] == [True, False, False, False, False]


def test_an_equilibrium_is_not_the_whole_answer_in_kuhn(tmp_path):
    """This is the one that wins most from a caller."""
    source = (SOLUTIONS / "hard_to_exploit.py").read_text().replace("(0, 0.17)", "(1 / 3, 1 / 3)")
    (results,) = grade(ready_assignment("kuhn"), write(tmp_path / "solved.py", source))
    assert [result.met for result in results] == [True, True, True, False]
    assert results[1].exploitability == 0


@pytest.mark.parametrize(
    "variant", [*PRESETS.values(), Variant('My "game" $x', hole_cards=3)], ids=lambda one: one.name
)
def test_every_variant_gets_an_assignment_that_reads(variant, tmp_path):
    for file, text in assignment_files(variant).items():
        write(tmp_path / file, text)
    assert read_assignment(tmp_path).variant == variant
