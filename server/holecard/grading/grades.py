"""A student's grade on one assignment, and its JSON."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from holecard.grading.assignment import Assignment, Goal, Points
from holecard.grading.flags.flag import Flag
from holecard.grading.results import GoalResult


class Grade(Struct, frozen=True):
    name: str
    student_id: str | None = None
    file: str | None = None
    sha256: str | None = None
    results: Sequence[GoalResult] = ()
    """One for each goal, or none if nothing could be played."""
    reason: str | None = None
    """Why nothing was played."""
    flags: Sequence[Flag] = ()

    def by_goal(self, assignment: Assignment) -> list[tuple[Goal, GoalResult]]:
        results = self.results or [GoalResult(False, reason=self.reason)] * len(assignment.goals)
        return list(zip(assignment.goals, results, strict=True))

    def points(self, assignment: Assignment) -> Points:
        return round(sum(goal.points for goal, result in self.by_goal(assignment) if result.met), 2)

    def why_no_points(self, assignment: Assignment) -> str | None:
        if self.points(assignment) or not assignment.points_possible:
            return self.reason
        return self.reason or next((one.reason for one in self.results if one.reason), "It met no goal with points.")

    def for_student(self, assignment: Assignment) -> dict[str, Any]:
        return {
            "name": self.name,
            "student_id": self.student_id,
            "file": self.file,
            "sha256": self.sha256,
            "points": self.points(assignment),
            "reason": self.why_no_points(assignment),
            "goals": [goal_json(goal, result) for goal, result in self.by_goal(assignment)],
        }


def goal_json(goal: Goal, result: GoalResult) -> dict[str, Any]:
    figures = ("skill", "interval", "exploitability", "games", "close", "faults", "reason", "summary")
    return {
        "name": goal.name,
        "met": result.met,
        "points": goal.points if result.met else 0,
        "points_possible": goal.points,
        **{name: getattr(result, name) for name in figures},
    }
