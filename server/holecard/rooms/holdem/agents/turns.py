"""Asks the agent whose turn it is, and plays its answer. If none comes, the table's own timer ends the turn."""

import random
from contextlib import suppress
from functools import partial
from typing import Any

from holecard.errors import HolecardError
from holecard.poker.faults import Fault
from holecard.poker.seat import seed_after
from holecard.poker.wire import hand_to_wire, move_from_wire, view_to_wire
from holecard.rooms.agents.remote import RemoteAgents, RemoteSeat
from holecard.rooms.holdem.agents.services import HoldemServices
from holecard.rooms.holdem.agents.worker import Decision, Files
from holecard.rooms.holdem.commands import Move
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.hand.deck import agent_seed
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.holdem.saved import Player
from holecard.rooms.log import log_event
from holecard.rooms.store import StoreFailed
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_client import WorkerLost

_THINKING_SECONDS = (0.6, 1.4)
"""The pause is drawn before the agent sees its cards, so it tells nothing about them."""
_LEAST_REMOTE_SECONDS = 0.04
"""Keeps a remote agent's answers within the rate limit at any speed."""


class AgentTurns:
    def __init__(self, room: RoomApi, services: HoldemServices) -> None:
        self._room = room
        self._services = services
        self.dealing = Dealing(room, self._turn_started, self._hand_paid)
        self.remote = RemoteAgents(room, self._remote_seats)
        self._remote_turn = ""
        """The last that a remote agent was asked about."""
        self._released = False

    def take_remote_move(self, member: str, command: Move) -> None:
        """As part of the current change. A time-out needs a change of its own, which `_submit` makes."""
        self.remote.answer(member, command, lambda move, _: self._play(self._remote_turn, Decision(move)))

    def agent_left(self, player: Player) -> None:
        if player.remote:
            self.remote.removed([player.remote])
            player.remote.invitation = None
        if player.file and not self._files():
            self._room.after_store(partial(self._services.stop_files, self._room.code))

    def release(self) -> None:
        self._released = True
        self.remote.release()
        self.dealing.release()
        self._services.release(self._room.code)

    def _remote_seats(self) -> list[RemoteSeat]:
        return [player.remote for player in self.dealing.saved.seating.staying if player.remote]

    def _files(self) -> Files:
        seats = self.dealing.saved.seating.staying
        return {one.member: (one.agent, one.file) for one in seats if one.agent and one.file}

    def _is_open(self, turn: str) -> bool:
        hand = self.dealing.hand
        return not self._released and hand is not None and hand.turn == turn and not hand.game.done

    def _turn_started(self, turn: str) -> None:
        player = self.dealing.active
        pause = random.uniform(*_THINKING_SECONDS) / self.dealing.saved.options.speed
        if player and player.remote:
            pause = max(pause, _LEAST_REMOTE_SECONDS)
        self._room.after_store(partial(self._ask_later, pause, turn))

    def _ask_later(self, pause: float, turn: str) -> None:
        self._room.runtime.later(pause, partial(self._ask, turn))

    def _ask(self, turn: str) -> None:
        hand, player = self.dealing.hand, self.dealing.active
        if not (self._is_open(turn) and hand and player):
            return
        view = view_to_wire(hand.game.view(), agent_seed(hand.saved.deck, player.number))
        if player.remote is None:
            self._submit(turn, self._ask_worker(turn, player, view))
        elif player.remote.member == player.dealt_to:
            seconds, self._remote_turn = self.dealing.saved.options.decision_seconds, turn
            self.remote.ask(player.number, view, seconds, lambda move, _: self._submit(turn, Decision(move)))
        else:
            self._submit(turn, Decision({"fault": "It took the seat in mid-hand, and plays from the next."}))

    def _ask_worker(self, turn: str, player: Player, view: dict[str, Any]) -> Decision:
        services, code = self._services, self._room.code
        try:
            process = services.process_for(code, self._files()) if player.file else services.built_in
            return process.decide(self._room, player, view, partial(self._is_open, turn))
        except (WorkerLost, StoreFailed) as error:
            log_event("agent_not_asked", room=code, seat=player.number, reason=str(error))
            return Decision(None)

    def _submit(self, turn: str, decision: Decision) -> None:
        def play() -> None:
            self._play(turn, decision)
            self.dealing.plan()

        # If it cannot be stored, the room restarts its timers, and the agent is asked again.
        if self._is_open(turn):
            with suppress(HolecardError):
                self._room.change(play)

    def _play(self, turn: str, decision: Decision) -> None:
        hand, player = self.dealing.hand, self.dealing.active
        if not (self._is_open(turn) and hand and player):
            return
        if decision.error:
            player.error = decision.error
            self._room.announce("agent_failed", f"{player.name} cannot play. {decision.error}")
        try:
            self.dealing.play(None if decision.move is None else move_from_wire(decision.move))
        except (Fault, HolecardError) as fault:
            payload = {"game": hand.setup.number, "round": hand.game.view().round, "message": str(fault)}
            self._room.after_store(partial(self.remote.tell, player.number, "fault", payload))
            self.dealing.play(None)

    def _hand_paid(self, finished: FinishedHand) -> None:
        self._room.after_store(self.remote.cancel)
        for player in self.dealing.saved.seating.seats:
            if player.remote and player.member in finished.seats and player.dealt_to:
                seed = seed_after(agent_seed(finished.deck, player.number))
                payload = {"hand": hand_to_wire(finished.hand_for(player.member), seed)}
                if player.remote.member == player.dealt_to:
                    self._room.after_store(partial(self._room.send, player.dealt_to, "remember", payload))
