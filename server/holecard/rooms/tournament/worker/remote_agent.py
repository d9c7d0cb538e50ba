"""A remote seat as the worker sees it: each decision goes through the server."""

from holecard.poker.agent import ProxyAgent
from holecard.poker.faults import Fault
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.moves import Move
from holecard.poker.seat import seed_of
from holecard.poker.wire import hand_to_wire, move_from_wire, view_to_wire
from holecard.rooms.tournament.worker import messages
from holecard.rooms.worker_process import Server


class RemoteAgent(ProxyAgent):
    def __init__(self, name: str, seat: int, server: Server) -> None:
        super().__init__(name)
        self.seat = seat
        self.server = server
        self.present = False

    def decide(self, view: View) -> Move:
        if not self.present:
            raise Fault("It was not connected, or had stopped answering.")
        self.server.send(messages.Ask(self.seat, view_to_wire(view, seed_of(self))))
        answer = self.server.receive()
        assert isinstance(answer, messages.Answer)
        self.present = answer.present
        return move_from_wire(answer.move)

    def remember(self, hand: Hand) -> None:
        self.tell("remember", {"hand": hand_to_wire(hand, seed_of(self))})

    def tell(self, event: str, payload: dict[str, object]) -> None:
        if self.present:
            self.server.send(messages.Tell(self.seat, event, payload))
