"""A draft on one goal of an assignment, played just as a class grades it."""

import time
from pathlib import Path
from typing import Any

from holecard.grading.assignment import Assignment
from holecard.grading.grades import goal_json
from holecard.grading.match import grade_here
from holecard.grading.results import GoalResult
from holecard.workshop import problems
from holecard.workshop.draft import Draft


class GoalInPlay:
    def __init__(self, source: str, folder: Path, assignment: Assignment, seed: int) -> None:
        """The assignment has that goal alone."""
        (self._goal,) = assignment.goals
        self._source = source
        self._steps = grade_here(assignment, self._goal, lambda: Draft(source, folder, most_bytes=0), seed)

    def advance(self, seconds: float) -> dict[str, Any]:
        """Play for about so long. Returns the `share` that is done, or the `result` and the draft's `problems`."""
        until = time.monotonic() + seconds
        while not isinstance(step := next(self._steps), GoalResult):
            if time.monotonic() > until:
                return {"share": step}
        found = [problems.from_fault(note, self._source) for note in step.fault_notes]
        details = {"demand": self._goal.demand, "advice": step.advice, "worst_hands": step.worst_hands}
        return {"result": goal_json(self._goal, step) | details, "problems": found}
