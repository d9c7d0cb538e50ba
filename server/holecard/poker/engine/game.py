"""One game, from the shuffle to what the agents are told afterwards."""

from collections.abc import Iterable, Sequence
from operator import itemgetter, sub

from holecard.cards import Deck
from holecard.errors import HolecardError
from holecard.poker.agent import SEED
from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.betting.one_chip import OneChip
from holecard.poker.engine.betting.structure import Betting
from holecard.poker.engine.dealer import SEED_OF_SEAT, Deal, Dealer, shuffle
from holecard.poker.engine.evaluator import evaluate_7cards
from holecard.poker.engine.legality import legal_move
from holecard.poker.engine.pots import settle, split
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import (
    DEFAULT_STAKES,
    LEAST_CHIPS,
    NO_LIMIT,
    Cards,
    Setup,
    Stakes,
    from_the_button,
    make,
)
from holecard.poker.faults import FaultNote
from holecard.poker.moves import FOLD, STAY
from holecard.poker.tournament.seating import Player
from holecard.poker.view import View


def play_game(
    players: Sequence[Player],
    stacks: Sequence[int],
    *,
    button: int,
    game: str,
    seed: int | str,
    number: int,
    stakes: Stakes | None = None,
    deck: str | None = None,
) -> Record:
    """Play one game among the seats that have enough chips. `players` and `stacks` go by seat, and are not changed.

    `deck` fixes the top cards: two for each player from the left of the button, then the board.
    """
    seats = [seat for seat, chips in enumerate(stacks) if chips >= LEAST_CHIPS[game]]
    if len(seats) < 2 or button not in seats:
        raise HolecardError("bad_table", "A game needs two players with chips, and the button in front of one.")
    cards, seeds = shuffle(seed, number, len(seats))
    if deck is not None:
        cards = tuple(Deck(deck, seed=number))
    return SeatedPlayers(players, seats, button).play(
        game, number, stakes or DEFAULT_STAKES[game], stacks, cards, seeds
    )


class SeatedPlayers:
    """Those who are dealt in, from the left of the button. It can be used again whenever the button comes back."""

    __slots__ = ("_by_position", "_names", "_order", "_players", "button")

    def __init__(self, players: Sequence[Player], seats: list[int], button: int) -> None:
        self.button = button
        self._order = from_the_button(seats, button)
        self._by_position = itemgetter(*self._order)
        self._players: tuple[Player, ...] = self._by_position(players)
        self._names = tuple([player.name for player in self._players])

    def play(self, game: str, number: int, stakes: Stakes, stacks: Sequence[int], cards: Cards, seeds: str) -> Record:
        """`stacks` go by seat; `cards` and `seeds` come from `shuffle`."""
        order, players = self._order, self._players
        setup = make(Setup, (game, number, self.button, stakes, order, self._names, self._by_position(stacks)))
        record = _play(setup, players, Dealer(len(order), cards), seeds)
        if faults := tell(players, record, seeds):
            return record._replace(faults=(*record.faults, *faults))
        return record


def _play(setup: Setup, players: Sequence[Player], deals: Iterable[Deal], seeds: str) -> Record:
    no_limit = setup.game == NO_LIMIT
    betting: Betting = NoLimit(setup) if no_limit else OneChip(setup)
    order, stacks, live = betting.order, betting.stacks, betting.live
    opponents = len(live) - 1
    faults: tuple[FaultNote, ...] = ()
    for round, holes, board in deals:
        if not board:
            for position in live:
                holds = players[position].holds
                holds["cards"] = holes[position]
                holds[SEED] = seeds[SEED_OF_SEAT[order[position]]]
        for turn in betting.turns(round):
            position = turn[0]
            player = players[position]
            chips = player.holds["chips"] = stacks[position]
            view = View(setup, round, board, holes[position], turn, betting.pot, chips, opponents, betting.actions)
            try:
                move = player.agent.decide(view)
                if move is not STAY and move is not FOLD:
                    move = legal_move(move, turn, view)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults += (player.blame(error, order[position], round, len(betting.actions)),)
                move = FOLD if turn[1] else STAY
            if move is STAY:
                betting.stay(position, turn[1])
            elif move is FOLD:
                betting.fold(position)
                player.holds["cards"] = ()
                if not (opponents := len(live) - 1):
                    break
            else:
                betting.raise_to(position, move.to)
        if not opponents:
            strengths = {live[0]: 0}
            break
    else:
        a, b, c, d, e = board[0].id, board[1].id, board[2].id, board[3].id, board[4].id
        strengths = {}
        for position in live:
            first, second = holes[position]
            strengths[position] = evaluate_7cards(first.id, second.id, a, b, c, d, e)
    paid = (*map(sub, setup.stacks, stacks),)
    if no_limit:
        pots, returned, won = settle(order, paid, strengths)
    else:
        won = [0] * len(order)
        pots, returned = (split(betting.pot, order, strengths, won),), None
    return make(Record, (setup, holes, board, betting.actions, opponents > 0, paid, tuple(won), pots, returned, faults))


def tell(players: Sequence[Player], record: Record, seeds: str) -> list[FaultNote]:
    """Take back the cards, hand out the chips, and let each of `players`, who go by position, remember the game."""
    faults = []
    hands = None
    stacks, paid, won = record.setup.stacks, record.paid, record.won
    for position, player in enumerate(players):
        holds = player.holds
        holds["cards"] = ()
        holds["chips"] = stacks[position] - paid[position] + won[position]
        if player.remembers:
            hands = hands or record.hands()
            hand = hands[position]
            # A resumed tournament repeats `remember` but not `decide`, so the two cannot share a generator.
            holds[SEED] = seeds[SEED_OF_SEAT[hand.seat]] + "-after"
            try:
                player.agent.remember(hand)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults.append(player.blame(error, hand.seat))
    return faults
