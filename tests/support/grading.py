"""Assignments for tests, graded in a few games."""

from contextlib import closing

from holecard.agent_files.discovery import agent_files_for
from holecard.grading.assignment_keys import assignment_from_keys
from holecard.grading.grader import Grader
from holecard.sandbox.runner.launcher import RunOptions

CHECK = {"name": "Plays", "points": 40}
CALLERS = {"name": "Beats callers", "points": 60, "opponents": ["AlwaysStay", "AlwaysStay"], "skill": 5}
CHOOSY = "return STAY if view.category >= 1 or not view.board and max(view.cards).rank > 10 else FOLD"
"""It beats the callers."""

TOML = """\
title = "Beat the callers"
games = 960
memory = 40

[[goals]]
name = "Plays"
points = 40

[[goals]]
name = "Beats callers"
opponents = ["AlwaysStay", "AlwaysStay"]
skill = 5
points = 60
"""


def small_assignment(*goals, **keys):
    return assignment_from_keys({"title": "T", "games": 960, "memory": 40, "goals": goals or [CHECK, CALLERS], **keys})


def grade(assignment, *files, seed=1, trusted=True, jobs=1, cache=None):
    with closing(Grader(assignment, RunOptions.here(trusted), jobs)) as grader:
        return grader.grade([agent_files_for(file) for file in files], seed, cache)
