"""One game, from the shuffle to what the agents are told afterwards."""

from collections.abc import Iterable, Sequence
from operator import itemgetter, sub

from holecard.cards import Deck
from holecard.errors import HolecardError
from holecard.poker.agent import SEED
from holecard.poker.betting.no_limit import NoLimit
from holecard.poker.betting.one_chip import OneChip
from holecard.poker.betting.structure import Betting
from holecard.poker.dealer import SEED_OF_SEAT, Deal, Dealer, shuffle
from holecard.poker.faults import FaultNote
from holecard.poker.moves import FOLD, STAY
from holecard.poker.pots import settle
from holecard.poker.ranking import evaluate_7cards
from holecard.poker.record import Record
from holecard.poker.seating import Player
from holecard.poker.setup import DEFAULT_STAKES, LEAST_CHIPS, NO_LIMIT, Setup, Stakes, from_the_button, make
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
    agent_seed: int | str | None = None,
) -> Record:
    """Play one game among the seats that have enough chips. `players` and `stacks` go by seat, and are not changed.

    `deck` fixes the top cards: two for each player from the left of the button, then the board. The agents'
    generators follow from `agent_seed` if there is one, so that a deal can be repeated without their luck.
    """
    least = LEAST_CHIPS[game]
    seats = [seat for seat, chips in enumerate(stacks) if chips >= least]
    if len(seats) < 2 or button not in seats:
        raise HolecardError("bad_table", "A game needs two players with chips, and the button in front of one.")
    order = from_the_button(seats, button)
    by_position = itemgetter(*order)
    dealt_in: tuple[Player, ...] = by_position(players)
    names = tuple([player.name for player in dealt_in])
    setup = make(Setup, (game, number, button, stakes or DEFAULT_STAKES[game], order, names, by_position(stacks)))
    cards, seeds = shuffle(seed, number, len(order))
    if agent_seed is not None:
        _, seeds = shuffle(agent_seed, number, len(order))
    for seat in order:
        players[seat].holds[SEED] = seeds[SEED_OF_SEAT[seat]]
    record = _play(setup, dealt_in, Dealer(len(order), cards if deck is None else Deck(deck, seed=number)))
    if faults := tell(dealt_in, record, seeds):
        return record._replace(faults=(*record.faults, *faults))
    return record


def _play(setup: Setup, players: Sequence[Player], deals: Iterable[Deal]) -> Record:
    no_limit = setup.game == NO_LIMIT
    betting: Betting = NoLimit(setup) if no_limit else OneChip(setup)
    order, stacks, live, stay = setup.order, betting.stacks, betting.live, betting.stay
    faults: tuple[FaultNote, ...] = ()
    for round, holes, board in deals:
        if not board:
            for position, player in enumerate(players):
                player.holds["cards"] = holes[position]
        for position, cost, least, most in betting.turns(round):
            player = players[position]
            player.holds["chips"] = chips = stacks[position]
            view = make(
                View,
                (
                    setup,
                    order[position],
                    holes[position],
                    board,
                    round,
                    betting.pot,
                    cost,
                    chips,
                    len(live) - 1,
                    least,
                    most,
                    betting.actions,
                ),
            )
            try:
                move = player.agent.decide(view)
                if move is not STAY and move is not FOLD and (move := view.check(move)).kind == "raise":
                    betting.raise_to(position, move.to)
                    continue
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults += (player.blame(error, order[position], round),)
                move = FOLD if cost else STAY
            if move is STAY:
                stay(position, cost)
            else:
                betting.fold(position)
                player.holds["cards"] = ()
        if len(live) == 1:
            strengths = {live[0]: 0}
            break
    else:
        a, b, c, d, e = [card.id for card in board]
        strengths = {}
        for position in live:
            first, second = holes[position]
            strengths[position] = evaluate_7cards(first.id, second.id, a, b, c, d, e)
    paid = tuple(map(sub, setup.stacks, stacks))
    pots, returned, won = settle(order, paid, strengths, returns=no_limit)
    return make(Record, (setup, holes, board, betting.actions, len(live) > 1, paid, tuple(won), pots, returned, faults))


def tell(players: Sequence[Player], record: Record, seeds: str) -> list[FaultNote]:
    """Take back the cards, hand out the chips, and let each of `players`, who go by position, remember the game."""
    faults = []
    hands = None
    stacks, paid, won = record.setup.stacks, record.paid, record.won
    for position, player in enumerate(players):
        holds = player.holds
        holds["cards"] = ()
        holds["chips"] = stacks[position] - paid[position] + won[position]
        if player.remembers and (player.stand_in is None or player.stand_in.listens):
            hands = hands or record.hands()
            hand = hands[position]
            # A resumed tournament repeats `remember` but not `decide`, so the two cannot share a generator.
            holds[SEED] = seeds[SEED_OF_SEAT[hand.seat]] + "-after"
            try:
                player.agent.remember(hand)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults.append(player.blame(error, hand.seat, None))
    return faults
