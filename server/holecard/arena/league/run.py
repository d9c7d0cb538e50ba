"""Plays a league's blocks on a crew, with the same result as if they had been played one after another."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field, replace
from hashlib import sha256
from random import Random

from holecard.arena import limits
from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.files.discovery import Discovery, Rejected
from holecard.arena.league import schedule
from holecard.arena.league.block import Block, Outcome, Place
from holecard.arena.league.local_pool import Pool
from holecard.arena.league.score import Score
from holecard.arena.league.trial import try_out
from holecard.arena.runner.agent_log import AgentLog
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.time_bank import TimeBank
from holecard.errors import HolecardError
from holecard.poker.agents import BUILT_IN
from holecard.poker.engine.setup import ONE_CHIP
from holecard.poker.tournament.seating import numbered

_TRIAL_GAMES = 20
_BLOCKS_AHEAD_PER_WORKER = 16


@dataclass(frozen=True)
class Format:
    game: str = ONE_CHIP
    games: int = 10_000
    seed: int = field(default_factory=lambda: secrets.randbits(128))
    seats: int = 6
    deals: int | None = None


@dataclass
class Contestant:
    name: str
    agent: AgentFiles | str
    agent_log: AgentLog
    bank: TimeBank | None = None
    score: Score = field(default_factory=Score)
    results: dict[int, float] = field(default_factory=dict)
    """Chips per 100 games in each block, by the block's number."""

    def place(self) -> Place:
        return Place(self.name, self.agent, self.bank, self.agent_log.retired is not None)


class LeagueRun:
    """Making one tries out every agent, and draws up the tables for those that load."""

    def __init__(self, discovery: Discovery, built_ins: list[str], format: Format, pool: Pool) -> None:
        self.format = format
        self.rejected = list(discovery.rejected)
        self.isolation = Isolation.BUBBLEWRAP if discovery.entries else Isolation.TRUSTED
        self.contestants: dict[str, Contestant] = {}
        self.agent_logs: list[AgentLog] = []
        self._pool = pool
        self._admit(discovery.entries)
        if discovery.entries and not self.contestants:
            raise no_agents(self.rejected)
        self._add_built_ins(built_ins)
        self.shape = schedule.shape(format.games, min(format.seats, len(self.contestants)), format.deals)
        chance = Random(self._seed_for("tables"))
        self.tables = schedule.tables(list(self.contestants), self.shape.seats, self.shape.blocks, chance)
        self.block_games = self.shape.deals * self.shape.seats

    def _admit(self, entries: list[AgentFiles]) -> None:
        seats = min(self.format.seats, max(len(entries), 2))
        trials = try_out(entries, self._pool, self.format.game, seats, _TRIAL_GAMES)
        for entry, trial in zip(entries, trials, strict=True):
            name, agent_log = entry.name, trial.agent_logs[entry.name]
            self._note_isolation(trial)
            if not agent_log.retired:
                agent_log = AgentLog(name)
            agent_log.notes = [note._replace(when=f"try-out, {note.when}") for note in agent_log.notes]
            self.agent_logs.append(agent_log)
            if reason := trial.unloadable.get(name):
                self.rejected.append(Rejected(entry.file, reason))
            else:
                self.contestants[name] = Contestant(name, entry, agent_log, trial.banks.get(name))
        self.rejected.sort(key=lambda rejected: rejected.file.casefold())

    def _add_built_ins(self, built_ins: list[str]) -> None:
        if len(self.contestants) == 1 and not built_ins:
            built_ins = list(BUILT_IN)
        names = numbered([*self.contestants, *built_ins])[len(self.contestants) :]
        for name, agent in zip(names, built_ins, strict=True):
            self.contestants[name] = Contestant(name, agent, AgentLog(name))

    def play(self, keep_hands: bool = False) -> Iterator[Outcome]:
        """Each block's outcome, in the order of the tables.

        Blocks are started early, on the guess that nobody retires in the meantime. Where the guess proves wrong the
        block is played again, so the number of workers has no bearing on the result.
        """
        started: dict[int, tuple[Block, Future[Outcome]]] = {}
        busy: set[Future[Outcome]] = set()
        for number in range(len(self.tables)):
            while number not in started or not started[number][1].done():
                busy = {future for future in busy if not future.done()}
                size = self._pool.size()
                for ahead in range(number, min(number + size * _BLOCKS_AHEAD_PER_WORKER, len(self.tables))):
                    if ahead not in started and len(busy) < size:
                        block = self._block(ahead, keep_hands)
                        started[ahead] = block, self._pool.submit(block)
                        busy.add(started[ahead][1])
                wait(busy, 1, FIRST_COMPLETED)
            block, future = started.pop(number)
            outcome = future.result()
            if retired := self._count(number, block, outcome):
                started = {ahead: run for ahead, run in started.items() if retired.isdisjoint(self.tables[ahead])}
            yield outcome

    def _block(self, number: int, keep_hands: bool) -> Block:
        return Block(
            game=self.format.game,
            seed=self._seed_for(number),
            places=tuple(self.contestants[name].place() for name in self.tables[number]),
            deals=self.shape.deals,
            rotations=self.shape.seats,
            games_before=number * self.block_games,
            keep_hands=keep_hands,
        )

    def _count(self, number: int, block: Block, outcome: Outcome) -> set[str]:
        """Add a block to the books, and return the names of those whom it has retired."""
        self._note_isolation(outcome)
        retired = set()
        for place in block.places:
            contestant, score = self.contestants[place.name], outcome.scores[place.name]
            contestant.score.add(score)
            contestant.results[number] = 100 * score.counts["chips"] / score.counts["games"]
            if agent_log := outcome.agent_logs.get(place.name):
                contestant.agent_log.add(agent_log)
            # One bank serves the whole league: a new one for each block would let a slow agent cost hours.
            if (after := outcome.banks.get(place.name)) and place.bank and contestant.bank:
                timeouts = contestant.bank.timeouts + after.timeouts - place.bank.timeouts
                contestant.bank = replace(after, timeouts=timeouts)
                if timeouts >= limits.STRIKES and not contestant.agent_log.retired:
                    contestant.agent_log.retired = f"It ran out of time {timeouts} times."
            if contestant.agent_log.retired and not place.retired:
                retired.add(place.name)
        return retired

    def _note_isolation(self, outcome: Outcome) -> None:
        self.isolation = min(self.isolation, outcome.isolation, key=lambda isolation: isolation.strength)

    def _seed_for(self, purpose: int | str) -> str:
        return sha256(f"holecard league:{self.format.seed}:{purpose}".encode()).hexdigest()


def no_agents(rejected: list[Rejected]) -> HolecardError:
    likeliest = min(rejected, key=lambda one: one.stray, default=None)
    example = f" {likeliest.file}: {likeliest.reason} `holecard check` tells of each file." if likeliest else ""
    return HolecardError("no_agents", f"There is no agent here that can play.{example}")
