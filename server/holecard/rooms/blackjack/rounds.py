"""The cycle of a table: players get ready, the deck is sealed, the round is played and then recorded."""

import msgspec
from msgspec import Struct, field

from holecard.blackjack.game import Blackjack
from holecard.blackjack.hand import VALUES
from holecard.blackjack.players import Player
from holecard.blackjack.saved import SavedRound, restore_round, save_round
from holecard.fairness import SavedShoe, Shoe
from holecard.rooms.blackjack import announcements
from holecard.rooms.blackjack.coaching import Decision
from holecard.rooms.blackjack.options import TableOptions
from holecard.rooms.blackjack.seats import BlackjackSeat
from holecard.rooms.blackjack.shuffle import Shuffle
from holecard.rooms.blackjack.view import dealer_view, seat_view
from holecard.rooms.seats import giving
from holecard.rooms.seats.seating import Seating
from holecard.rooms.table import RoomApi

READY_SECONDS = 10
_FORMER_PLAYERS_KEPT = 30


class SavedTable(Struct, gc=False):
    """A stored format: only add fields, with defaults."""

    options: TableOptions = field(default_factory=TableOptions)
    seating: Seating[BlackjackSeat] = field(default_factory=Seating)
    shuffle: Shuffle = field(default_factory=Shuffle)
    shoe: SavedShoe | None = None
    game: SavedRound | None = None
    round: int = 0
    step: int = 0
    deadline: float | None = None
    decisions: list[Decision] = field(default_factory=list)


