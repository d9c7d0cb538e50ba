"""An agent as it takes part in a league, with its results so far."""

from dataclasses import dataclass, field

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.score import Score
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.time_bank import TimeBank


@dataclass
class Entry:
    name: str
    agent: AgentFiles | str
    """A file's agent, or the name of a built-in one."""
    agent_log: AgentLog
    bank: TimeBank | None = None
    score: Score = field(default_factory=Score)
    results: dict[int, float] = field(default_factory=dict)
    """Chips per 100 games in each block, by the number of the block's deals."""
    skill_results: dict[int, float] = field(default_factory=dict)
    """The same, less the luck."""

    @property
    def retired(self) -> bool:
        return self.agent_log.retired is not None

    def add_block(self, deals: int, score: Score) -> None:
        """`deals` is the number of the block's deals."""
        self.score.add(score)
        self.results[deals], self.skill_results[deals] = score.per_100, score.skill
