"""Seats agents from the operator's folder or a class, inside a worker process. Each gets a process of its own."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import Rejected
from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent, ProxyAgent
from holecard.poker.faults import PRIVATE_FAULT, Fault
from holecard.poker.game import View
from holecard.poker.moves import Move
from holecard.poker.tournament.standings import IN_PROCESS
from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.agents.hand_ins import is_hand_in, require_sandbox
from holecard.sandbox.lineup import seated
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.file_agent import FileAgent


class Unloadable(ProxyAgent):
    """Takes the seat of a file that does not load. Its first decision is a fault that gives the reason."""

    retired = True

    def __init__(self, name: str, reason: str, public_reason: str = "Its file does not load.") -> None:
        super().__init__(name)
        self.reason, self.public_reason = reason, public_reason

    def decide(self, view: View) -> Move:
        raise Fault(self.reason)


class FileAgents(NamedTuple):
    agents: dict[int, PokerAgent]
    logs: dict[int, AgentLog]
    """Both go by seat. A log grows as its agent plays."""
    isolation: str


def seat_files(folder: AgentFolder, wanted: Mapping[int, tuple[str, str]], cleanup: ExitStack) -> FileAgents:
    """`wanted` has, by seat, the name and the file from `AgentList.find`. The processes end with `cleanup`.

    Raises `agent_missing` if a file has gone.
    """
    if not wanted:
        return FileAgents({}, {}, IN_PROCESS)
    held, found = folder.by_address(), {}
    for seat, (name, file) in wanted.items():
        if not (is_hand_in(file) or file in held):
            raise HolecardError("agent_missing", f"The server's folder no longer has the agent {name}.")
        found[seat] = held.get(file) or _unpack(folder, name, file, cleanup)
    entries = {seat: one for seat, one in found.items() if isinstance(one, AgentFiles)}
    lineup = cleanup.enter_context(seated(entries.values(), hidden=map(Path, folder.hidden), strict=False))
    agents = dict(zip(entries, lineup.agents, strict=True))
    logs = dict(zip(entries, lineup.agent_logs, strict=True))
    for seat, one in found.items():
        name, file = wanted[seat]
        if isinstance(one, Rejected):
            logs[seat] = AgentLog(name, retired=f"It did not load: {one.reason}")
        if reason := logs[seat].retired:
            agents[seat] = Unloadable(name, PRIVATE_FAULT if is_hand_in(file) else reason)
        elif isinstance(agent := agents[seat], FileAgent):
            agent.private_faults = is_hand_in(file)
        # The master numbers equal names, as it did for the table that is on show.
        agents[seat].name = name
    return FileAgents(agents, logs, str(lineup.isolation) if entries else IN_PROCESS)


def _unpack(folder: AgentFolder, name: str, address: str, cleanup: ExitStack) -> AgentFiles | Rejected:
    require_sandbox()
    if address not in folder.hand_ins:
        raise HolecardError("agent_missing", f"The class that {name} came from has been deleted.")
    scratch = cleanup.enter_context(TemporaryDirectory(prefix="holecard-", ignore_cleanup_errors=True))
    try:
        return replace(folder.hand_ins[address].agent_files(Path(scratch) / "hand-in"), name=name)
    except HolecardError as error:
        return Rejected(name, error.message)
