"""A hand's share of the pot if nobody folds: against unknown hands, and against known ones."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from holecard.cards import Card
from holecard.errors import HolecardError, quoted
from holecard.poker.odds.bitwise import bits_by_value, first_hands_share, strength_bits
from holecard.poker.odds.preflop import preflop_equity
from holecard.poker.odds.ranges import range_equity
from holecard.poker.odds.sampling import MOST_OPPONENTS, places, sample, share, unseen

SAMPLES = 1_000
MOST_SAMPLES = 100_000
_PREFLOP_BOARDS = 2_000


def equity(
    cards: Sequence[Card], board: Sequence[Card], opponents: int, samples: int | None = None, against: str | None = None
) -> float:
    """The share of the pot, from 0 to 1, that the hand wins on average against so many random hands.

    Before the flop it comes from a table, with a standard error of about 0.001. Against one opponent on the river it
    is exact. Otherwise it is the mean of `samples` deals, with a standard error of at most 0.5 / √samples: 0.016 by
    default. The same arguments always give the same answer. `against` is a range for each opponent to hold.
    """
    _check_cards([cards], board)
    _check_number("opponents", opponents, 0, MOST_OPPONENTS)
    samples = SAMPLES if samples is None else samples
    _check_number("samples", samples, 1, MOST_SAMPLES)
    if not opponents:
        return 1.0
    if against is not None:
        return range_equity(_ids(cards), _ids(board), opponents, samples, against)
    if not board:
        return preflop_equity(cards, opponents)
    return _after_the_flop(_ids(cards), _ids(board), opponents, samples)


def chances(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[float]:
    """Each known hand's share of the pot, as on television.

    It is exact from the flop on. Before the flop it is sampled, with a standard error of at most 0.012.
    """
    _check_cards(hands, board)
    if len(hands) < 2:
        return [1.0] * len(hands)
    deck = unseen([card.id for cards in (*hands, board) for card in cards])
    runouts = _every(deck, 5 - len(board)) if board else sample(deck, _PREFLOP_BOARDS, 5)
    results = [places(_ids((*hand, *board)), runouts) for hand in hands]
    return [share(mine, results[:seat] + results[seat + 1 :]) for seat, mine in enumerate(results)]


@lru_cache(maxsize=64)
def _after_the_flop(cards: tuple[int, ...], board: tuple[int, ...], opponents: int, samples: int) -> float:
    seen = cards + board
    exact = opponents == 1 and len(board) == 5
    deals = comb(45, 2) if exact else samples
    held = [0] * 52
    for card, hands in zip(unseen(seen), _unseen_held(52 - len(seen), opponents, deals, exact), strict=True):
        held[card] = hands
    everyone = (1 << deals * (opponents + 1)) - 1
    for card in seen:
        held[card] = everyone if card in board else (1 << deals) - 1
    suits = [card % 4 for card in board]
    flush_suits = [suit for suit in range(4) if suits.count(suit) >= len(board) - 2]
    return first_hands_share(strength_bits(held, everyone, flush_suits), deals, opponents)


@lru_cache(maxsize=32)
def _unseen_held(deck_size: int, opponents: int, deals: int, exact: bool) -> list[int]:
    """For each place among the unseen cards, the hands that get that card. The deals are the same for any cards."""
    to_come = deck_size - 45
    columns = _combinations(deck_size, 2) if exact else sample(bytes(range(deck_size)), deals, to_come + 2 * opponents)
    held = [0] * deck_size
    for number, column in enumerate(columns):
        hands = range(opponents + 1) if number < to_come else [(number - to_come) // 2 + 1]
        for place, bits in enumerate(bits_by_value(column, deck_size)):
            for hand in hands:
                held[place] |= bits << hand * deals
    return held


def _every(deck: bytes, cards: int) -> list[bytes]:
    """Every way to deal so many cards, by column."""
    ids = deck.ljust(256)
    return [column.translate(ids) for column in _combinations(len(deck), cards)]


@lru_cache(maxsize=32)
def _combinations(deck_size: int, cards: int) -> tuple[bytes, ...]:
    return tuple(map(bytes, zip(*combinations(range(deck_size), cards), strict=True)))


def _ids(cards: Sequence[Card]) -> tuple[int, ...]:
    return tuple(sorted(card.id for card in cards))


def _check_cards(hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> None:
    # The evaluator checks nothing, and reads outside its tables when a card comes twice.
    if any(len(hand) != 2 for hand in hands) or len(board) not in (0, 3, 4, 5):
        raise HolecardError("bad_hand", "A hand has two cards, and the board none, three, four or five.")
    if len(set(board).union(*hands)) != len(board) + 2 * len(hands):
        raise HolecardError("bad_hand", "The same card is there twice.")


def _check_number(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise HolecardError(
            f"bad_{name}", f"{name} must be a whole number from {least} to {most:,}, not {quoted(value)}."
        )
