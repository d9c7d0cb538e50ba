"""Turns members' commands into play at a Blackjack table."""

from collections.abc import Collection, Mapping

import msgspec
from msgspec import Raw

from holecard.blackjack.coach import situation
from holecard.blackjack.game import Blackjack
from holecard.blackjack.rules import SEATS, TENTHS
from holecard.errors import HolecardError
from holecard.rooms.blackjack import announcements, coaching
from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.blackjack.commands import (
    COMMANDS,
    NAMES,
    Advice,
    Bet,
    Coach,
    Deal,
    Insure,
    Move,
    Ready,
    Rebuy,
    Withdraw,
)
from holecard.rooms.blackjack.options import TableOptions
from holecard.rooms.blackjack.plain_moves import PlainMoves
from holecard.rooms.blackjack.reviews import Reviewer
from holecard.rooms.blackjack.rounds import READY_SECONDS, Rounds, SavedTable
from holecard.rooms.blackjack.seats import BlackjackSeat, Tally
from holecard.rooms.blackjack.view import TableView, add_shoe, dealer_view, seat_view
from holecard.rooms.options import read_options
from holecard.rooms.seats import giving
from holecard.rooms.seats.commands import Commit, GiveSeat, Leave, Reveal, Sit, TakeSeatBack
from holecard.rooms.table import Command, Reply, RoomApi, Table


