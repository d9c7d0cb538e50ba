"""What each student handed in, whether or not it can play."""

import re
from dataclasses import dataclass

from holecard.agent_files.agent_files import AgentFiles, Student
from holecard.agent_files.discovery import Discovery, Rejected


@dataclass(frozen=True)
class Submission:
    name: str
    """The agent's name without aliases."""
    file: str
    student: Student
    """As a course system's name for the file tells. Without one, the student's name is taken to be `name`."""
    sha256: str = ""
    entry: AgentFiles | None = None
    """None if no agent was found in it."""
    reason: str | None = None
    """Why it did not play."""
    stray: bool = False
    """It is no attempt at an agent, so it counts only if it has the name of a student on the roster."""
    alias: str | None = None

    @property
    def plays_as(self) -> str:
        return self.alias or self.name


def submissions_of(discovery: Discovery) -> list[Submission]:
    working = [
        Submission(one.name, one.file, one.student or Student(one.name), one.sha256, one) for one in discovery.entries
    ]
    return [*working, *map(_of_rejected, discovery.rejected)]


def _of_rejected(rejected: Rejected) -> Submission:
    name = re.sub(r"\.\w{1,5}$", "", rejected.file)
    student, stray = rejected.student or Student(name), rejected.stray and not rejected.student
    return Submission(name, rejected.file, student, rejected.sha256, reason=rejected.reason, stray=stray)