class Rounds:
    def __init__(self, room: RoomApi, saved: SavedTable) -> None:
        self._room = room
        self.options = saved.options
        self.rules = saved.options.house_rules()
        self.seating = saved.seating
        self.shuffle = saved.shuffle
        self.shoe = Shoe.restore(saved.shoe) if saved.shoe else None
        self.game: Blackjack | None = None
        if saved.game and self.shoe is not None:
            self.game = restore_round(saved.game, self.shoe, self.rules)
        self.round = saved.round
        self.step = saved.step
        self.deadline = saved.deadline
        self.decisions = saved.decisions

    def save(self) -> SavedTable:
        return SavedTable(
            self.options,
            self.seating,
            self.shuffle,
            self.shoe.save() if self.shoe is not None else None,
            save_round(self.game) if self.game else None,
            self.round,
            self.step,
            self.deadline,
            self.decisions,
        )

    @property
    def turn(self) -> str:
        return f"{self.round}.{self.step}"

    @property
    def live(self) -> Blackjack | None:
        """The round in play, if there is one."""
        return self.game if self.game and self.game.phase != "done" else None

    def consider_starting(self, *, now: bool = False) -> None:
        """Between rounds, go as far towards the next as the players allow. `now` waits for nobody's bet."""
        if self.live:
            return
        connected, seats = self._room.connected, self.seating.seats
        if self.shuffle.next.sealed:
            if self.shuffle.next.complete(connected):
                self._open_deck()
        elif not any(seat.ready for seat in seats):
            self.deadline = None
        elif now:
            self._start()
        else:
            present = [seat.ready for seat in seats if not seat.sitting_out and connected(seat.member)]
            if present and all(present):
                self._start()
            elif self.deadline is None:
                self.deadline = self._room.runtime.now() + READY_SECONDS

    def time_out(self) -> None:
        game = self.live
        if game is None:
            if self.shuffle.next.sealed:
                self._open_deck()
            else:
                self._start()
            return
        if game.phase == "insurance":
            self._close_insurance(game)
        elif game.active is not None:
            self._stand_for(self.seating.at(game.active), game)
        self.next_turn()

    def next_turn(self) -> None:
        """Play has moved on: the old turn is stale, and the clock starts again."""
        self.step += 1
        if self.live:
            self.deadline = self._room.runtime.now() + self.options.turn_seconds
        elif self.game:
            self._finish(self.game)

    def unseat(self, seat: BlackjackSeat) -> None:
        self.shuffle.change_next().withdraw(seat.member)
        game = self.live
        if game is None or not seat.dealt_in:
            self._vacate(seat)
            self.consider_starting()
            return
        seat.left = True
        if any(not hand.finished for hand in game.player(seat.number).hands):
            seat.skip_review()
        before = (game.phase, game.active)
        game.stand_all(seat.number)
        if (game.phase, game.active) != before:
            self.next_turn()

    def free_seat(self, seat: BlackjackSeat) -> None:
        """Take the seat of someone who has sat out, or been away, for too long."""
        room = self._room
        text = announcements.seat_freed(room.label(seat.member), away=not room.connected(seat.member))
        room.announce("seat_freed", text, seat.member)
        room.log("seat_freed", member=seat.member)
        self.unseat(seat)

    def pass_seats(self) -> None:
        if self.seating.giving and not self.live:
            giving.pass_seats(self._room, self.seating, self.shuffle.change_next())

    def clear(self) -> None:
        """Between rounds, take the cards and the bets off the table."""
        self.game = self.deadline = None
        for seat in self.seating.seats:
            seat.clear_round()

    def retire_deck(self) -> None:
        if deck := self.shuffle.current:
            self._room.add_history("deck", deck.deck, msgspec.json.encode(deck.record(retired=True)))
            self.shuffle.retire()

    def _close_insurance(self, game: Blackjack) -> None:
        silent = [seat for seat in self.seating.seats if seat.dealt_in and game.moves(seat.number)]
        for seat in silent:
            seat.skip_review()
        names = [self._room.label(seat.member) for seat in silent]
        self._room.announce("timed_out", announcements.insurance_ran_out(names))
        game.close_insurance()

    def _stand_for(self, seat: BlackjackSeat, game: Blackjack) -> None:
        room = self._room
        seat.miss_turn(room.runtime.now())
        seat.skip_review()
        seat.timed_out = True
        room.log("timed_out", member=seat.member)
        text = announcements.turn_ran_out(room.label(seat.member), sits_out=seat.sitting_out)
        room.announce("timed_out", text, seat.member)
        game.stand_all(seat.number)

    def _miss_round(self, seat: BlackjackSeat) -> None:
        if not seat.sitting_out:
            seat.miss_round(self._room.runtime.now())
            if seat.sitting_out:
                text = announcements.missed_rounds(self._room.label(seat.member))
                self._room.announce("sitting_out", text, seat.member)

    def _vacate(self, seat: BlackjackSeat) -> None:
        self.seating.vacate(seat)
        del self.seating.former[:-_FORMER_PLAYERS_KEPT]

    def _start(self) -> None:
        if self.shuffle.current:
            self._deal()
        else:
            self.deadline = self.shuffle.change_next().seal(self._room.runtime.now())
            self.consider_starting()

    def _open_deck(self) -> None:
        self.shoe = self.shuffle.open()
        self.deadline = None
        if any(seat.ready for seat in self.seating.seats):
            self._deal()

    def _deal(self) -> None:
        players = []
        for seat in self.seating.seats:
            ready, bet = seat.ready, seat.bet
            seat.clear_round()
            seat.dealt_in = ready
            if ready:
                players.append(Player(self._room.name(seat.member) or "", seat.number, seat.chips, bet))
            else:
                self._miss_round(seat)
        self.game = Blackjack(players, self.shoe, self.rules)
        if self.rules.casino and VALUES[self.game.dealer.hands[0].names[0]] == 1:
            for player in players:
                self.seating.at(player.seat).cannot_insure = not player.weighing_insurance
        self.round += 1
        self.step = 0
        self.next_turn()

    def _finish(self, game: Blackjack) -> None:
        self.deadline = None
        played = [seat for seat in self.seating.seats if seat.dealt_in]
        for seat, player in zip(played, game.players, strict=True):
            seat.chips = player.chips
            for hand in player.hands:
                seat.tally = seat.tally.after(hand.result)
        self._record(game, played)
        for seat in played:
            if seat.left:
                self._vacate(seat)
        self.pass_seats()

    def _record(self, game: Blackjack, played: list[BlackjackSeat]) -> None:
        room, deck = self._room, self.shuffle.current
        assert deck is not None
        entry = {
            "round": self.round,
            "rules": self.rules.rules,
            "time": room.runtime.now(),
            "dealer": dealer_view(game),
            "seats": [seat_view(room, seat, game, self.rules.casino, None) for seat in played],
            "deck": deck.deck,
            "start": game.start,
            "log": game.log,
        }
        room.add_history("round", self.round, msgspec.json.encode(entry))
        if self.rules.retires(game.deck):
            self.retire_deck()
        elif game.start == 0:
            room.add_history("deck", deck.deck, msgspec.json.encode(deck.record(retired=False)))
        room.log("round", round=self.round, players=len(played), dealer=game.dealer.points)
