"""A block: one table plays the same deals once for each seat, every time in fresh processes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.deals import Deals
from holecard.league.score import Score, count_game
from holecard.poker.agents import built_in
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.faults import PRIVATE_FAULT
from holecard.poker.reports.hand_files import HandText
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import Launcher
from holecard.sandbox.runner.subprocess_agent import SubprocessAgent
from holecard.sandbox.runner.time_bank import TimeBank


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
    private_faults: bool = False
    """Whether the kept hands leave out the text of faults, which may name a student's file."""


@dataclass
class Outcome:
    isolation: Isolation
    scores: dict[str, Score]
    agent_logs: dict[str, AgentLog] = field(default_factory=dict)
    banks: dict[str, TimeBank] = field(default_factory=dict)
    unloadable: dict[str, str] = field(default_factory=dict)
    turn_seconds: dict[str, float] = field(default_factory=dict)
    load_seconds: dict[str, float] = field(default_factory=dict)
    hands: HandText = field(default_factory=HandText)


def play_block(block: Block, launcher: Launcher) -> Outcome:
    outcome = Outcome(launcher.run_options.isolation, {place.name: Score() for place in block.places})
    file_agents = {
        place.name: launcher.file_agent(
            place.agent, place.bank and replace(place.bank), pipelined=True, seats=len(block.places)
        )
        for place in block.places
        if isinstance(place.agent, AgentFiles) and not place.retired
    }
    deals = Deals(block.game, block.seed, len(block.places), block.deals)
    load = launcher.load_for_a_pass if block.rotations > 1 else FileAgent.load
    for rotation in range(block.rotations):
        before = block.games_before + rotation * block.deals
        for name, file_agent in file_agents.items():
            file_agent.games_before = before
            if not file_agent.retired and (reason := load(file_agent)):
                outcome.unloadable[name] = reason
        players = [_player(place, file_agents) for place in block.places[rotation:] + block.places[:rotation]]
        for record, seeds, luck in deals.play(players, rotation):
            number = before + record.number
            count_game(record, number, luck, outcome.scores)
            if block.keep_hands:
                outcome.hands.add_league_game(
                    _without_messages(record) if block.private_faults else record, seeds, number
                )
        for file_agent in file_agents.values():
            file_agent.flush()
            file_agent.unload()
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
        player.remembers = agent.remembers
    elif place.retired:
        player.retire()
    return player


def _without_messages(record: Record) -> Record:
    return record._replace(faults=tuple(fault._replace(message=PRIVATE_FAULT) for fault in record.faults))
