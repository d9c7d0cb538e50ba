"""An assignment, whole and in memory. Its structs are a stored format; `assignment_file.py` makes and checks them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from holecard.agent_files.agent_files import AgentFiles
from holecard.poker.agents import BY_NAME
from holecard.poker.tournament.seating import numbered
from holecard.poker.variants import Variant, read_variant
from holecard.text import listed

OWN_OPPONENT = "Opponent"
"""All that students are told of a teacher's own opponent: even its file's name may give its play away."""

Points = int | float


class Goal(Struct, frozen=True, omit_defaults=True):
    """With no opponents and no exploitability, the goal is to pass `holecard check`."""

    name: str
    points: Points
    opponents: tuple[str, ...] = ()
    """Built-in agents' names, and keys of the assignment's `own_opponents`."""
    skill: Points | None = None
    """At least this many chips per 100 games."""
    exploitability: Points | None = None
    """At most this many chips a game."""

    @property
    def is_check(self) -> bool:
        return not self.opponents and self.exploitability is None

    @property
    def has_own_opponents(self) -> bool:
        """Only the teacher's machine can play such a goal."""
        return any(name not in BY_NAME for name in self.opponents)

    @property
    def seat_names(self) -> list[str]:
        """The opponents' names at the table."""
        return numbered(list(_public(self)))

    @property
    def demand(self) -> str:
        """What it asks, in a sentence for students."""
        if self.exploitability is not None:
            return f"The best possible opponent may win at most {self.exploitability:g} chips a game."
        if self.skill is None:
            return "It must pass holecard check: 100 games without a fault."
        amount = f"must win at least {self.skill:,g}" if self.skill >= 0 else f"may lose at most {-self.skill:,g}"
        return f"It {amount} chips per 100 games against {listed(self.seat_names)}, with luck taken out."


class OwnOpponent(Struct, frozen=True):
    """A teacher's agent, with its helpers and data. It is a secret."""

    main: str
    files: dict[str, bytes]
    uses_numpy: bool = False
    encodings: tuple[tuple[str, str], ...] = ()

    def written_to(self, folder: Path) -> AgentFiles:
        for file, data in self.files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(data)
        files = tuple(self.files)
        return AgentFiles(OWN_OPPONENT, self.main, folder, self.main, files, "", self.uses_numpy, self.encodings)


class Assignment(Struct, frozen=True):
    title: str
    text: str
    """Markdown."""
    starter: str
    """Python."""
    game: str | Variant
    """Read `variant`."""
    games: int
    """The most that are played for one goal."""
    memory: int
    """Games before an agent starts afresh."""
    goals: tuple[Goal, ...]
    own_opponents: dict[str, OwnOpponent] = {}

    @property
    def variant(self) -> Variant:
        return read_variant(self.game)

    @property
    def points_possible(self) -> Points:
        return round(sum(goal.points for goal in self.goals), 2)

    def for_students(self) -> Assignment:
        """The only form that may be sent to a student."""
        goals = tuple(replace(goal, opponents=_public(goal)) for goal in self.goals)
        return Assignment(self.title, self.text, self.starter, self.game, self.games, self.memory, goals)

    def to_keys(self) -> dict[str, Any]:
        """What `assignment_from_keys` reads, for the teacher's form. It names own opponents, without their code."""
        keys: dict[str, Any] = to_builtins(replace(self, own_opponents={}))
        del keys["own_opponents"]
        return keys


def _public(goal: Goal) -> tuple[str, ...]:
    return tuple(name if name in BY_NAME else OWN_OPPONENT for name in goal.opponents)
