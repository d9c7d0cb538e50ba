"""Which version counts, what lateness costs, and whose hand-ins a team has."""

from random import Random

import pytest

from holecard.errors import HolecardError
from holecard.rooms.classroom.assignments import extend
from holecard.rooms.classroom.records import Check, Version
from holecard.rooms.classroom.saved import Saved, Student, Work
from holecard.rooms.classroom.teams import leave_team, set_teams
from holecard.rooms.classroom.terms import Author, Terms

DAY = 24 * 3600
ANN, PAIR = Author(1, "Ann", (1,)), Author(1, "Ann", (1, 2))


def versions(*facts):
    return [Version(number, time, "bot.py", 1, "", Check(ok)) for number, (time, ok) in enumerate(facts, 1)]


def a_class(students, handed_in=()):
    saved = Saved(students=[Student(one, f"m{one}", f"S{one}", f"A{one}") for one in range(1, students + 1)])
    saved.assignments[0].works = {one: Work(versions=1) for one in handed_in}
    return saved, saved.assignments[0]


def keepers(saved):
    return {student.number: student.author(saved.assignments[0].terms).number for student in saved.students}


def test_a_day_late_counts_once_it_has_begun():
    times = (None, 9, 10, 11, 10 + DAY, 11 + DAY)
    assert [Terms(deadline_at=10).days_late(ANN, time) for time in times] == [0, 0, 0, 1, 1, 2]
    assert Terms().days_late(ANN, 11) == 0


def test_an_extension_covers_a_team_and_never_shortens_the_time():
    assert [Terms(deadline_at=10, extensions={2: 20}).deadline(one) for one in (ANN, PAIR)] == [10, 20]
    assert Terms(deadline_at=30, extensions={1: 20}).deadline(ANN) == 30


@pytest.mark.parametrize(
    ("facts", "on_time", "of_all"),
    [
        ([(1, True), (2, True), (11, True)], 2, 3),
        ([(1, True), (2, False), (11, False)], 1, 1),
        ([(1, False), (2, False), (11, True)], 2, 3),
        ([(11, True)], None, 1),
    ],
)
def test_the_last_version_that_works_counts(facts, on_time, of_all):
    counted = [Terms(deadline_at=10, late_penalty=one).counted(ANN, versions(*facts)) for one in (None, 0)]
    assert [one and one.version for one in counted] == [on_time, of_all]


def test_a_penalty_takes_no_more_than_was_earned():
    assert [Terms(late_penalty=12.5).penalty(70, days) for days in (0, 1, 3, 9)] == [0, 8.75, 26.25, 70]


def test_a_team_takes_the_hand_ins_that_there_are_and_asks_once_if_there_are_two_sets():
    saved, assignment = a_class(5, handed_in=[2, 3, 4])
    with pytest.raises(HolecardError, match="S3 and S4 have each handed in"):
        set_teams(saved, assignment, [[1, 2], [3, 4]], ())
    assert not assignment.terms.teams
    set_teams(saved, assignment, [[1, 2], [3, 4]], {4})
    set_teams(saved, assignment, [[1, 2], [5, 3, 4]], ())
    assert keepers(saved) == {1: 2, 2: 2, 3: 4, 4: 4, 5: 4}
    set_teams(saved, assignment, [], ())
    assert keepers(saved) == {one: one for one in range(1, 6)}


def test_a_team_keeps_its_hand_ins_when_the_student_who_brought_them_leaves_the_class():
    saved, assignment = a_class(3, handed_in=[1])
    set_teams(saved, assignment, [[1, 2]], ())
    del saved.students[0]
    leave_team(saved, assignment, 1)
    set_teams(saved, assignment, [], ())
    assert keepers(saved) == {2: 1, 3: 3}
    set_teams(saved, assignment, [[3, 2]], ())
    assert keepers(saved) == {2: 1, 3: 1}


@pytest.mark.parametrize("extension_first", [False, True])
def test_a_team_keeps_its_extension_when_the_student_who_was_given_it_leaves_the_class(extension_first):
    saved, assignment = a_class(3, handed_in=[1])
    assignment.terms = Terms(deadline_at=10)
    steps = [lambda: set_teams(saved, assignment, [[1, 2]], ()), lambda: extend(saved, assignment, 2, "1970-01-02T00Z")]
    for step in reversed(steps) if extension_first else steps:
        step()
    del saved.students[1]
    leave_team(saved, assignment, 2)
    assert [assignment.terms.deadline(one) for one in saved.authors(assignment.terms).values()] == [DAY, 10]


def test_a_teams_extension_lasts_when_it_splits():
    saved, assignment = a_class(2, handed_in=[1])
    assignment.terms = Terms(deadline_at=10, teams=(PAIR,))
    extend(saved, assignment, 2, "1970-01-02T00Z")
    set_teams(saved, assignment, [], ())
    assert assignment.terms.deadline(ANN) == DAY


def test_however_teams_change_only_teammates_share_hand_ins():
    chance = Random(1)
    for _ in range(100):
        saved, assignment = a_class(8, chance.sample(range(1, 9), 4))
        for _ in range(6):
            left = chance.sample([one.number for one in saved.students], len(saved.students))
            teams = [team for team in (left[:2], left[2:5]) if team]
            set_teams(saved, assignment, teams, {max(team, key=lambda one: _brings(saved, one)) for team in teams})
            groups = {}
            for student, keeper in keepers(saved).items():
                groups.setdefault(keeper, set()).add(student)
            assert set(map(frozenset, groups.values())) == set(map(frozenset, [*teams, *([one] for one in left[5:])]))
            leave_team(saved, assignment, saved.students.pop(chance.randrange(len(saved.students))).number)


def _brings(saved, student):
    works, keeper = saved.assignments[0].works, keepers(saved)[student]
    team = next((one for one in saved.assignments[0].terms.teams if one.number == keeper), None)
    inherits = team and team.students[0] == student and keeper not in keepers(saved)
    return (keeper if inherits else student) in works
