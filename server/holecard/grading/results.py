"""How one agent did on one goal. The structs are a stored format, and hold nothing that its author may not see."""

from hashlib import sha256
from importlib.metadata import version

import msgspec
from msgspec import Struct

from holecard.grading.assignment import Assignment, Goal
from holecard.sandbox.runner.agent_log import Note


class WorstHand(Struct, frozen=True):
    number: int
    lost: int
    cards: str
    story: tuple[str, ...]
    """The game as the agent saw it, line by line."""


class GoalResult(Struct, frozen=True, omit_defaults=True):
    """It has neither the goal's name nor its points, so it still serves when those change."""

    met: bool
    close: bool = False
    reason: str | None = None
    """Why it was not met, where no figure says so."""
    games: int = 0
    skill: float | None = None
    interval: tuple[float, float] | None = None
    per_100: float | None = None
    exploitability: float | None = None
    advice: tuple[str, ...] = ()
    faults: int = 0
    fault_notes: tuple[Note, ...] = ()
    """The first of each kind."""
    worst_hands: tuple[WorstHand, ...] = ()
    opponent_faults: int = 0
    """Of the teacher's own opponents."""
    lasting: bool = True
    """False if a busy machine or a missing package may have caused it. Then it is not for a cache."""

    @property
    def summary(self) -> str:
        """The figure, or the reason, in a line."""
        if self.reason:
            return self.reason
        if self.exploitability is not None:
            return f"The best possible opponent wins {self.exploitability:.4f} chips a game."
        if self.skill is None or self.interval is None:
            return f"It played {self.games:,} games without a fault."
        low, high = self.interval
        return f"Skill {self.skill:+z,.1f} (95% interval: {low:+z,.1f} to {high:+z,.1f}) in {self.games:,} games."


def result_key(assignment: Assignment, goal: Goal, agent_hash: str, seed: int) -> str:
    """Results with one key are the same. `agent_hash` must cover all of the agent's files, and their names."""
    decisive: list[object] = [version("holecard"), agent_hash, assignment.game]
    if not goal.is_check:
        decisive += [str(seed), goal.skill, goal.exploitability]
    if goal.opponents:
        opponents = [assignment.own_opponents.get(name, name) for name in goal.opponents]
        decisive += [assignment.games, assignment.memory, opponents]
    return sha256(msgspec.json.encode(decisive)).hexdigest()
