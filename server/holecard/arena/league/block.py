"""A block: one table plays the same deals once for each seat, every time in fresh processes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from msgspec import json

from holecard.arena.files.agent_files import AgentFiles
from holecard.arena.league.score import Score, count_game
from holecard.arena.runner.agent_log import AgentLog
from holecard.arena.runner.file_agent import FileAgent
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.launcher import Launcher
from holecard.arena.runner.subprocess_agent import SubprocessAgent
from holecard.arena.runner.time_bank import TimeBank
from holecard.poker.agents import built_in
from holecard.poker.engine.dealer import shuffle
from holecard.poker.engine.game import SeatedPlayers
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
    agent: AgentFiles | str
    """A file's agent, or the name of a built-in one."""
    bank: TimeBank | None = None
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
    agent_logs: dict[str, AgentLog] = field(default_factory=dict)
    banks: dict[str, TimeBank] = field(default_factory=dict)
    unloadable: dict[str, str] = field(default_factory=dict)
    turn_seconds: dict[str, float] = field(default_factory=dict)
    load_seconds: dict[str, float] = field(default_factory=dict)
    hands: bytearray = field(default_factory=bytearray)
    """Lines for hands.jsonl."""
    histories: bytearray = field(default_factory=bytearray)
    """Sections for hands.phhs."""


def play_block(block: Block, launcher: Launcher) -> Outcome:
    outcome = Outcome(launcher.run_options.isolation, {place.name: Score() for place in block.places})
    file_agents = {
        place.name: launcher.file_agent(place.agent, place.bank and replace(place.bank), hurried=True)
        for place in block.places
        if isinstance(place.agent, AgentFiles) and not place.retired
    }
    seats = len(block.places)
    stakes, stacks = DEFAULT_STAKES[block.game], [STACKS[block.game]] * seats
    decks = [shuffle(block.seed, deal, seats)[0] for deal in range(block.deals)]
    for rotation in range(block.rotations):
        before = block.games_before + rotation * block.deals
        for name, file_agent in file_agents.items():
            file_agent.games_before = before
            if not file_agent.retired and (reason := file_agent.arrive()):
                outcome.unloadable[name] = reason
        players = [_player(place, file_agents) for place in block.places[rotation:] + block.places[:rotation]]
        by_button = [SeatedPlayers(players, list(range(seats)), button) for button in range(seats)]
        for deal, cards in enumerate(decks):
            # The cards come back in each rotation, but the agents' generators do not.
            _, seeds = shuffle(f"{block.seed}/{rotation}", deal, seats)
            record = by_button[deal % seats].play(block.game, deal + 1, stakes, stacks, cards, seeds)
            count_game(record, outcome.scores)
            if block.keep_hands:
                _keep(record._replace(setup=record.setup._replace(number=before + deal + 1)), outcome)
        for file_agent in file_agents.values():
            file_agent.settle()
            file_agent.leave()
    for name, score in outcome.scores.items():
        score.met.update({other: score.counts["games"] for other in outcome.scores if other != name})
    for name, file_agent in file_agents.items():
        outcome.agent_logs[name] = file_agent.agent_log
        if isinstance(file_agent, SubprocessAgent):
            outcome.banks[name] = file_agent.bank
            outcome.turn_seconds[name] = file_agent.seconds / max(file_agent.turns, 1)
            outcome.load_seconds[name] = file_agent.load_seconds
    return outcome


def _player(place: Place, file_agents: dict[str, FileAgent]) -> Player:
    agent = (
        file_agents.get(place.name) or built_in("AlwaysFold" if isinstance(place.agent, AgentFiles) else place.agent)()
    )
    player = Player(place.name, agent)
    if isinstance(agent, FileAgent):
        player.remembers = agent.listens
    elif place.retired:
        player.retire()
    return player


def _keep(record: Record, outcome: Outcome) -> None:
    outcome.hands += json.encode(record.to_dict()) + b"\n"
    if record.game == NO_LIMIT:
        outcome.histories += to_phh(record).encode()
