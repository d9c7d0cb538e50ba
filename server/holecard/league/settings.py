"""How a league is to be played and ranked."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from holecard.errors import HolecardError, quoted
from holecard.poker.engine.setup import ONE_CHIP
from holecard.poker.tournament.settings import check_settings

CHIPS, SKILL = "chips", "skill"
_MOST_GAMES = 100_000_000


def random_seed() -> int:
    return secrets.randbits(128)


@dataclass(frozen=True)
class LeagueSettings:
    """A value that is wrong is refused, with its cause."""

    game: str = ONE_CHIP
    games: int = 10_000
    """For each agent."""
    seed: int = field(default_factory=random_seed)
    seats: int = 6
    deals: int | None = None
    """In a block. By default it follows from `games`."""
    rank_by: str = CHIPS
    aliases: bool = False

    def __post_init__(self) -> None:
        check_settings(self.seats, 4, self.games, game=self.game, seed=self.seed)
        if self.games > _MOST_GAMES:
            raise HolecardError("bad_games", f"K, the number of games, must be at most {_MOST_GAMES:,}.")
        if self.deals and (needed := 2 * self.seats * self.deals) > self.games:
            raise HolecardError("bad_deals", f"An interval needs two blocks: {needed:,} games at these --deals.")
        if self.rank_by not in (CHIPS, SKILL):
            raise HolecardError("bad_rank_by", f"--rank-by takes {CHIPS} or {SKILL}, not {quoted(self.rank_by)}.")

    def seed_for(self, purpose: int | str) -> str:
        """A seed that tells nothing of the league's own. A block's `purpose` is its number."""
        return sha256(f"holecard league:{self.seed}:{purpose}".encode()).hexdigest()
