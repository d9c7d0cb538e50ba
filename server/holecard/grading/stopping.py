"""When enough games have been played to say which side of a goal's line an agent is on."""

from statistics import fmean
from typing import NamedTuple

from holecard.league.intervals import Results, interval, rounded

# A wrong answer can lie on one side only. So three early looks at 0.5% and the last at 2.5% make at most 4%.
_EARLY_LEVEL = 0.99
_EARLY_SHARES = (8, 4, 2)
# With fewer, a run in which no big pot came up would look like a steady agent.
_LEAST_BLOCKS, _LEAST_GAMES = 4, 400
_LEAST_ROTATED_BLOCKS = 2 * _LEAST_BLOCKS


class Verdict(NamedTuple):
    met: bool
    close: bool
    """The 95% interval still holds the line after all the games, so the estimate decided."""


class Plan(NamedTuple):
    blocks: int
    rotations: int
    """How often each block's deals are played: once for each seat, or else just once."""
    deals: int

    @classmethod
    def of(cls, games: int, memory: int, seats: int) -> "Plan":
        """Playing every seat narrows the interval, unless it leaves too few blocks to work one out from."""
        rotations = seats if games >= _LEAST_ROTATED_BLOCKS * seats * memory else 1
        return cls(games // (rotations * memory), rotations, memory)

    @property
    def block_games(self) -> int:
        return self.rotations * self.deals

    @property
    def early_looks(self) -> set[int]:
        """Numbers of blocks."""
        least = max(_LEAST_BLOCKS, -(-_LEAST_GAMES // self.block_games))
        return {max(least, self.blocks // share) for share in _EARLY_SHARES}

    def verdict(self, skills: Results, line: float) -> Verdict | None:
        """None means: play another block."""
        is_last = len(skills) >= self.blocks
        if not is_last and len(skills) not in self.early_looks:
            return None
        low, high = map(rounded, interval(skills) if is_last else interval(skills, _EARLY_LEVEL))
        in_doubt = low < line <= high
        return None if in_doubt and not is_last else Verdict(rounded(fmean(skills.values())) >= line, in_doubt)
