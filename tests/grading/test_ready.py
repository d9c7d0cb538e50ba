from pathlib import Path

import pytest

from holecard.grading.assignment_file import read_assignment
from holecard.grading.grades import Grade
from holecard.grading.ready import READY, READY_FOLDER, assignment_files, ready_assignment
from holecard.poker.variants import PRESETS, Variant
from support.agent_files import write
from support.grading import grade

SOLUTIONS = Path(__file__).with_name("solutions")


@pytest.mark.parametrize("game", READY)
def test_the_solution_earns_all_points_and_the_starter_only_the_first_goal(game):
    assignment, name = ready_assignment(game), READY[game]
    solution, starter = grade(assignment, SOLUTIONS / f"{name}.py", READY_FOLDER / name / "starter.py", jobs=2)
    assert Grade("", results=solution).points(assignment) == assignment.points_possible == 100
    assert [result.met for result in starter] == [True] + [False] * (len(starter) - 1)
    assert not any(result.close or result.faults or result.opponent_faults for result in (*solution, *starter))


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
