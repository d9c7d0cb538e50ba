"""Plays a game among agents: asks each for its move, notes its faults, and tells it the result."""

from collections.abc import Sequence
from operator import itemgetter

from holecard.errors import HolecardError
from holecard.poker.agent import SEED
from holecard.poker.engine.betting import BETTING
from holecard.poker.engine.dealer import SEED_OF_SEAT, deal, shuffle, stacked
from holecard.poker.engine.finish import finish
from holecard.poker.engine.legality import legal_move
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Cards, Setup, from_the_button, make
from holecard.poker.faults import FaultNote
from holecard.poker.moves import FOLD, STAY
from holecard.poker.variants import Stakes, Variant
from holecard.poker.view import View


def play_game(
    players: Sequence[Player],
    stacks: Sequence[int],
    *,
    button: int,
    variant: Variant,
    seed: int | str,
    number: int,
    stakes: Stakes | None = None,
    deck: str | None = None,
) -> Record:
    """Play one game among the seats that have enough chips. `players` and `stacks` go by seat, and are not changed.

    `deck` fixes the top cards: the hole cards of each player from the left of the button, then the board.
    """
    seats = [seat for seat, chips in enumerate(stacks) if chips >= variant.least_chips]
    if len(seats) < 2 or button not in seats:
        raise HolecardError("bad_table", "A game needs two players with chips, and the button in front of one.")
    cards, seeds = shuffle(seed, number, len(seats), variant)
    if deck is not None:
        cards = stacked(deck, number, variant)
    return SeatedPlayers(players, seats, button, variant).play(number, stakes or variant.stakes, stacks, cards, seeds)


class SeatedPlayers:
    """Those who are dealt in, from the left of the button. It can be used again whenever the button comes back."""

    __slots__ = ("_button", "_by_position", "_dead", "_names", "_order", "_players", "_variant")

    def __init__(
        self, players: Sequence[Player], seats: list[int], button: int, variant: Variant, dead_small_blind: bool = False
    ) -> None:
        self._button, self._dead = button, dead_small_blind
        self._variant = variant
        self._order = from_the_button(seats, button)
        self._by_position = itemgetter(*self._order)
        self._players: tuple[Player, ...] = self._by_position(players)
        self._names = tuple([player.name for player in self._players])

    def play(self, number: int, stakes: Stakes, stacks: Sequence[int], cards: Cards, seeds: str) -> Record:
        """`stacks` go by seat; `cards` and `seeds` come from `shuffle`."""
        order, players, variant = self._order, self._players, self._variant
        chips = self._by_position(stacks)
        setup = make(Setup, (variant.compact, number, self._button, stakes, order, self._names, chips, self._dead))
        record = _play(setup, variant, players, cards, seeds)
        if faults := tell(players, record, seeds):
            return record._replace(faults=(*record.faults, *faults))
        return record


def _play(setup: Setup, variant: Variant, players: Sequence[Player], cards: Cards, seeds: str) -> Record:
    betting = BETTING[variant.betting](setup, variant)
    order, stacks = betting.order, betting.stacks
    holes, whole_board = deal(cards, len(order), variant)
    for position, player in enumerate(players):
        attributes = player.attributes
        attributes["cards"] = holes[position]
        attributes[SEED] = seeds[SEED_OF_SEAT[order[position]]]
    faults: tuple[FaultNote, ...] = ()
    opponents, round, sizes = len(order) - 1, betting.round, variant.board_sizes
    board: Cards = ()
    turns = betting.turns()
    turn, send = next(turns), turns.send
    while turn is not None:
        if betting.round is not round:
            round = betting.round
            board = whole_board[: sizes[round]]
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
    return finish(setup, betting, holes, whole_board[: sizes[betting.round]], faults)


def tell(players: Sequence[Player], record: Record, seeds: str) -> list[FaultNote]:
    """Take back the cards, hand out the chips, and let each of `players`, who go by position, remember the game."""
    faults = []
    hands = None
    stacks, paid, won = record.setup.stacks, record.paid, record.won
    for position, player in enumerate(players):
        attributes = player.attributes
        attributes["cards"] = ()
        attributes["chips"] = stacks[position] - paid[position] + won[position]
        if player.remembers:
            hands = hands or record.hands()
            hand = hands[position]
            # A resumed tournament repeats `remember` but not `decide`, so the two cannot share a generator.
            attributes[SEED] = seeds[SEED_OF_SEAT[hand.seat]] + "-after"
            try:
                player.agent.remember(hand)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults.append(player.note_fault(error, hand.seat))
    return faults
