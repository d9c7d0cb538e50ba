"""The process in which agents decide and equity is worked out, so that the event loop does neither."""

from contextlib import ExitStack, suppress
from typing import Any

from holecard.cards import parse_cards
from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent, ProxyAgent, remembers
from holecard.poker.agents import built_in
from holecard.poker.engine.legality import legal_move
from holecard.poker.odds import equity
from holecard.poker.seat import ask, seed_after, tell
from holecard.poker.variants import read_variant
from holecard.poker.wire import move_to_wire, view_from_wire
from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.agents.file_agents import Unloadable, seat_files
from holecard.rooms.holdem.agents import messages
from holecard.rooms.holdem.hand.deck import agent_seed
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.worker_process import Handler, Message, Server, serve

Json = dict[str, Any]

_RETIRED = "It failed too often, and was retired."


class _Agents:
    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._files: dict[str, PokerAgent] = {}
        self._built_in: dict[str, dict[str, PokerAgent]] = {}
        """By table, and then by id."""

    def handle(self, request: messages.Request) -> Message:
        return self._decide(request) if isinstance(request, messages.Decide) else self._seat_files(request)

    def _seat_files(self, request: messages.SeatFiles) -> messages.Seated:
        wanted = dict(enumerate(request.files.values()))
        try:
            seated = seat_files(request.folder, wanted, self._cleanup).agents
        except HolecardError:
            # One missing file must not stop the others.
            seated = {number: self._seat_alone(request, *file) for number, file in wanted.items()}
        self._files = {member: seated[number] for number, member in enumerate(request.files)}
        return messages.Seated()

    def _seat_alone(self, request: messages.SeatFiles, name: str, file: str) -> PokerAgent:
        try:
            return seat_files(request.folder, {0: (name, file)}, self._cleanup).agents[0]
        except HolecardError as error:
            return Unloadable(name, error.message, error.message)

    def _decide(self, request: messages.Decide) -> messages.Decision:
        for table in request.forget:
            self._built_in.pop(table, None)
        agents = self._files or self._built_in.setdefault(request.table, {})
        if request.member not in agents:
            agents[request.member] = built_in(request.agent)()
        agent = agents[request.member]
        if isinstance(agent, Unloadable):
            return messages.Decision(None, agent.public_reason)
        for body in request.hands if remembers(agent) else ():
            _tell(agent, request.member, FinishedHand.read(bytes(body)))
        move = _ask(agent, request.view)
        return messages.Decision(move, _RETIRED if _is_retired(agent) else None)


def advise(folder: AgentFolder, name: str, file: str | None, views: list[Json]) -> list[Json | None]:
    """What a new agent would do with each of these views."""
    with ExitStack() as cleanup:
        agent = seat_files(folder, {0: (name, file)}, cleanup).agents[0] if file else built_in(name)()
        return [_ask(agent, view) for view in views]


def find_equity(cards: str, board: str, opponents: int, variant: str | Json) -> float:
    return equity(parse_cards(cards), parse_cards(board), opponents, variant=read_variant(variant))


def _is_retired(agent: PokerAgent) -> bool:
    return isinstance(agent, ProxyAgent) and agent.retired


def _tell(agent: PokerAgent, member: str, finished: FinishedHand) -> None:
    if member in finished.seats and not _is_retired(agent):
        hand = finished.hand_for(member)
        with suppress(Exception):
            tell(agent, hand, seed_after(agent_seed(finished.deck, hand.seat)))


def _ask(agent: PokerAgent, data: Json) -> Json | None:
    if _is_retired(agent):
        return None
    view = view_from_wire(data)
    try:
        return move_to_wire(legal_move(ask(agent, view, data["seed"]), data["min_raise"], data["max_raise"], view))
    except Exception:
        return None


def make_handler(_: Server, cleanup: ExitStack) -> Handler:
    return _Agents(cleanup).handle


if __name__ == "__main__":
    serve(messages.Request, make_handler)
