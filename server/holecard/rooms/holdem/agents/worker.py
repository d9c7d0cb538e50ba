"""The process in which agents decide and equity is worked out, so that the event loop does neither."""

from contextlib import ExitStack, suppress
from typing import Any

from msgspec import Raw, Struct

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
from holecard.rooms.holdem.hand.deck import agent_seed
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.worker_calls import Call, methods_of
from holecard.rooms.worker_process import Handler, Server, serve

Json = dict[str, Any]
Files = dict[str, tuple[str, str]]
"""By id, the name and the file of each agent."""

_RETIRED = "It failed too often, and was retired."


class Decision(Struct):
    move: Json | None
    """None for a fault. Its message stays in the worker, because it could quote the agent's cards."""
    error: str | None = None
    """Why the agent cannot go on."""


class Agents:
    """One table's agent files, or else the built-in agents of all tables."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._files: dict[str, PokerAgent] = {}
        self._built_in: dict[str, dict[str, PokerAgent]] = {}
        """By table, and then by id."""

    def seat(self, folder: AgentFolder, files: Files) -> None:
        try:
            seated = seat_files(folder, dict(enumerate(files.values())), self._cleanup).agents
            self._files = {member: seated[number] for number, member in enumerate(files)}
        except HolecardError:
            # One missing file must not stop the others.
            self._files = {member: self._seat_alone(folder, *file) for member, file in files.items()}

    def decide(self, table: str, member: str, name: str, untold: list[Raw], view: Json, forget: list[str]) -> Decision:
        """`untold` are stored hands. `forget` are tables whose agents are no longer needed."""
        for gone in forget:
            self._built_in.pop(gone, None)
        agents = self._files or self._built_in.setdefault(table, {})
        if member not in agents:
            agents[member] = built_in(name)()
        agent = agents[member]
        if isinstance(agent, Unloadable):
            return Decision(None, agent.public_reason)
        for body in untold if remembers(agent) else ():
            _tell(agent, member, FinishedHand.read(bytes(body)))
        move = _ask(agent, view)
        return Decision(move, _RETIRED if _is_retired(agent) else None)

    def _seat_alone(self, folder: AgentFolder, name: str, file: str) -> PokerAgent:
        try:
            return seat_files(folder, {0: (name, file)}, self._cleanup).agents[0]
        except HolecardError as error:
            return Unloadable(name, error.message, error.message)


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
    return methods_of(Agents(cleanup))


if __name__ == "__main__":
    serve(Call, make_handler)