class BlackjackTable(Table):
    commands = COMMANDS
    host_passes_on = True

    def __init__(self, room: RoomApi, coach_client: CoachClient) -> None:
        super().__init__(room)
        self._coach_client = coach_client
        self._reviewer = Reviewer(room, coach_client, lambda: self._rounds)
        self._load(SavedTable())

    def _load(self, saved: SavedTable) -> None:
        self._rounds = Rounds(self.room, saved)
        self._options_view = Raw(msgspec.json.encode(saved.options))
        self._last_view: TableView | None = None
        self._plain_moves: PlainMoves | None = None

    def restore(self, snapshot: bytes) -> None:
        self._load(msgspec.json.decode(snapshot, type=SavedTable))

    def snapshot(self) -> SavedTable:
        return self._rounds.save()

    def configure(self, options: dict[str, object]) -> None:
        rounds, old = self._rounds, self._rounds.options
        new: TableOptions = read_options(old, options)
        if new == old:
            return
        if rounds.live or rounds.shuffle.next.sealed:
            raise HolecardError("round_in_play", "The game's options can change only between rounds.")
        seats = rounds.seating.seats
        bets, ready = any(seat.bet for seat in seats), any(seat.ready for seat in seats)
        if text := announcements.options_changed(old, new, bets=bets, ready=ready):
            self.room.announce("rules_changed", text)
        if new.clears_table(old):
            rounds.clear()
        if (new.rules, new.shoe_decks) != (old.rules, old.shoe_decks):
            rounds.retire_deck()
            rounds.shuffle.change_next().decks = new.shoe_decks
        if new.resets_chips(old):
            for seat in seats + rounds.seating.former:
                seat.chips, seat.rebuys = new.chips * TENTHS, 0
        self._load(msgspec.structs.replace(rounds.save(), options=new))

    def view(self) -> TableView:
        rounds = self._rounds
        game, casino = rounds.game, rounds.rules.casino
        awaiting_review = rounds.decisions if rounds.options.coach else None
        view = TableView(
            rounds.rules.rules,
            game.phase if game else "waiting",
            rounds.round,
            rounds.turn,
            game.active if game else None,
            rounds.deadline,
            dealer_view(game),
            [seat_view(self.room, seat, game, casino, awaiting_review) for seat in rounds.seating.seats],
            self._options_view,
            rounds.shuffle.view(),
        )
        if casino:
            add_shoe(view, game, rounds.shoe if rounds.shuffle.current else None, rounds.rules)
        return view

    def lasting_view(self) -> TableView:
        self._last_view, self._plain_moves = self.view(), None
        return self._last_view

    def summary(self) -> Mapping[str, object]:
        return {"rules": self._rounds.rules.rules, "seats": SEATS}

    def players(self) -> Collection[str]:
        return self._rounds.seating.members()

    def handle(self, member: str, command: Command) -> Reply:
        rounds = self._rounds
        match command:
            case Move():
                if self._move(rounds.seating.of(member), command):
                    return None
            case Ready() | Bet():
                self._get_ready(rounds.seating.of(member), command)
            case Withdraw():
                self._withdraw(rounds.seating.of(member))
            case Sit():
                self._sit(member, command.seat)
            case Leave():
                rounds.unseat(rounds.seating.of(member))
                self.room.log("stood_up", member=member)
            case GiveSeat():
                giving.give_seat(self.room, rounds.seating, member, command)
                rounds.pass_seats()
            case TakeSeatBack():
                giving.take_seat_back(self.room, rounds.seating, member)
                rounds.pass_seats()
            case Deal():
                self._deal(member)
            case Rebuy():
                self._rebuy(rounds.seating.of(member))
            case Commit():
                rounds.shuffle.change_next().commit(rounds.seating.of(member).member, command.deck, command.hash)
            case Reveal():
                rounds.shuffle.next.reveal(member, command.deck, command.value)
                rounds.consider_starting()
            case Coach():
                self._require_coach()
                rounds.seating.of(member).coached = command.on
            case Advice():
                self._require_coach()
                seat = rounds.seating.of(member)
                question = situation(self._answering(seat, command.turn), seat.number)
                return {"advice": self._coach_client.advice(question)}
        self._reviewer.schedule()
        return None

    def deadline(self) -> float | None:
        rounds = self._rounds
        due, freed = rounds.deadline, rounds.seating.idle_deadline(rounds.options.turn_seconds)
        return due if freed is None else min(due or freed, freed)

    def expire(self) -> None:
        rounds, now = self._rounds, self.room.runtime.now()
        if rounds.deadline is not None and rounds.deadline <= now:
            rounds.time_out()
        for seat in rounds.seating.idle(now, rounds.options.turn_seconds):
            rounds.free_seat(seat)
        self._reviewer.schedule()

    def presence(self, member: str) -> None:
        connected = self.room.connected(member)
        seat = self._rounds.seating.note_presence(member, connected, self.room.runtime.now())
        giving.note_return(self.room, self._rounds.seating, member)
        # An arrival starts nothing: after a restart, the first one back would leave the others behind.
        if seat and not connected:
            self._rounds.consider_starting()

    def moved(self, member: str) -> None:
        self._rounds.shuffle.change_next().withdraw(member)

    def given_seats(self) -> Mapping[str, str]:
        return self._rounds.seating.given

    def remove(self, member: str) -> None:
        if member in self.players():
            self._rounds.unseat(self._rounds.seating.of(member))
            self._reviewer.schedule()

    def opened(self) -> None:
        self._reviewer.schedule()

    def release(self) -> None:
        del self._reviewer

    def restart_timers(self) -> None:
        rounds, now = self._rounds, self.room.runtime.now()
        if rounds.deadline is not None:
            rounds.deadline = now + max(READY_SECONDS, rounds.options.turn_seconds if rounds.live else 0)
        rounds.seating.restart_timers(now, self.room.connected)

    def close(self) -> None:
        rounds = self._rounds
        if game := rounds.live:
            for player in game.players:
                game.stand_all(player.seat)
            rounds.next_turn()
        rounds.retire_deck()
        rounds.deadline = None
        for seat in rounds.seating.seats:
            seat.ready, seat.bet, seat.sitting_out_since = False, 0, None

    def _sit(self, member: str, wanted: int | None) -> None:
        rounds, seating = self._rounds, self._rounds.seating
        if seating.reclaim(member, self.room.name(member)):
            return
        abandoned = [] if rounds.live else seating.abandoned(self.room.runtime.now(), rounds.options.turn_seconds)
        number = seating.choose(wanted, SEATS, abandoned)
        for old in abandoned:
            if old.number == number:
                rounds.free_seat(old)
        seat = BlackjackSeat(number=number, member=member, tally=Tally(), chips=rounds.rules.chips * TENTHS)
        if earlier := seating.add(seat):
            seat.carry_over(earlier)
        self.room.log("sat", member=member, seat=number)

    def _get_ready(self, seat: BlackjackSeat, command: Ready | Bet) -> None:
        rules = self._between_rounds().rules
        if isinstance(command, Bet):
            if not rules.casino:
                raise HolecardError("illegal_move", "There are no bets under classic rules. Say 'ready'.")
            rules.check_bet(command.amount * TENTHS, seat.chips)
            seat.bet = command.amount * TENTHS
        elif rules.casino:
            raise HolecardError("illegal_move", "Under casino rules, you join a round by placing a bet.")
        seat.ready = True
        seat.come_back()
        self._rounds.consider_starting()

    def _withdraw(self, seat: BlackjackSeat) -> None:
        rounds = self._between_rounds()
        seat.ready, seat.bet = False, 0
        rounds.consider_starting()

    def _deal(self, host: str) -> None:
        rounds = self._between_rounds()
        seats = rounds.seating.seats
        if rounds.rules.casino:
            dealt_in = [seat for seat in seats if seat.ready]
        else:
            dealt_in = [seat for seat in seats if seat.ready or seat.member == host or self._is_playing(seat)]
        if not dealt_in:
            reason = "Nobody has bet yet." if rounds.rules.casino and seats else "Nobody is seated and playing."
            raise HolecardError("no_players", reason)
        for seat in dealt_in:
            seat.ready = True
            seat.come_back()
        rounds.consider_starting(now=True)

    def _is_playing(self, seat: BlackjackSeat) -> bool:
        return not seat.sitting_out and self.room.connected(seat.member)

    def _rebuy(self, seat: BlackjackSeat) -> None:
        rules = self._between_rounds().rules
        if not rules.casino or seat.chips >= rules.min_bet * TENTHS:
            raise HolecardError("illegal_move", "A rebuy is for a player who cannot meet the minimum bet.")
        seat.chips += rules.chips * TENTHS
        seat.rebuys += 1

    def _move(self, seat: BlackjackSeat, command: Move) -> bool:
        """Returns whether it was a plain move."""
        rounds = self._rounds
        game, move = self._answering(seat, command.turn), NAMES[type(command)]
        decision = None
        if seat.coached and rounds.options.coach and move in game.moves(seat.number):
            declined = isinstance(command, Insure) and not command.take
            decision = coaching.note_decision(game, seat, rounds.round, "decline" if declined else move)
        if isinstance(command, Insure):
            game.insure(seat.number, command.take)
        else:
            game.play(seat.number, move)
        seat.take_turn()
        if decision:
            rounds.decisions.append(decision)
        else:
            seat.skip_review()
        if game.phase != "insurance":
            rounds.next_turn()
        if game.phase != "playing" or move == "insure" or self._last_view is None:
            return False
        self._plain_moves = self._plain_moves or PlainMoves(self.room, rounds, self._last_view)
        self.room.note_plain_move(self._plain_moves.after(seat, game))
        return True

    def _answering(self, seat: BlackjackSeat, turn: str) -> Blackjack:
        if turn != self._rounds.turn:
            raise HolecardError("stale", "That turn has passed.")
        game = self._rounds.live
        if game is None:
            raise HolecardError("not_playing", "No round is being played.")
        return game

    def _between_rounds(self) -> Rounds:
        if self._rounds.live:
            raise HolecardError("round_in_play", "Wait for this round to end.")
        return self._rounds

    def _require_coach(self) -> None:
        if not self._rounds.options.coach:
            raise HolecardError("coach_off", "The host has turned the coach off.")
