"""Runs one hand after another: the shuffle, the turns and their timers, the payout, and the pause before the next."""

from collections.abc import Callable

import msgspec

from holecard.errors import HolecardError
from holecard.poker.moves import Move
from holecard.poker.tournament.standings import merit
from holecard.rooms.holdem import next_hand
from holecard.rooms.holdem.clock import Clock
from holecard.rooms.holdem.hand.deck import draw_cards, new_deck
from holecard.rooms.holdem.hand.finished import HISTORY_KIND, FinishedHand
from holecard.rooms.holdem.hand.live import LiveHand, SavedHand
from holecard.rooms.holdem.ledger import places
from holecard.rooms.holdem.options import Options
from holecard.rooms.holdem.saved import PERSON, Player, Saved
from holecard.rooms.seats import giving
from holecard.rooms.table import RoomApi
from holecard.text import counted, listed

AGENT_SECONDS = 15
"""The longest wait for an agent on the server: time to load its file and use up its own time bank."""
_THINKING_SECONDS = 2
"""The longest pause before an agent is asked."""
_FIRST_HAND_SECONDS = 0.5
_START_SECONDS = 2
_AFTER_FOLDS_SECONDS = 3
_AFTER_SHOWDOWN_SECONDS = 5
_RUN_OUT_SECONDS = 1.5
_HANDS_TO_FILL_BANK = 20


