"""One round of Blackjack, from the deal to the payouts."""

from collections.abc import Iterable
from typing import Literal

from holecard.blackjack.hand import VALUES, Hand, Result
from holecard.blackjack.log import DEALER, HAND_WORDS, SPLIT, opening
from holecard.blackjack.moves import check_move, legal_moves
from holecard.blackjack.payouts import settle
from holecard.blackjack.players import Dealer, Player
from holecard.blackjack.rules import CLASSIC, SEATS, TENTHS, HouseRules, check_chips
from holecard.cards import Deck
from holecard.errors import HolecardError, quoted

Phase = Literal["insurance", "playing", "done"]


class Blackjack:
    """A round, dealt as it is made; with naturals it may be done at once.

    `players` is a list of them or a count. Counted players get the table's chips and bet its minimum. A refused move
    raises `HolecardError` and changes nothing.
    """

    def __init__(
        self, players: int | Iterable[Player] = 1, deck: Deck | None = None, rules: HouseRules = CLASSIC
    ) -> None:
        self.rules = rules
        self.players = _seated(players, rules)
        self.deck = Deck(decks=rules.shoe_decks) if deck is None else deck
        if self.deck.refills:
            raise HolecardError("empty_deck", "This deck ran out in an earlier round. Shuffle a new one.")
        self.dealer = Dealer(rules.dealer_hits_soft_17)
        self.start = self.deck.drawn
        self.phase: Phase = "playing"
        self.active: int | None = None
        self.active_hand: int | None = None
        self.log = " ".join(opening([player.seat for player in self.players]))
        self._deal()

    def player(self, seat: int) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise HolecardError("not_playing", "That seat was not dealt into this round.")

    def moves(self, seat: int) -> tuple[str, ...]:
        """What this seat may do now, and can pay for."""
        if self.phase == "insurance":
            return ("insure",) if any(p.seat == seat and p.weighing_insurance for p in self.players) else ()
        if seat != self.active or self.active_hand is None:
            return ()
        player = self.player(seat)
        return legal_moves(player, player.hands[self.active_hand], self.rules)

    def results(self) -> list[Result | None]:
        """The result of every hand in the order of play; None until the round is done."""
        return [hand.result for player in self.players for hand in player.hands]

    def hit(self, seat: int) -> None:
        self.play(seat, "hit")

    def stand(self, seat: int) -> None:
        self.play(seat, "stand")

    def double(self, seat: int) -> None:
        self.play(seat, "double")

    def split(self, seat: int) -> None:
        self.play(seat, "split")

    def surrender(self, seat: int) -> None:
        self.play(seat, "surrender")

    def play(self, seat: int, move: str) -> None:
        """Make the move of this name: hit, stand, double, split or surrender."""
        player, place = self.turn_of(seat)
        hand = player.hands[place]
        check_move(move, player, hand, self.rules)
        if move == "hit":
            self._draw_to(player, place)
        elif move == "split":
            player.chips -= hand.bet
            player.hands[place : place + 1] = [Hand([name], hand.bet) for name in hand.names]
            self.log += f" {HAND_WORDS[seat][place]}{SPLIT}"
        elif move == "double":
            player.chips -= hand.bet
            hand.bet *= 2
            hand.doubled = hand.finished = True
            self._draw_to(player, place)
        else:
            hand.surrendered = move == "surrender"
            hand.finished = True
        self._pass_turn()

    def turn_of(self, seat: int) -> tuple[Player, int]:
        """The player in this seat and the place of the hand to play; refused unless it is that seat's turn."""
        if self.phase == "done":
            raise HolecardError("not_playing", "The round is over.")
        if self.active is None or self.active_hand is None:
            raise HolecardError("illegal_move", "Play begins when everyone has answered the offer of insurance.")
        player = self.player(self.active)
        if seat != self.active:
            raise HolecardError("not_your_turn", f"It is {player.name}'s turn.")
        return player, self.active_hand

    def insure(self, seat: int, take: bool = True) -> None:
        """Take or decline insurance. Play begins with the last answer."""
        if self.phase != "insurance":
            raise HolecardError("illegal_move", "Insurance is not on offer now.")
        player = self.player(seat)
        if not player.insurance:
            check_chips("Insurance", player.bet // 2, player.chips)
        if not player.weighing_insurance:
            raise HolecardError("illegal_move", "You have already answered the offer of insurance.")
        if take:
            player.insurance = player.bet // 2
            player.chips -= player.insurance
        self._answered([player])

    def close_insurance(self) -> None:
        """Decline for everyone who has not answered."""
        if self.phase == "insurance":
            self._answered(self.players)

    def stand_all(self, seat: int) -> None:
        """Stand every hand of a player who has gone, in turn or out of it, and decline their insurance."""
        for player in self.players:
            if player.seat == seat:
                for hand in player.hands:
                    hand.finished = True
                if self.phase == "insurance":
                    self._answered([player])
                elif self.phase == "playing":
                    self._pass_turn()

    def _deal(self) -> None:
        casino, draw, start = self.rules.casino, self.deck.draw_in_round, self.start
        for player in self.players:
            player.stake(player.bet if casino else 0)
            player.hands[0].take(draw(start).text)
        up = draw(start).text
        self.dealer.hands[0].take(up)
        for player in self.players:
            hand = player.hands[0]
            hand.take(draw(start).text)
            hand.finished = hand.points == 21
            hand.natural = casino and hand.finished
        self.dealer.hole = draw(start).text
        if casino and VALUES[up] == 1:
            self.phase = "insurance"
            for player in self.players:
                player.weighing_insurance = player.chips >= player.bet // 2
        self._answered([])

    def _answered(self, players: list[Player]) -> None:
        """Note these answers to the offer of insurance; when none is awaited, the dealer peeks and play begins."""
        for player in players:
            player.weighing_insurance = False
        if any(player.weighing_insurance for player in self.players):
            return
        self.phase = "playing"
        if self.rules.casino and self.dealer.peek():
            self.dealer.hands[0].natural = True
            self._finish()
        else:
            self._pass_turn()

    def _draw_to(self, player: Player, place: int) -> None:
        hand = player.hands[place]
        hand.take(self.deck.draw_in_round(self.start).text)
        self.log += f" {HAND_WORDS[player.seat][place]}"
        if hand.points >= 21:
            hand.finished = True

    def _pass_turn(self) -> None:
        first = self.active or 0
        for player in self.players:
            if player.seat < first:
                continue
            for place, hand in enumerate(player.hands):
                if len(hand.names) == 1:
                    self._draw_to(player, place)
                    if VALUES[hand.names[0]] == 1:
                        hand.finished = True
                if not hand.finished:
                    self.active, self.active_hand = player.seat, place
                    return
        self._finish()

    def _finish(self) -> None:
        self.phase = "done"
        self.active = self.active_hand = None
        self.dealer.turn_hole_card()
        dealers_hand = self.dealer.hands[0]
        if not self.rules.casino or any(
            not (hand.bust or hand.surrendered or hand.natural) for player in self.players for hand in player.hands
        ):
            while self.dealer.must_hit():
                dealers_hand.take(self.deck.draw_in_round(self.start).text)
                self.log += f" {DEALER}"
        for player in self.players:
            settle(player, dealers_hand, self.rules)


def _seated(players: int | Iterable[Player], rules: HouseRules) -> list[Player]:
    if not isinstance(players, Iterable) or isinstance(players, str):
        if type(players) is not int or not 1 <= players <= SEATS:
            raise HolecardError("bad_players", f"Blackjack takes 1 to {SEATS} players, not {quoted(players)}.")
        chips, bet = (rules.chips * TENTHS, rules.min_bet * TENTHS) if rules.casino else (0, 0)
        return [Player(f"Player {seat + 1}", seat, chips, bet) for seat in range(players)]
    seated = list(players)
    seats = [player.seat for player in seated]
    if not seats or len(set(seats).intersection(range(SEATS))) != len(seats):
        message = f"Blackjack takes 1 to {SEATS} players, each with a seat of their own from 0 to {SEATS - 1}"
        raise HolecardError("bad_players", f"{message}, not the seats {quoted(seats)}.")
    if rules.casino:
        for player in seated:
            rules.check_bet(player.bet, player.chips)
    return sorted(seated, key=lambda player: player.seat)
