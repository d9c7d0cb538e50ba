"""A tournament's snapshot: a stored format, whose size does not depend on the number of games."""

from msgspec import Struct

from holecard.poker.frames.frame import Frame
from holecard.rooms.agents.remote import RemoteSeat
from holecard.rooms.tournament.options import TournamentPlan
from holecard.rooms.tournament.scores import Scores

WAITING, RUNNING, PAUSED, DONE = "waiting", "running", "paused", "done"


class Saved(Struct):
    plan: TournamentPlan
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
    was_finishing: bool = False
    """What `finishing` was when the tournament was paused so that another could run."""

    @property
    def advancing(self) -> bool:
        """More frames are to be shown."""
        return self.phase == RUNNING or self.steps > 0

    @property
    def hidden(self) -> bool:
        return bool(self.remote) and not self.plan.options.show_folded and self.phase != DONE

    @property
    def ended_early(self) -> bool:
        """The room was closed with games still to play."""
        still_in = sum(score.out_after is None for score in self.scores.standings)
        return self.phase == DONE and self.played < self.plan.options.games and still_in > 1

    @property
    def public_seed(self) -> int | None:
        return int(self.plan.seed) if self.phase == DONE else None

    def enter(self, phase: str) -> None:
        self.phase, self.finishing, self.steps, self.skipping = phase, False, 0, False
