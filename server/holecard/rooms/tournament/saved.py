"""A tournament's snapshot: a stored format, whose size does not depend on the number of games."""

from msgspec import Struct

from holecard.rooms.tournament.frames.frame import Frame
from holecard.rooms.tournament.options import TournamentPlan
from holecard.rooms.tournament.scores import Scores

WAITING, RUNNING, PAUSED, DONE = "waiting", "running", "paused", "done"


class RemoteSeat(Struct):
    seat: int
    agent: str
    invitation: str | None = None
    """Its hash."""
    member: str | None = None


class Saved(Struct):
    terms: TournamentPlan
    frame: Frame
    scores: Scores
    remote: list[RemoteSeat]
    phase: str = WAITING
    speed: float = 1
    finishing: bool = False
    steps: int = 0
    """Frames that the host has asked for while paused, and not yet seen."""
    skipping: bool = False
    """The next of those steps goes to the end of the game."""
    played: int = 0
    """Games shown to their end. No later game is public."""
    stored: int = 0
    """Games in the store, the one on show included."""
    shown_at: float = 0
    error: dict[str, str] | None = None

    @property
    def moving(self) -> bool:
        return self.phase == RUNNING or self.steps > 0

    @property
    def hidden(self) -> bool:
        return bool(self.remote) and not self.terms.options.show_folded and self.phase != DONE

    @property
    def public_seed(self) -> int | None:
        return int(self.terms.seed) if self.phase == DONE else None

    def stop(self, phase: str) -> None:
        self.phase, self.finishing, self.steps, self.skipping = phase, False, 0, False
