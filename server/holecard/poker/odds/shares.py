"""A hand's share of the pot if nobody folds: against unknown hands, and against known ones."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from operator import or_

from holecard.cards import Card
from holecard.errors import HolecardError, quoted
from holecard.poker.odds import bitwise, bitwise_variants
from holecard.poker.odds.preflop import preflop_equity
from holecard.poker.odds.ranges import range_equity
from holecard.poker.odds.sampling import sample, unseen
from holecard.poker.variants import NO_LIMIT, Variant
from holecard.text import counted, listed

SAMPLES = 1_000
MOST_SAMPLES = 100_000
_BOARDS_FOR_CHANCES = 2_000

Ids = tuple[int, ...]


def equity(
    cards: Sequence[Card],
    board: Sequence[Card],
    opponents: int,
    samples: int | None = None,
    against: str | None = None,
    variant: Variant = NO_LIMIT,
) -> float:
    """The share of the pot, from 0 to 1, that the hand wins on average against so many random hands.

    Before hold'em's flop it comes from a table, with a standard error of about 0.001. Against one opponent it is exact
    if at most 1,000 deals are possible. Otherwise it is the mean of `samples` deals, with a standard error of at most
    0.5 / √samples: 0.016 by default. The same arguments always give the same answer. `against` is a range for each
    opponent to hold.
    """
    _check_cards([cards], board, variant)
    _check_number("opponents", opponents, 0, variant.most_seats - 1)
    samples = SAMPLES if samples is None else samples
    _check_number("samples", samples, 1, MOST_SAMPLES)
    if not opponents:
        return 1.0
    if against is not None:
        return range_equity(variant, _ids(cards), _ids(board), opponents, samples, against)
    if not board and variant.has_holdem_cards:
        return preflop_equity(cards, opponents)
    return dealt_equity(variant, _ids(cards), _ids(board), opponents, samples)


def chances(hands: Sequence[Sequence[Card]], board: Sequence[Card], variant: Variant = NO_LIMIT) -> list[float]:
    """Each known hand's share of the pot, as on television.

    It is exact if at most 2,000 boards are possible, as from the flop on. Otherwise the standard error is 0.012.
    """
    _check_cards(hands, board, variant)
    if (players := len(hands)) < 2:
        return [1.0] * players
    boards = comb(len(variant.deck) - len(board) - players * variant.hole_cards, variant.board_cards - len(board))
    deals = min(boards, _BOARDS_FOR_CHANCES)
    strengths = _strengths(variant, list(map(_ids, hands)), _ids(board), 0, deals, exact=deals == boards)
    return [bitwise.mean_share(strengths, deals, players, player) for player in range(players)]


# A league's block deals the same cards in each pass, and this holds one block's questions. See `block.play_games`.
@lru_cache(maxsize=2048)
def dealt_equity(variant: Variant, cards: Ids, board: Ids, opponents: int, samples: int) -> float:
    possible = deals_against_one(variant, len(board))
    exact = opponents == 1 and possible <= SAMPLES
    deals = possible if exact else samples
    return bitwise.mean_share(_strengths(variant, [cards], board, opponents, deals, exact), deals, 1 + opponents, 0)


def deals_against_one(variant: Variant, board_size: int) -> int:
    left, to_come = len(variant.deck) - variant.hole_cards - board_size, variant.board_cards - board_size
    return comb(left, to_come) * comb(left - to_come, variant.hole_cards)


def _strengths(variant: Variant, known: Sequence[Ids], board: Ids, unknown: int, deals: int, exact: bool) -> list[int]:
    """Of the `known` hands and then of so many `unknown` ones, in each deal."""
    deck, to_come = unseen(sum(known, board), variant), variant.board_cards - len(board)
    places = dealt(len(deck), to_come, variant.hole_cards, len(known), unknown, deals, exact)
    everyone = (1 << deals * (len(known) + unknown)) - 1
    in_hole, on_board = [0] * 52, [0] * 52
    for card, hole_bits, board_bits in zip(deck, *places, strict=True):
        in_hole[card], on_board[card] = hole_bits, board_bits
    for card in board:
        on_board[card] = everyone
    for player, cards in enumerate(known):
        for card in cards:
            in_hole[card] = ((1 << deals) - 1) << player * deals
    if not variant.has_holdem_cards:
        return bitwise_variants.strength_bits(variant, in_hole, on_board, everyone)
    suits = [card % 4 for card in board]
    flush_suits = [suit for suit in range(4) if suits.count(suit) >= len(board) - 2]
    return bitwise.strength_bits(list(map(or_, in_hole, on_board)), everyone, flush_suits)


# Each further opponent only adds columns. This saves a fork server a tenth of its start.
_bits_by_place = lru_cache(maxsize=32)(bitwise.bits_by_value)


@lru_cache(maxsize=48)
def dealt(
    deck_size: int, to_come: int, hole_cards: int, known: int, unknown: int, deals: int, exact: bool
) -> tuple[list[int], list[int]]:
    """For each place among the unseen cards, the hands that get it in the hole, and on the board.

    The deals are the same for any cards.
    """
    deck = range(deck_size)
    if exact:
        rows = [
            runout + hole
            for runout in combinations(deck, to_come)
            for hole in combinations([place for place in deck if place not in runout], hole_cards * unknown)
        ]
        columns = list(map(bytes, zip(*rows, strict=True)))
    else:
        columns = sample(bytes(deck), deals, to_come + hole_cards * unknown)
    in_hole, on_board = [0] * deck_size, [0] * deck_size
    for number, column in enumerate(columns):
        shared = number < to_come
        players = range(known + unknown) if shared else [known + (number - to_come) // hole_cards]
        for place, bits in enumerate(_bits_by_place(column, deck_size)):
            for player in players:
                (on_board if shared else in_hole)[place] |= bits << player * deals
    return in_hole, on_board


def _ids(cards: Sequence[Card]) -> Ids:
    return tuple(sorted(card.id for card in cards))


def _check_cards(hands: Sequence[Sequence[Card]], board: Sequence[Card], variant: Variant) -> None:
    sizes = variant.board_sizes.values()
    if any(len(hand) != variant.hole_cards for hand in hands) or len(board) not in sizes:
        held, shared = counted(variant.hole_cards, "card"), listed([str(size) for size in sizes], "or")
        raise HolecardError("bad_hand", f"A hand has {held}, and the board {shared}.")
    # The evaluator checks nothing, and reads outside its tables when a card comes twice.
    cards = set(board).union(*hands)
    if len(cards) != len(board) + variant.hole_cards * len(hands):
        raise HolecardError("bad_hand", "The same card is there twice.")
    if len(variant.deck) < 52 and (strange := cards.difference(variant.deck)):
        raise HolecardError("bad_hand", f"The deck of {variant.title} has no {min(strange)}.")


def _check_number(name: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise HolecardError(
            f"bad_{name}", f"{name} must be a whole number from {least} to {most:,}, not {quoted(value)}."
        )
