"""Which deals a file is graded on, and when a result is played again."""

from contextlib import closing

import pytest

from holecard.grading.results import GoalResult
from support.classroom import CALLER, FOLDER, PAIRS, require_sandbox
from support.fake_class import GOALS, FakeClass

OUT_OF_TIME = GoalResult(False, reason="It ran out of time 3 times.", lasting=False)


@pytest.fixture
def course(tmp_path):
    require_sandbox()
    course = FakeClass(tmp_path, 3)
    with closing(course.store):
        course.set_assignment(goals=GOALS[1:])
        yield course


def grade(course):
    """The seeds that a final grading plays."""
    course.wait(1)
    course.played.clear()
    course.post("grades")
    played = list(course.played)
    course.wait(1)
    return played


def test_a_file_handed_in_after_a_grading_gets_deals_that_nobody_has_seen_and_keeps_them(course):
    ann, bo, cy = course.students
    for student in (ann, bo):
        course.hand_in(student, CALLER)
    [first] = grade(course)
    course.hand_in(ann, CALLER)
    course.hand_in(bo, FOLDER)
    [second] = grade(course)
    course.hand_in(cy, FOLDER)
    [third] = grade(course)
    assert len({first, second, third}) == 3
    assert grade(course) == []

    course.set_assignment(goals=[GOALS[1] | {"skill": 11}])
    assert grade(course) == [first, second, third]
    shown = course.get("grades")
    assert shown["seed"] == first
    assert [(one["student"], one["seed"]) for one in shown["other_seeds"]] == [(2, second), (3, third)]
    assert str(second) not in str([course.get(path, bo) for path in ("grades", "feedback", "feedback.html", "role")])


def test_a_grading_that_was_stopped_has_shown_no_deals_so_the_class_keeps_one_seed(course):
    ann, bo, _ = course.students
    course.hand_in(ann, CALLER)
    teacher = course.join(token=course.teacher)
    course.send("POST", "grades")
    teacher.ok("cancel_grading")
    course.wait(1)
    course.hand_in(bo, PAIRS)
    first, second = grade(course)
    assert (first, course.get("grades")["other_seeds"]) == (second, [])


def test_a_practice_result_that_a_busy_machine_spoiled_is_played_again_without_a_new_hand_in(course):
    ann, results = course.students[0], [GoalResult(True), OUT_OF_TIME]
    course.result = results.pop
    course.hand_in(ann)
    assert course.get("grades", ann).items() >= {"points": 0, "waiting": False}.items()
    course.wait(61)
    assert course.get("grades", ann)["points"] == 60
    assert not course.registry.open(course.code).table.has_work()


def test_an_agent_that_is_always_too_slow_is_played_three_times_and_no_more(course):
    course.result = lambda: OUT_OF_TIME
    course.hand_in(course.students[0])
    counts = []
    for seconds in (59, 2, 598, 2, 100_000):
        course.wait(seconds)
        counts.append(len(course.played))
    assert counts == [1, 2, 2, 3, 3]
