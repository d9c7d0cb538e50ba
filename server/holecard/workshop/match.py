"""A draft against built-in agents, in a league's blocks. The page shares the blocks out among several Pythons."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from holecard.league import schedule
from holecard.league.block import Block, SeatedEntry, play_games
from holecard.league.entry import Entry
from holecard.league.score import Score
from holecard.league.settings import LeagueSettings
from holecard.poker.agents import built_in
from holecard.poker.exploitability import can_walk
from holecard.poker.tournament.seating import numbered
from holecard.poker.variants import describe
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.workshop.draft import NAME, Draft

_BYTES_PRINTED = 1_000_000
_SHORT_BLOCKS = 4
"""Where the memory must be cut anyway. Two blocks would give an interval four times as wide."""


class Plan(Struct):
    """All that decides a match but the draft."""

    game: str | dict[str, Any]
    """A preset's name, or a variant's keys."""
    variant: dict[str, Any]
    """Its description."""
    seed: str
    """As text, since JavaScript's numbers are too short."""
    opponents: list[str]
    names: list[str]
    """By seat. The draft's is first."""
    memory: int
    """The deals in a block: agents start afresh each time that they have played them."""
    league_memory: int
    blocks: int
    small: bool
    """Whether the game can be walked whole, which gives an exploitability."""


class Totals(Struct):
    """What the standings need of one agent's `Score` in a block."""

    counts: dict[str, int]
    luck: float


def plan(settings: LeagueSettings, opponents: list[str], memory: int | None, league_games: int) -> Plan:
    """Without `memory`, it is that of a league of `league_games`, if two blocks of that length fit."""
    seats = settings.seats
    league_memory = schedule.shape(league_games, seats).deals
    fits = 2 * seats * league_memory <= settings.games
    usual = league_memory if fits else math.ceil(settings.games / (_SHORT_BLOCKS * seats))
    shape = schedule.shape(settings.games, seats, memory or usual)
    names = numbered([NAME, *(built_in(name).__name__ for name in opponents)])
    game, variant = settings.variant.to_json(), describe(settings.variant)
    return Plan(
        game,
        variant,
        str(settings.seed),
        opponents,
        names,
        shape.deals,
        league_memory,
        shape.blocks,
        can_walk(settings.variant),
    )


class BlockInPlay:
    def __init__(self, source: str, folder: Path, plan: Plan, number: int) -> None:
        seats = len(plan.names)
        self._draft = Draft(source, folder, _BYTES_PRINTED // plan.blocks)
        self._scores = {name: Score() for name in plan.names}
        seated = (SeatedEntry(NAME, self._draft.entry), *map(SeatedEntry, plan.names[1:], plan.opponents))
        settings = LeagueSettings(plan.game, seed=int(plan.seed), seats=seats)
        before = number * seats * plan.memory
        block = Block(settings.variant, settings.seed_for(number), seated, plan.memory, seats, before)
        self._games = play_games(block, {NAME: self._draft}, self._scores)

    def advance(self, seconds: float) -> dict[str, Any]:
        """Play for about so long. Returns the new games and, once the block is whole, its `totals` by seat."""
        draft, scores = self._draft, self._scores.values()
        games, until, totals = [], time.monotonic() + seconds, None
        for number, record, _ in self._games:
            if draft.retired and not record.faults:
                break
            line = msgspec.json.encode({**record.to_dict(), "number": number, "view_number": record.number}).decode()
            chips = [score.counts["chips"] for score in scores]
            games.append({"number": number, "chips": chips, "line": line, "prints": draft.take_prints()})
            if draft.retired or time.monotonic() > until:
                break
        else:
            totals = [Totals(score.counts, score.luck) for score in scores]
        return {"games": games, "totals": totals, **draft.news()}


def entries_of(names: Sequence[str], blocks: object) -> list[Entry]:
    """By seat, from the totals of each block."""
    entries = [Entry(name, name, AgentLog(name)) for name in names]
    for number, block in enumerate(msgspec.convert(blocks, list[list[Totals]])):
        for entry, totals in zip(entries, block, strict=True):
            entry.add_block(number, Score(Counter(totals.counts), luck=totals.luck))
    return entries
