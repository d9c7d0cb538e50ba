"""Plays a game among agents: asks each for its move, notes its faults, and tells it the result."""

from collections.abc import Sequence
from operator import itemgetter

from holecard.poker.agent import SEED
from holecard.poker.engine.betting import BETTING
from holecard.poker.engine.dealer import cuts
from holecard.poker.engine.finish import finish
from holecard.poker.engine.legality import legal_move
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Cards, Setup, from_the_button, make
from holecard.poker.engine.shuffle import SEED_OF_SEAT
from holecard.poker.faults import FaultNote
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY
from holecard.poker.seat import seed_after, tell
from holecard.poker.variants import Stakes, Variant


class SeatedPlayers:
    """Those who are dealt in, from the left of the button. It can be used again whenever the button comes back."""

    def __init__(
        self, players: Sequence[Player], seats: list[int], button: int, variant: Variant, dead_small_blind: bool = False
    ) -> None:
        self._button, self._dead, self._variant = button, dead_small_blind, variant
        self._order = from_the_button(seats, button)
        self._by_position = itemgetter(*self._order)
        self._players: tuple[Player, ...] = self._by_position(players)
        self._names = tuple([player.name for player in self._players])
        self._rules, self._betting = variant.compact, BETTING[variant.betting]
        self._holes_of, self._board_in = cuts(len(seats), variant)
        self._seeds_of = itemgetter(*self._by_position(SEED_OF_SEAT))

    def play(self, number: int, stakes: Stakes, stacks: Sequence[int], cards: Cards, seeds: str) -> Record:
        """`stacks` go by seat; `cards` and `seeds` come from `shuffle`."""
        order, players, board_in = self._order, self._players, self._board_in
        chips = self._by_position(stacks)
        setup = make(Setup, (self._rules, number, self._button, stakes, order, self._names, chips, self._dead))
        betting, holes = self._betting(setup, self._variant), self._holes_of(cards)
        # This loop is `seat.ask` written out, with the cards and the seed given once. It saves a call for each move.
        for player, hole, seed in zip(players, holes, self._seeds_of(seeds)):  # noqa: B905 - strict is slow
            attributes = player.attributes
            attributes["cards"] = hole
            attributes[SEED] = seed
        faults: tuple[FaultNote, ...] = ()
        opponents, round, stacks = len(order) - 1, betting.round, betting.stacks
        board: Cards = ()
        turns = betting.turns()
        turn, send = next(turns), turns.send
        while turn is not None:
            if betting.round is not round:
                round = betting.round
                board = cards[board_in[round]]
            position = turn[0]
            player = players[position]
            chips = player.attributes["chips"] = stacks[position]
            view = View(setup, round, board, holes[position], turn, betting.pot, chips, opponents, betting.actions)
            try:
                move = player.agent.decide(view)
                if move is not STAY and move is not FOLD:
                    move = legal_move(move, turn[2], turn[3], view)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults += (player.note_fault(error, order[position], round, len(betting.actions)),)
                move = FOLD if turn[1] else STAY
            turn = send(move)
            if move is FOLD:
                player.attributes["cards"] = ()
                opponents = len(betting.live) - 1
        record = finish(setup, betting, holes, cards[board_in[betting.round]], faults)
        return tell_all(players, record, seeds)


def tell_all(players: Sequence[Player], record: Record, seeds: str) -> Record:
    """Take back the cards, hand out the chips, and let each of `players`, who go by position, remember the game.

    The record comes back with the faults that they made in doing so.
    """
    hands = None
    stacks, paid, won = record.setup.stacks, record.paid, record.won
    for position, player in enumerate(players):
        if not player.remembers:
            attributes = player.attributes
            attributes["cards"] = ()
            attributes["chips"] = stacks[position] - paid[position] + won[position]
            continue
        hands = hands or record.hands()
        hand = hands[position]
        try:
            tell(player.agent, hand, seed_after(seeds[SEED_OF_SEAT[hand.seat]]))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            record = record._replace(faults=(*record.faults, player.note_fault(error, hand.seat)))
    return record
