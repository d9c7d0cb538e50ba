"""Turns members' commands into play at a hold'em table."""

from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter

import msgspec

from holecard.errors import HolecardError, quoted
from holecard.poker.faults import Fault
from holecard.poker.game import View
from holecard.poker.wire import move_from_wire
from holecard.rooms.access.names import clean_name
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.remote import Attach
from holecard.rooms.holdem import books, commands, hints, players, waiting_list
from holecard.rooms.holdem.agents.services import MOST_TABLES_WITH_FILES, HoldemServices
from holecard.rooms.holdem.agents.turns import AgentTurns
from holecard.rooms.holdem.commands import Move
from holecard.rooms.holdem.hand.deck import proof
from holecard.rooms.holdem.hand.live import LiveHand
from holecard.rooms.holdem.nights import turnover
from holecard.rooms.holdem.options import describe_changes, read_changes, read_new_table
from holecard.rooms.holdem.saved import PERSON, Player, Saved
from holecard.rooms.holdem.stored_hands import find_hand
from holecard.rooms.holdem.view import table_view
from holecard.rooms.poker_rules import STAKES
from holecard.rooms.seats import giving
from holecard.rooms.seats.commands import Commit, GiveSeat, Leave, Reveal, TakeSeatBack
from holecard.rooms.table import Command, Reply, RoomApi, Table

_decode = msgspec.json.Decoder(Saved).decode


