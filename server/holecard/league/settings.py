"""How a league is to be played and ranked."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from holecard.errors import HolecardError, quoted
from holecard.poker.tournament.settings import check_settings
from holecard.poker.variants import ONE_CHIP, Given, Variant, read_variant

CHIPS, SKILL = "chips", "skill"
_MOST_GAMES = 100_000_000


def random_seed() -> int:
    return secrets.randbits(128)


@dataclass(frozen=True)
class LeagueSettings:
    """A value that is wrong is refused, with its cause."""

    game: Given = ONE_CHIP
    """Not a path. Read `variant`."""
    games: int = 10_000
    """For each agent."""
    seed: int = field(default_factory=random_seed)
    seats: int = 0
    """0 stands for the variant's usual table."""
    deals: int | None = None
    """In a block. By default it follows from `games`."""
    rank_by: str = SKILL
    aliases: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", self.seats or self.variant.usual_seats)
        check_settings(self.seats, 4, self.games, game=self.variant, seed=self.seed)
        if self.games > _MOST_GAMES:
            raise HolecardError("bad_games", f"K, the number of games, must be at most {_MOST_GAMES:,}.")
        if self.deals and (needed := 2 * self.seats * self.deals) > self.games:
            raise HolecardError("bad_deals", f"An interval needs two blocks: {needed:,} games at these --deals.")
        if self.rank_by not in (CHIPS, SKILL):
            raise HolecardError("bad_rank_by", f"--rank-by takes {CHIPS} or {SKILL}, not {quoted(self.rank_by)}.")

    @cached_property
    def variant(self) -> Variant:
        return read_variant(self.game)

    def seed_for(self, purpose: int | str) -> str:
        """A seed that tells nothing of the league's own. A block's `purpose` is its number."""
        return sha256(f"holecard league:{self.seed}:{purpose}".encode()).hexdigest()
