"""What each student handed in, whether or not it can play."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import PurePath

from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.files.discovery import Discovery


@dataclass(frozen=True)
class HandIn:
    name: str
    """The agent's name without aliases."""
    file: str
    student: str
    """The student's name as the course system wrote it, or else `name`."""
    number: str | None = None
    """The course system's number for the student."""
    late: bool = False
    sha256: str | None = None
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


def hand_ins_of(discovery: Discovery) -> list[HandIn]:
    hand_ins = [
        HandIn(one.name, one.file, one.name, sha256=sha256((one.root / one.main).read_bytes()).hexdigest(), entry=one)
        for one in discovery.entries
    ]
    for one in discovery.rejected:
        name = PurePath(one.file).stem
        hand_ins.append(HandIn(name, one.file, name, reason=one.reason, stray=one.stray))
    return hand_ins
