"""A block: one table plays the same deals once for each seat, every time in fresh processes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from msgspec import json

from holecard.arena.files.agent_files import Entry
from holecard.arena.league.score import Score, count_game
from holecard.arena.runner.agent_log import Journal
from holecard.arena.runner.file_agent import Guest
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.launcher import Venue
from holecard.arena.runner.subprocess_agent import IsolatedGuest
from holecard.arena.runner.time_bank import Bank
from holecard.poker.agents import built_in
from holecard.poker.engine.dealer import shuffle
from holecard.poker.engine.game import Table
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import DEFAULT_STAKES, NO_LIMIT, ONE_CHIP
from holecard.poker.phh import to_phh
from holecard.poker.tournament.seating import Player

STACKS = {ONE_CHIP: 100, NO_LIMIT: 200}
"""Before every game. In no-limit that is 100 big blinds."""


@dataclass(frozen=True)
class Place:
    """One agent at a block's table."""

    name: str
    agent: Entry | str
    """A file's agent, or the name of a built-in one."""
    bank: Bank | None = None
    retired: bool = False


@dataclass(frozen=True)
class Block:
    game: str
    seed: str
    places: tuple[Place, ...]
    deals: int
    rotations: int
    games_before: int = 0
    keep_hands: bool = False


@dataclass
class Outcome:
    isolation: Isolation
    scores: dict[str, Score]
    journals: dict[str, Journal] = field(default_factory=dict)
    banks: dict[str, Bank] = field(default_factory=dict)
    unloadable: dict[str, str] = field(default_factory=dict)
    turn_seconds: dict[str, float] = field(default_factory=dict)
    load_seconds: dict[str, float] = field(default_factory=dict)
    hands: bytearray = field(default_factory=bytearray)
    """Lines for hands.jsonl."""
    histories: bytearray = field(default_factory=bytearray)
    """Sections for hands.phhs."""


def play_block(block: Block, venue: Venue) -> Outcome:
    outcome = Outcome(venue.terms.isolation, {place.name: Score() for place in block.places})
    guests = {
        place.name: venue.guest(place.agent, place.bank and replace(place.bank), hurried=True)
        for place in block.places
        if isinstance(place.agent, Entry) and not place.retired
    }
    seats = len(block.places)
    stakes, stacks = DEFAULT_STAKES[block.game], [STACKS[block.game]] * seats
    decks = [shuffle(block.seed, deal, seats)[0] for deal in range(block.deals)]
    for rotation in range(block.rotations):
        before = block.games_before + rotation * block.deals
        for name, guest in guests.items():
            guest.games_before = before
            if not guest.retired and (reason := guest.arrive()):
                outcome.unloadable[name] = reason
        players = [_player(place, guests) for place in block.places[rotation:] + block.places[:rotation]]
        by_button = [Table(players, list(range(seats)), button) for button in range(seats)]
        for deal, cards in enumerate(decks):
            # The cards come back in each rotation, but the agents' generators do not.
            _, seeds = shuffle(f"{block.seed}/{rotation}", deal, seats)
            record = by_button[deal % seats].play(block.game, deal + 1, stakes, stacks, cards, seeds)
            count_game(record, outcome.scores)
            if block.keep_hands:
                _keep(record._replace(setup=record.setup._replace(number=before + deal + 1)), outcome)
        for guest in guests.values():
            guest.settle()
            guest.leave()
    for name, score in outcome.scores.items():
        score.met.update({other: score.counts["games"] for other in outcome.scores if other != name})
    for name, guest in guests.items():
        outcome.journals[name] = guest.journal
        if isinstance(guest, IsolatedGuest):
            outcome.banks[name] = guest.bank
            outcome.turn_seconds[name] = guest.seconds / max(guest.turns, 1)
            outcome.load_seconds[name] = guest.load_seconds
    return outcome


def _player(place: Place, guests: dict[str, Guest]) -> Player:
    agent = guests.get(place.name) or built_in("AlwaysFold" if isinstance(place.agent, Entry) else place.agent)()
    player = Player(place.name, agent)
    if isinstance(agent, Guest):
        player.remembers = agent.listens
    elif place.retired:
        player.retire()
    return player


def _keep(record: Record, outcome: Outcome) -> None:
    outcome.hands += json.encode(record.to_dict()) + b"\n"
    if record.game == NO_LIMIT:
        outcome.histories += to_phh(record).encode()
