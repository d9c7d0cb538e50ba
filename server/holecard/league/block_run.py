"""Plays a block on this machine, with fresh processes for each pass."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.block import Block, play_games
from holecard.league.choices import Choices, count_choices
from holecard.league.equities import share_equities
from holecard.league.score import Score
from holecard.poker.engine.record import Record
from holecard.poker.faults import PRIVATE_FAULT
from holecard.poker.reports.hand_files import HandText
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import Launcher
from holecard.sandbox.runner.subprocess_agent import SubprocessAgent
from holecard.sandbox.runner.time_bank import TimeBank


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
    choices: defaultdict[str, Choices] = field(default_factory=lambda: defaultdict(Choices))


def play_block(block: Block, launcher: Launcher) -> Outcome:
    outcome = Outcome(launcher.run_options.isolation, {one.name: Score() for one in block.seated})
    in_files = [(one, one.agent) for one in block.seated if isinstance(one.agent, AgentFiles) and not one.retired]
    launcher.expect(files for _, files in in_files)
    file_agents = {
        one.name: launcher.file_agent(files, one.bank and replace(one.bank), pipelined=True, seats=len(in_files))
        for one, files in in_files
    }
    share_equities(block, file_agents.values())
    load_file = launcher.load_for_a_pass if block.rotations > 1 else FileAgent.load

    def load(file_agent: FileAgent) -> None:
        if reason := load_file(file_agent):
            outcome.unloadable[file_agent.entry.name] = reason

    for number, record, seeds in play_games(block, file_agents, outcome.scores, load):
        if block.keep_choices:
            count_choices(record, outcome.choices)
        if block.keep_hands:
            outcome.hands.add_league_game(_without_messages(record) if block.private_faults else record, seeds, number)
    for name, score in outcome.scores.items():
        score.met.update({other: score.counts["games"] for other in outcome.scores if other != name})
    for name, file_agent in file_agents.items():
        outcome.agent_logs[name] = file_agent.agent_log
        if isinstance(file_agent, SubprocessAgent):
            outcome.banks[name] = file_agent.bank
            outcome.turn_seconds[name] = file_agent.seconds / max(file_agent.turns, 1)
            outcome.load_seconds[name] = file_agent.load_seconds
    return outcome


def _without_messages(record: Record) -> Record:
    return record._replace(faults=tuple(fault._replace(message=PRIVATE_FAULT) for fault in record.faults))
