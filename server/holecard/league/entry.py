"""An agent as it takes part in a league, with its results so far."""

from dataclasses import dataclass, field, replace

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.block import SeatedEntry
from holecard.league.score import Score
from holecard.sandbox import limits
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

    def seated(self) -> SeatedEntry:
        return SeatedEntry(self.name, self.agent, self.bank, self.retired)

    def add_conduct(self, seated: SeatedEntry, agent_log: AgentLog | None, bank: TimeBank | None) -> None:
        """Its faults and prints in a block at which it was `seated`, and its bank afterwards."""
        if agent_log:
            self.agent_log.add(agent_log)
        # One bank serves all blocks: a new one for each would let a slow agent cost hours.
        if bank:
            so_far, at_start = (one.timeouts if one else 0 for one in (self.bank, seated.bank))
            self.bank = replace(bank, timeouts=so_far + bank.timeouts - at_start)
            if self.bank.timeouts >= limits.LOST_PROCESSES and not self.retired:
                self.agent_log.retired = f"It ran out of time {self.bank.timeouts} times."

    def add_block(self, deals: int, score: Score) -> None:
        """`deals` is the number of the block's deals."""
        self.score.add(score)
        self.results[deals], self.skill_results[deals] = score.per_100, score.skill