class Dealing:
    """Every method runs as part of a change. The table calls `plan` at the end of each."""

    def __init__(self, room: RoomApi, on_agent_turn: Callable[[str], None], on_paid: Callable[[FinishedHand], None]):
        self._room = room
        self._on_agent_turn = on_agent_turn
        self._on_paid = on_paid
        self._present: set[str] = set()
        self.saved = Saved()
        self.hand: LiveHand | None = None
        """The hand on show."""

    def release(self) -> None:
        del self._on_agent_turn, self._on_paid

    def load(self, saved: Saved) -> None:
        self.saved = saved
        try:
            self.hand = LiveHand(saved.hand) if saved.hand else None
        except ValueError:
            self.hand = None

    @property
    def playing(self) -> LiveHand | None:
        return self.hand if self.hand and not self.hand.saved.paid else None

    @property
    def active(self) -> Player | None:
        seat = self.hand.game.active if self.hand else None
        return None if seat is None else self.saved.seating.at(seat)

    @property
    def next_hand(self) -> float | None:
        """When it is due."""
        return self.saved.deadline if not self.playing and (self.saved.revealing or self._starts_by_itself()) else None

    def holds_cards(self, player: Player) -> bool:
        return self.playing is not None and player.member in self.playing.seats

    def willing(self) -> list[Player]:
        return next_hand.willing(self.saved, self._answers)

    def note_presence(self, member: str) -> None:
        self._present = set(filter(self._room.connected, {*self._present, member}))

    def plan(self) -> None:
        """Start the next hand, or the wait for it, if that has become possible."""
        saved = self.saved
        self._advance_clock()
        if saved.competing and not saved.over:
            if saved.levels_ended >= saved.options.late_levels:
                self.close_entries()
            self._end_if_won()
        if saved.deadline is None and not self.playing:
            giving.pass_seats(self._room, saved.seating, saved.deck)
        if saved.revealing and saved.deck.complete(self._room.connected):
            self._deal()
        elif saved.deadline is None and not self.playing and (self._starts_by_itself() or self._lacks_players()):
            self._wait(_START_SECONDS if saved.begun else _FIRST_HAND_SECONDS)
        self._run_clock()

    def expire(self) -> None:
        saved, player = self.saved, self.active
        self._advance_clock()
        if saved.deadline is None or saved.deadline > self._room.runtime.now():
            return
        if player:
            self._run_out_of_time(player)
        elif hand := self.playing:
            self._advance(hand)
        elif saved.revealing:
            self._deal()
        elif self._starts_by_itself():
            self._seal()
        else:
            self._tidy()
            if self._lacks_players():
                self._clear()

    def restart_timers(self) -> None:
        saved = self.saved
        self._run_clock()
        saved.seating.restart_timers(self._room.runtime.now(), self._is_here)
        if saved.hand and not self.hand:
            self.cancel_hand("this version of Holecard cannot play it on")
        elif player := self.active:
            self._start_turn(player)
        elif saved.deadline is not None:
            saved.deadline = self._room.runtime.now() + _AFTER_SHOWDOWN_SECONDS / min(saved.options.speed, 2)

    def require_deck_free(self, options: Options) -> None:
        if self.saved.deck.sealed and options.played.deck != self.saved.options.played.deck:
            raise HolecardError("round_in_play", "The cards are being shuffled, so the deck cannot change.")

    def use(self, options: Options) -> None:
        """The next deck is committed to in advance, so other cards need a new commitment."""
        saved = self.saved
        self.require_deck_free(options)
        if options.played.deck != saved.options.played.deck:
            saved.deck = new_deck(saved.deck.deck, options.played)
        self._advance_clock()
        saved.options = options
        # A level that is made shorter than it has run ends now, and takes nothing from the next.
        saved.clock.used = min(saved.clock.used, saved.clock.length(options))

    def deal_now(self) -> None:
        if self.playing:
            raise HolecardError("round_in_play", "Wait for this hand to end.")
        if self.saved.over:
            raise HolecardError("wrong_phase", "The tournament is over.")
        if len(self.willing()) < 2:
            raise HolecardError("no_players", "A hand needs two players who have chips and are not sitting out.")
        self._advance_clock()
        self.saved.clock.end_break()
        if not self.saved.revealing:
            self._seal()

    def play(self, move: Move | None) -> None:
        """Make the active player's move. None is an agent's fault."""
        hand, player, saved = self.hand, self.active, self.saved
        assert hand and player and saved.deadline is not None
        if move is None:
            hand.time_out()
        else:
            hand.play(move)
        if saved.in_bank:
            player.bank = round(max(saved.deadline - self._room.runtime.now(), 0), 1)
        player.take_turn()
        self._advance(hand)

    def unseat(self, player: Player) -> None:
        """The player leaves. Their seat is kept for as long as their hand is."""
        saved, hand = self.saved, self.playing
        saved.deck.withdraw(player.member)
        player.left, player.rebuying = True, False
        competing = saved.competing and not saved.over and player.out_after is None
        if not hand or player.member not in hand.seats:
            if competing:
                self._put_out([player])
            self._vacate(player)
            return
        turn = hand.turn
        hand.leave(player.number)
        # A hand that plays on without its owner, as an all-in does, keeps them in the tournament until it ends.
        if competing and player.number not in hand.still_in():
            self._put_out([player])
        if hand.turn != turn:
            self._advance(hand)

    def show(self, seat: int) -> None:
        assert self.hand
        self.hand.saved.volunteers.append(seat)
        self._store(self.hand)

    def cancel_hand(self, reason: str) -> None:
        """Chips change owners only when a hand is paid, so dropping it gives every bet back."""
        if self.saved.hand and not self.saved.hand.paid:
            text = f"Hand {self.saved.number:,} is cancelled, because {reason}. Every bet has gone back."
            self._room.announce("hand_cancelled", text)
        self._clear()
        # Someone who left while all-in was to be put out when the hand was paid.
        gone = [one for one in self.saved.seating.seats if one.left and one.out_after is None]
        if gone and self.saved.options.tournament and not self.saved.over:
            self._put_out(gone)
        self._tidy()

    def rematch(self) -> None:
        saved = self.saved
        self._tidy()
        self._clear()
        saved.seating.former.clear()
        saved.last, saved.over, saved.first_level = None, False, saved.number + 1
        saved.clock, saved.entries_closed = Clock(), False
        saved.restack()
        for player in saved.seating.seats:
            player.out_after, player.out_order, player.played, player.bank = None, 0, False, saved.options.bank_seconds
            player.missed_blind, player.earlier_seat, player.absences = False, None, 0

    def rebuy(self, player: Player) -> None:
        """A hand may have changed the stack since they asked, and it must still end within the range of a buy-in."""
        options = self.saved.options
        unasked = options.buy_in_range[1] if player.kind == PERSON else None
        chips = options.buy_in(player.chips + player.rebuy_chips if player.rebuy_chips else unasked) - player.chips
        player.rebuying, player.rebuy_chips = False, None
        if chips > 0:
            player.chips += chips
            player.bought += chips
            self._room.announce("rebuy", f"{player.name} rebuys for {counted(chips, 'chip')}.", player.public_member)

    def enter(self, player: Player) -> None:
        """Into the tournament, if one has begun. Someone who left with chips has those, and anyone else a new stack."""
        if not self.saved.competing:
            return
        options, again = self.saved.options, " again" if player.out_after else ""
        player.out_after, player.out_order = None, 0
        if player.chips < options.played.least_chips:
            player.bought += options.chips - player.chips
            player.chips, player.played, player.missed_blind, player.earlier_seat = options.chips, False, False, None
        text = f"{player.name} enters the tournament{again}, with {counted(player.chips, 'chip')}."
        self._room.announce("entered", text, player.public_member)

    def close_entries(self) -> None:
        if self.saved.takes_entries:
            self.saved.entries_closed = True
            self._room.announce("entries_closed", "Late entry has closed.")

    def _advance_clock(self) -> None:
        clock, options = self.saved.clock, self.saved.options
        before = clock.level, clock.on_break
        clock.advance(self._room.runtime.now(), options)
        if clock.on_break and (clock.level, clock.on_break) != before:
            when = ", once this hand ends" if self.playing else ""
            self._room.announce("break", f"There is a {options.break_after(clock.level):g}-minute break{when}.")

    def _run_clock(self) -> None:
        """No hand starts while nobody is connected, so the clock then stands still too."""
        saved = self.saved
        runs = saved.options.level_minutes and saved.begun and self._present and not (saved.paused or saved.over)
        saved.clock.run_from(self._room.runtime.now() if runs else None)

    def _answers(self, player: Player) -> bool:
        if player.remote:
            return player.remote.member is not None and self._room.connected(player.remote.member)
        return player.error is None

    def _is_here(self, member: str) -> bool:
        player = self.saved.seating.find(member)
        return self._room.connected(member) or (player is not None and player.kind != PERSON)

    def _starts_by_itself(self) -> bool:
        saved = self.saved
        if saved.paused or saved.over or not (saved.begun or saved.options.auto_start) or not self._present:
            return False
        if saved.clock.on_break:
            return False
        players = self.willing()
        return len(players) >= 2 and (saved.begun or any(player.kind == PERSON for player in players))

    def _lacks_players(self) -> bool:
        """Whether the last hand should leave the table, which can then say what it waits for."""
        return bool(self.hand) and not self.saved.over and not self.saved.paused and len(self.willing()) < 2

    def _wait(self, seconds: float) -> None:
        self.saved.deadline = self._room.runtime.now() + seconds / self.saved.options.speed

    def _seal(self) -> None:
        saved = self.saved
        saved.deadline, saved.revealing = saved.deck.seal(self._room.runtime.now()), True

    def _clear(self) -> None:
        self.hand = self.saved.hand = None

    def _vacate(self, player: Player) -> None:
        seating = self.saved.seating
        seating.vacate(player)
        if not player.played and not player.net:
            seating.former.remove(player)

    def _tidy(self) -> None:
        """The pause after a hand is over."""
        saved = self.saved
        saved.deadline, saved.revealing, saved.in_bank = None, False, False
        for player in list(saved.seating.seats):
            if player.left:
                self._vacate(player)
            elif player.rebuying:
                self.rebuy(player)
        giving.pass_seats(self._room, saved.seating, saved.deck)

    def _deal(self) -> None:
        self._tidy()
        saved, willing = self.saved, self.willing()
        if len(willing) < 2:
            self._clear()
            return
        players = next_hand.dealt_in(saved, willing)
        setup = next_hand.set_up(saved, players)
        next_hand.note_absences(saved, setup, willing)
        if saved.last and setup.stakes != saved.last.stakes and setup.number != saved.first_level:
            small, big, ante = setup.stakes
            with_ante = f", with an ante of {ante:,}" if ante else ""
            text = f"The blinds are now {small:,} and {big:,}{with_ante}." if big else f"The ante is now {ante:,}."
            self._room.announce("blinds_up", text)
        full_bank = saved.options.bank_seconds
        for player in players:
            player.played, player.absent = True, player.sitting_out
            player.bank = round(min(player.bank + full_bank / _HANDS_TO_FILL_BANK, full_bank), 2)
            player.dealt_to = player.remote.member if player.remote else None
        members = tuple(saved.seating.at(seat).member for seat in setup.order)
        cards = " ".join(draw_cards(saved.deck, setup))
        saved.hand = SavedHand(setup, members, saved.deck, cards, self._room.runtime.now())
        saved.last, saved.deck = setup, new_deck(setup.number + 1, setup.variant)
        saved.night.active_at, saved.night.ended = saved.hand.time, False
        self.hand = LiveHand(saved.hand)
        self._advance(self.hand)

    def _advance(self, hand: LiveHand) -> None:
        """After the deal, a move or a card of a run-out: start the next turn, or end the hand."""
        self.saved.in_bank = False
        while (player := self.active) and (player.absent or player.error):
            hand.time_out(sitting_out=player.absent)
        if player:
            self._start_turn(player)
        elif hand.continue_run_out():
            self._wait(_RUN_OUT_SECONDS)
        else:
            self._pay(hand)

    def _start_turn(self, player: Player) -> None:
        assert self.hand
        saved, options = self.saved, self.saved.options
        seconds: float = options.turn_seconds
        if player.kind != PERSON:
            answering = options.decision_seconds + 1 if player.remote else AGENT_SECONDS
            seconds = _THINKING_SECONDS / options.speed + answering
            self._on_agent_turn(self.hand.turn)
        saved.deadline, saved.in_bank = self._room.runtime.now() + seconds, False

    def _run_out_of_time(self, player: Player) -> None:
        assert self.hand
        saved, now = self.saved, self._room.runtime.now()
        if player.kind == PERSON:
            if player.bank and not saved.in_bank:
                saved.deadline, saved.in_bank = now + player.bank, True
                return
            player.bank = 0
            player.miss_turn(now)
            player.absent = player.sitting_out
            move = "folds" if self.hand.game.view().to_call else "checks"
            after = " They now sit out." if player.sitting_out else ""
            self._room.announce("timed_out", f"{player.name} ran out of time, and {move}.{after}", player.member)
        self.hand.time_out()
        self._advance(self.hand)

    def _pay(self, hand: LiveHand) -> None:
        saved, record = self.saved, hand.record
        hand.saved.paid = True
        variant, least = record.variant, record.variant.least_chips
        players = [saved.seating.at(seat) for seat in record.setup.order]
        for player, paid, won in zip(players, record.paid, record.won, strict=True):
            player.chips += won - paid
            if player.kind != PERSON and not saved.options.tournament and not player.left:
                player.rebuying = player.chips < least
        if saved.options.tournament:
            out = [one for one in players if one.out_after is None and (one.left or one.chips < least)]
            began = dict(zip(record.setup.order, record.setup.stacks, strict=True))
            self._put_out(out, lambda one: (one.chips, merit(variant, saved.number, one.chips, began[one.number])))
        for player in players:
            if player.left and player.number not in hand.shown:
                self._vacate(player)
        self._on_paid(self._store(hand))
        self._wait(_AFTER_SHOWDOWN_SECONDS if record.showdown else _AFTER_FOLDS_SECONDS)

    def _put_out(self, players: list[Player], rank: Callable[[Player], tuple[object, ...]] = lambda _: ()) -> None:
        """Of those who go out together, the one with the higher `rank` is placed higher."""
        saved = self.saved
        order = 1 + max(player.out_order for player in saved.everyone)
        for player in players:
            below = sum(rank(other) < rank(player) for other in players)
            player.out_after, player.out_order = saved.number, order + below
        place = places(saved)
        for player in players:
            if player.left:
                text = f"{player.name} leaves the tournament, in place {place[player.member]} of {len(place)}."
                self._room.announce("player_out", text, player.public_member)
        self._end_if_won()
        if not saved.over and (names := [player.name for player in players if not player.left]):
            verb = "is" if len(names) == 1 else "are"
            self._room.announce("player_out", f"{listed(names)} {verb} out of the tournament.")

    def _end_if_won(self) -> None:
        """While others may still enter, the last player has not won yet."""
        saved = self.saved
        if self.playing or sum(player.out_after is None for player in saved.everyone) > (not saved.takes_entries):
            return
        saved.over, saved.revealing, place = True, False, places(saved)
        winners = [player.name for player in saved.everyone if place[player.member] == 1]
        verb = "wins" if len(winners) == 1 else "share first place in"
        self._room.announce("tournament_over", f"{listed(winners)} {verb} the tournament.")

    def _store(self, hand: LiveHand) -> FinishedHand:
        finished = FinishedHand.of(hand, self.saved.people_in(hand))
        self._room.add_history(HISTORY_KIND, hand.setup.number, msgspec.json.encode(finished))
        return finished
