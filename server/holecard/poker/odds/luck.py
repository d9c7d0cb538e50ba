"""How many chips the board cards gave each seat, or took from it.

When cards come to the board, a seat's luck is the change in its equity among the seats still in, times the chips at
stake. The seats and the stake are both fixed before the cards are seen, and new cards leave equity unchanged on
average. So luck averages zero whatever the agents do, and it adds up to zero over a table.
"""

import struct
from collections.abc import Sequence
from random import Random

from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Cards
from holecard.poker.odds.sampling import places, repeated, unseen
from holecard.poker.variants import Variant

# The stake is the pot, and an allowance for the bets still to come. These weights, for the flop, turn and river, were
# fitted once by least squares on other games. Any weights are unbiased; better ones only remove more noise.
_CHIPS_TO_COME = (1.5, 1.5, 0.75)
"""One-chip: for each seat that is still in."""
_POTS_TO_COME = (0.8, 1.0, 0.5)
"""With raises: once somebody has raised."""

_OFFSETS = (0, 1, 4, 9, 11, 23)
"""A sampled board takes the cards at these distances from one card of a shuffled deck. No two pairs of them are
equally far apart, so two boards share at most one card, and every card is used equally often."""


class DealLuck:
    """The luck in games that are played with one deal. They share most of the work.

    `cards` are each position's and then the board. Equity is exact with one card to come. Before that it is
    estimated from boards that `seed` picks, which adds a little noise and no bias, if no agent knows the seed.
    """

    def __init__(self, variant: Variant, cards: Cards, players: int, seed: str) -> None:
        ids = [card.id for card in cards]
        each, sizes = variant.hole_cards, variant.board_sizes.values()
        held, board = ids[: each * players], ids[each * players :]
        holes = [held[first : first + each] for first in range(0, len(held), each)]
        uniform = Random(seed).random
        deck = sorted(unseen(held, variant), key=lambda _: uniform())
        self._equities = [_Equities(variant, holes, board[:dealt], deck) for dealt in sizes]
        self._variant, self._board_sizes = variant, list(sizes)

    def of(self, record: Record) -> list[float]:
        """In chips, by position."""
        order, actions, rounds = record.setup.order, record.actions, self._variant.rounds
        luck = [0.0] * len(order)
        live = tuple(range(len(order)))
        paid = dict.fromkeys(order, 0)
        seen = 0
        raised = False
        for round in range(self._board_sizes.index(len(record.board))):
            while seen < len(actions) and (action := actions[seen]).round == rounds[round]:
                seen += 1
                paid[action.seat] += action.paid
                if action.move == "fold":
                    live = tuple([position for position in live if order[position] != action.seat])
                elif action.move == "raise":
                    raised = True
            stake: float = sum(paid.values())
            from_the_end = round + 1 - len(rounds)
            if not self._variant.betting.can_raise:
                stake += len(live) * _CHIPS_TO_COME[from_the_end]
            elif raised:
                left = sum([record.setup.stacks[position] - paid[order[position]] for position in live])
                stake += min(stake * _POTS_TO_COME[from_the_end], left)
            before, after = self._equities[round].among(live), self._equities[round + 1].among(live)
            for position, old, new in zip(live, before, after, strict=True):
                luck[position] += stake * (new - old)
        return luck


class _Equities:
    """Known hands against each other, with part of the board dealt.

    A hand's strengths on all the boards are held in one integer, 16 bits for each board. One subtraction then compares
    two hands on every board.
    """

    def __init__(self, variant: Variant, holes: Sequence[list[int]], board: list[int], shuffled: list[int]) -> None:
        deck = bytes(shuffled).translate(None, bytes(board))
        offsets = _OFFSETS[: variant.board_cards - len(board)]
        if offsets and offsets[-1] >= len(deck):
            offsets = tuple(range(len(offsets)))
        self._variant, self._holes = variant, holes
        self._boards = len(deck) if offsets else 1
        self._board = repeated(board, self._boards) + [deck[offset:] + deck[:offset] for offset in offsets]
        self._top_bits = int.from_bytes(b"\x80\x00" * self._boards)
        self._strengths: dict[int, int] = {}
        self._known: dict[tuple[int, ...], list[float]] = {}

    def among(self, live: tuple[int, ...]) -> list[float]:
        """The share of the pot that each of these positions wins on average."""
        if live not in self._known:
            self._known[live] = self._shares([self._strengths.get(one) or self._evaluate(one) for one in live])
        return self._known[live]

    def _shares(self, hands: list[int]) -> list[float]:
        top, boards = self._top_bits, self._boards
        wins = []
        for hand in hands:
            # A lower number is a better hand. The top bit stays set on each board where no other hand is better.
            unbeaten, room = top, top - hand
            for other in hands:
                unbeaten &= room + other
            wins.append(unbeaten >> 15)
        winners = sum(wins)
        if winners == top >> 15:
            return [won.bit_count() / boards for won in wins]
        splits = [(winners & 255 * won).to_bytes(2 * boards) for won in wins]
        ways = [n for n in range(1, len(hands) + 1) if n in winners.to_bytes(2 * boards)]
        return [sum([split.count(n) / n for n in ways]) / boards for split in splits]

    def _evaluate(self, position: int) -> int:
        strengths = places(self._variant, repeated(self._holes[position], self._boards), self._board)
        packed = self._strengths[position] = int.from_bytes(struct.pack(f">{self._boards}H", *strengths))
        return packed