class HoldemTable(Table):
    commands = commands.COMMANDS
    host_passes_on = True
    reopens = True

    def __init__(self, room: RoomApi, services: HoldemServices) -> None:
        super().__init__(room)
        self.hand_ins: Sequence[FoundAgent] = ()
        """Students' agents that a new table's line-up may name."""
        self._services = services
        self._agents = AgentTurns(room, services)
        self._dealing = self._agents.dealing
        self._remote = self._agents.remote
        self._new = True

    @property
    def _saved(self) -> Saved:
        return self._dealing.saved

    def configure(self, options: dict[str, object]) -> None:
        if not self._new:
            self._change_options(options)
            return
        chosen, lineup = read_new_table(options)
        self._dealing.use(chosen)
        for seat, name in enumerate(lineup, start=self._saved.options.seats - len(lineup)):
            self._add_agent(name, seat)
        self._new = False

    def snapshot(self) -> Saved:
        # A table is not told of new names, and the ledger must keep the name of someone whom the room has forgotten.
        for player in self._saved.seating.seats:
            player.name = self.room.name(player.member) or player.name
        return self._saved

    def restore(self, snapshot: bytes) -> None:
        self._dealing.load(_decode(snapshot))
        self._new = False

    def view(self) -> object:
        return table_view(self.room, self._dealing, self._remote)

    def private_views(self) -> Mapping[str, object]:
        if (hand := self._dealing.hand) is None:
            return {}
        return {
            member: {"number": hand.setup.number, "seat": seat, "cards": [card.text for card in hand.holes[seat]]}
            for member, seat in hand.seats.items()
        }

    def summary(self) -> Mapping[str, object]:
        options = self._saved.options
        agents = sum(player.kind != PERSON for player in self._saved.seating.staying)
        return {"variant": options.played.name, "format": options.format, "seats": options.seats, "agents": agents}

    def players(self) -> Collection[str]:
        return [player.member for player in self._saved.seating.staying if player.kind == PERSON]

    def handle(self, member: str, command: Command) -> Reply:
        match command:
            case commands.MyHand():
                return self._my_hand(member, command.odds)
            case commands.Proof():
                return {"proof": self._proof(member, command.number)}
        reply = self._for_host(member, command) if command.host_only else self._for_anyone(member, command)
        self._plan()
        return reply

    def deadline(self) -> float | None:
        saved = self._saved
        return min(filter(None, (saved.deadline, saved.clock.due(saved.options), saved.seat_due)), default=None)

    def expire(self) -> None:
        self._dealing.expire()
        self._plan()

    def restart_timers(self) -> None:
        self._dealing.restart_timers()

    def invited(self, invitation: str) -> bool:
        return self._remote.invited(invitation)

    def presence(self, member: str) -> None:
        connected = self.room.connected(member)
        self._saved.seating.note_presence(member, connected, self.room.runtime.now())
        self._dealing.note_presence(member)
        if connected:
            turnover.note_arrival(self.room, self._dealing)
        giving.note_return(self.room, self._saved.seating, member)
        if member in self._remote.members():
            self.room.after_store(self._remote.review)
        self._plan()

    def moved(self, member: str) -> None:
        self._saved.deck.withdraw(member)

    def given_seats(self) -> Mapping[str, str]:
        return self._saved.seating.given

    def remove(self, member: str) -> None:
        if member in self.players():
            self._dealing.unseat(self._saved.seating.of(member))
        self._remote.withdraw(member)
        waiting_list.withdraw(self._saved, member)
        self._plan()

    def close(self) -> None:
        self._saved.paused, self._saved.requests, self._saved.seat_due = True, [], None
        self._saved.clock.run_from(None)
        self._saved.night.ended = self._saved.begun
        self._dealing.cancel_hand("the room is closed")

    def release(self) -> None:
        self._agents.release()

    def _plan(self) -> None:
        """A newcomer is seated before a deal, and a deal can use up someone's time to sit out, and so free a seat."""
        waiting_list.serve(self.room, self._dealing)
        self._dealing.plan()
        if self._saved.requests:
            waiting_list.serve(self.room, self._dealing)
            self._dealing.plan()

    def _for_anyone(self, member: str, command: Command) -> Reply:
        dealing, seating, now = self._dealing, self._saved.seating, self.room.runtime.now()
        match command:
            case Move() if member in self._remote.members():
                self._agents.take_remote_move(member, command)
            case Move():
                self._move(seating.of(member), command)
            case commands.Sit():
                if member in self._remote.members():
                    raise HolecardError("already_seated", "This connection plays for a remote agent.")
                return waiting_list.ask_to_sit(self.room, dealing, member, command)
            case Leave() if member not in seating.members() and waiting_list.withdraw(self._saved, member):
                pass
            case Leave():
                dealing.unseat(seating.of(member))
                self.room.log("stood_up", member=member)
            case TakeSeatBack():
                giving.take_seat_back(self.room, seating, member)
            case commands.SitOut():
                players.sit_out(seating.of(member), command.out, now)
            case commands.Rebuy():
                return waiting_list.ask_to_rebuy(self.room, dealing, seating.of(member), command.chips)
            case commands.Show():
                self._show(member)
            case Commit():
                self._saved.deck.commit(seating.of(member).member, command.deck, command.hash)
            case Reveal():
                self._saved.deck.reveal(member, command.deck, command.value)
            case Attach():
                if seating.find(member):
                    raise HolecardError("already_seated", "An agent needs a connection of its own, with no seat.")
                return self._remote.attach(member, command.invitation)
        return None

    def _for_host(self, host: str, command: Command) -> Reply:
        saved = self._saved
        match command:
            case commands.Deal():
                self._dealing.deal_now()
            case commands.Pause() if not saved.paused:
                saved.paused = True
                when = " after this hand" if self._dealing.playing or saved.revealing else ""
                self.room.announce("paused", f"The host pauses the game{when}.")
            case commands.Resume() if saved.paused:
                saved.paused = False
                self.room.announce("resumed", "The game goes on.")
            case commands.Rematch():
                turnover.rematch(self.room, self._dealing)
            case commands.NewNight():
                turnover.new_night(self.room, self._dealing, host, command.options)
            case commands.SamePlayer():
                turnover.same_player(self.room, saved, command)
            case commands.CloseEntries():
                if not saved.competing:
                    raise HolecardError("wrong_phase", "Late entry is for a tournament that has begun.")
                self._dealing.close_entries()
            case commands.Approve():
                waiting_list.answer(self.room, saved, command.member, agreed=not isinstance(command, commands.Decline))
            case commands.Correct():
                self.room.announce("corrected", books.correct(self._dealing, command).in_words())
            case GiveSeat():
                giving.give_seat(self.room, saved.seating, host, command, self._remote.members())
            case commands.AddAgent():
                return {"seat": self._add_agent(command.agent, command.seat).number}
            case commands.RemoveAgent():
                player = self._agent_at(command.seat)
                if player is None:
                    raise HolecardError("bad_seat", f"No agent sits in seat {quoted(command.seat)}.")
                self._dealing.unseat(player)
                self._agents.agent_left(player)
            case commands.Invite():
                player = self._agent_at(command.seat)
                if player is None or player.remote is None:
                    player = players.add_remote(saved, clean_name(command.name or "Remote agent"), command.seat)
                    self._dealing.enter(player)
                return {**(self._remote.invite(player.number) or {}), "seat": player.number}
        return None

    def _change_options(self, options: dict[str, object]) -> None:
        saved, old = self._saved, self._saved.options
        new = read_changes(old, options, begun=saved.begun)
        if new == old:
            return
        if self._dealing.playing:
            raise HolecardError("round_in_play", "The options can change only between hands. Pause the game first.")
        if new.late_levels > old.late_levels and not saved.takes_entries:
            raise HolecardError("wrong_phase", "'late_levels' cannot be raised once entry has closed.")
        saved.require_seats(new.seats)
        self._dealing.use(new)
        if any(getattr(new, name) != getattr(old, name) for name in STAKES):
            saved.first_level = saved.number + 1
        stacks = attrgetter("chips", "buy_in_range", "format")
        if restacked := not saved.begun and stacks(new) != stacks(old):
            saved.restack()
        for player in saved.everyone:
            if player.kind == PERSON and new.bank_seconds != old.bank_seconds:
                player.bank = new.bank_seconds
        chips = f"Everyone has {new.buy_in():,} chips." if restacked else "Nobody's chips change."
        self.room.announce("rules_changed", f"The host changed the options: {describe_changes(old, new)}. {chips}")
        self._plan()

    def _add_agent(self, name: str, seat: int | None) -> Player:
        found = self._services.poker.agent_list.find(name, self.hand_ins)
        if found.file and not self._services.has_room_for_files(self.room.code):
            message = f"{MOST_TABLES_WITH_FILES} tables are running agent files, which is the limit. Try again later."
            raise HolecardError("server_full", message)
        player = players.add_agent(self._saved, found, seat)
        self._dealing.enter(player)
        return player

    def _agent_at(self, seat: int | None) -> Player | None:
        return next((one for one in self._saved.seating.staying if one.number == seat and one.kind != PERSON), None)

    def _move(self, player: Player, command: Move) -> None:
        hand, active = self._dealing.hand, self._dealing.active
        view = hand.game.view() if hand and active is player else None
        if hand and command.turn != hand.turn:
            raise HolecardError("stale", f"That turn has passed. {_limits(view) if view else ''}".strip())
        if active is None:
            raise HolecardError("not_playing", "Nobody is to act just now.")
        if view is None:
            raise HolecardError("not_your_turn", f"It is {active.name}'s turn.")
        try:
            self._dealing.play(move_from_wire({"move": command.move, "to": command.to}))
        except Fault:
            cause = f"'move' must be stay, fold or raise, not {quoted(command.move)}."
            raise HolecardError("illegal_move", f"{cause} {_limits(view)}") from None
        except HolecardError:
            raise HolecardError("illegal_move", f"You cannot raise to {quoted(command.to)}. {_limits(view)}") from None

    def _own_hand(self, member: str) -> tuple[LiveHand, int]:
        hand = self._dealing.hand
        if hand is None or member not in hand.seats:
            raise HolecardError("not_playing", "You have no cards.")
        return hand, hand.seats[member]

    def _show(self, member: str) -> None:
        hand, seat = self._own_hand(member)
        if self._dealing.playing:
            raise HolecardError("round_in_play", "You can show your cards when this hand has ended.")
        if seat not in hand.shown:
            self._dealing.show(seat)

    def _my_hand(self, member: str, with_odds: bool) -> Reply:
        hand, seat = self._own_hand(member)
        if not with_odds:
            return hints.own_hand(hand, seat)
        hints.require_hints(self._saved.options)
        return hints.own_hand(hand, seat) | hints.odds(self._services, hand, seat)

    def _proof(self, member: str, number: int) -> dict[str, object]:
        hand = self._dealing.hand
        if hand is None or hand.setup.number != number:
            return find_hand(self.room.history, number).proof_for(member)
        seats = [*hand.shown, hand.seats[member]] if member in hand.seats else hand.shown
        return proof(hand.saved.deck, hand.setup, seats, len(hand.moment.board))


def _limits(view: View) -> str:
    stay = f"call {view.to_call:,}" if view.to_call else "check"
    if view.can_raise and view.min_raise == view.max_raise:
        return f"You can fold, {stay}, or raise to {view.min_raise}."
    if view.can_raise:
        return f"You can fold, {stay}, or raise to a whole number from {view.min_raise} to {view.max_raise}."
    return f"You can fold or {stay}, but not raise."
