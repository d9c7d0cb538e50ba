"""Tries agents out and plays their blocks on a pool, with the same result as if one block followed another."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import NamedTuple

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.block import Block
from holecard.league.block_run import Outcome
from holecard.league.entry import Entry
from holecard.league.pools.pool import Pool
from holecard.league.settings import LeagueSettings
from holecard.league.trial import try_out
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.isolation import Isolation

_TRIAL_GAMES = 20
_BLOCKS_AHEAD_PER_WORKER = 16

Progress = Callable[[int, int, str], None]
"""Called at least once a second with the number done, the total, and what is counted: "agents tried" or "games"."""


def no_progress(done: int, total: int, unit: str) -> None:
    pass


class Failed(NamedTuple):
    """An agent that did not load, or was retired in its try-out."""

    entry: AgentFiles
    reason: str
    agent_log: AgentLog


class Seating(NamedTuple):
    """Who plays one block."""

    deals: int
    """Blocks with the same number here get the same cards."""
    names: tuple[str, ...]


class Contest:
    def __init__(self, settings: LeagueSettings, pool: Pool, progress: Progress = no_progress) -> None:
        self.settings = settings
        self.entries: dict[str, Entry] = {}
        self.failed: list[Failed] = []
        self._isolations: set[Isolation] = set()
        self._pool = pool
        self._progress = progress

    @property
    def isolation(self) -> Isolation:
        """The weakest that any block had."""
        return min(self._isolations, key=lambda isolation: isolation.strength)

    def admit(self, files: Sequence[AgentFiles], seats: int) -> None:
        """Try each agent at a table of this size. It joins either `entries` or `failed`."""
        tried = 0

        def report() -> None:
            self._progress(tried, len(files), "agents tried")

        trials = try_out(files, self._pool, self.settings.variant, seats, _TRIAL_GAMES, report)
        for entry, trial in zip(files, trials, strict=True):
            name, agent_log = entry.name, trial.agent_logs[entry.name]
            self._isolations.add(trial.isolation)
            if agent_log.retired:
                agent_log.notes = [note._replace(when=f"try-out, {note.when}") for note in agent_log.notes]
                reason = trial.unloadable.get(name) or f"It was retired in its try-out. {agent_log.retired}"
                self.failed.append(Failed(entry, reason, agent_log))
                self.entries.pop(name, None)
            else:
                self.entries[name] = Entry(name, entry, AgentLog(name), trial.banks.get(name))
            tried += 1
            report()

    def add_built_in(self, name: str, agent: str) -> None:
        self.entries[name] = Entry(name, agent, AgentLog(name))

    def play(
        self, seatings: Sequence[Seating], deals: int, keep_hands: bool = False, keep_choices: bool = False
    ) -> Iterator[Outcome]:
        """Each block's outcome, in order.

        Blocks are started early, on the guess that nobody retires in the meantime. Where the guess proves wrong the
        block is played again, so the number of workers does not change the result.
        """
        games = deals * len(seatings[0].names)
        kept = {"keep_hands": keep_hands, "keep_choices": keep_choices, "private_faults": self.settings.aliases}
        started: dict[int, tuple[Block, Future[Outcome]]] = {}
        busy: set[Future[Outcome]] = set()
        for number, seating in enumerate(seatings):
            while number not in started or not started[number][1].done():
                self._progress(number * games, len(seatings) * games, "games")
                busy = {future for future in busy if not future.done()}
                size = self._pool.size()
                for ahead in range(number, min(number + size * _BLOCKS_AHEAD_PER_WORKER, len(seatings))):
                    if ahead not in started and len(busy) < size:
                        seed = self.settings.seed_for(seatings[ahead].deals)
                        seated = tuple(self.entries[name].seated() for name in seatings[ahead].names)
                        block = Block(self.settings.variant, seed, seated, deals, len(seated), ahead * games, **kept)
                        started[ahead] = block, self._pool.submit(block)
                        busy.add(started[ahead][1])
                wait(busy, 1, FIRST_COMPLETED)
            block, future = started.pop(number)
            outcome = future.result()
            if retired := self._count(seating, block, outcome):
                started = {ahead: run for ahead, run in started.items() if retired.isdisjoint(seatings[ahead].names)}
            yield outcome
        self._progress(len(seatings) * games, len(seatings) * games, "games")

    def _count(self, seating: Seating, block: Block, outcome: Outcome) -> set[str]:
        """Add a block to the totals, and return the names of those who were retired in it."""
        self._isolations.add(outcome.isolation)
        retired = set()
        for one in block.seated:
            entry = self.entries[one.name]
            entry.add_block(seating.deals, outcome.scores[one.name])
            entry.add_conduct(one, outcome.agent_logs.get(one.name), outcome.banks.get(one.name))
            if entry.retired and not one.retired:
                retired.add(one.name)
        return retired
