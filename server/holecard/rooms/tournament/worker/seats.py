"""Who takes the seats, in a worker, of the agents that are not built in."""

from contextlib import ExitStack
from pathlib import Path

from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent, ProxyAgent
from holecard.poker.faults import Fault
from holecard.poker.hand import Hand
from holecard.poker.moves import Move
from holecard.poker.tournament.standings import IN_PROCESS
from holecard.poker.view import View
from holecard.poker.wire import hand_to_wire, move_from_wire, view_to_wire
from holecard.rooms.tournament.agent_list import read_folder
from holecard.rooms.tournament.worker import messages
from holecard.rooms.tournament.worker.pipes import ServerPipes


class Remote(ProxyAgent):
    def __init__(self, name: str, seat: int, line: ServerPipes) -> None:
        super().__init__(name)
        self.seat = seat
        self.line = line
        self.present = False

    def decide(self, view: View) -> Move:
        if not self.present:
            raise Fault("It was not connected, or had stopped answering.")
        self.line.send(messages.Ask(self.seat, view_to_wire(view, self)))
        answer = self.line.receive()
        assert isinstance(answer, messages.Answer)
        self.present = answer.present
        return move_from_wire(answer.move)

    def remember(self, hand: Hand) -> None:
        if self.present:
            self.line.send(messages.Tell(self.seat, "remember", {"hand": hand_to_wire(hand, self)}))


class Unloadable(ProxyAgent):
    """Fails once, so that the report says why this seat only folds."""

    retired = True

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name)
        self.reason = reason

    def decide(self, view: View) -> Move:
        raise Fault(self.reason)


def seat_files(order: messages.Open, cleanup: ExitStack) -> tuple[dict[int, PokerAgent], str]:
    """The line-up's agent files by seat, each in a process of its own, and the isolation that they are under."""
    terms = order.terms
    if not terms.from_folder:
        return {}, IN_PROCESS
    from holecard.arena.lineup import seated

    entries = {entry.name: entry for entry in read_folder(Path(order.folder) if order.folder else None).entries}
    for name in terms.from_folder:
        if name not in entries:
            raise HolecardError("agent_missing", f"The server's folder no longer has the agent {name}.")
    wanted = {seat: entries[name] for seat, name in enumerate(terms.options.lineup) if name in terms.from_folder}
    hidden = [Path(order.data)] if order.data else []
    lineup = cleanup.enter_context(seated(wanted.values(), hidden=hidden, strict=False))
    agents = {}
    for (seat, entry), agent, agent_log in zip(wanted.items(), lineup.agents, lineup.agent_logs, strict=True):
        # The master numbers equal names, as it did for the table that is on show.
        agent.name = entry.name
        agents[seat] = Unloadable(entry.name, agent_log.retired) if agent_log.retired else agent
    return agents, str(lineup.isolation)
