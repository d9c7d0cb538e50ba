"""Plays a small variant, such as Kuhn, from what the engine answered the first time.

Such a game can go only a few ways, whatever the cards. So each is put to the engine once, and from then on a game only
follows links. That makes Kuhn and Leduc five times as fast.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from holecard.poker.agent import SEED
from holecard.poker.engine.dealer import deal
from holecard.poker.engine.driver import SeatedPlayers, tell_all
from holecard.poker.engine.legality import legal_move
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Action, Cards, Setup, Turn, make
from holecard.poker.engine.shuffle import all_deals
from holecard.poker.faults import FaultNote
from holecard.poker.game import View, resume
from holecard.poker.moves import FOLD, STAY, Move
from holecard.poker.variants import Stakes, Variant


class _Point(Struct):
    """The betting after some moves."""

    moves: tuple[Move, ...]
    turn: Turn | None
    round: str
    pot: int
    paid: int
    """By the player who is to act."""
    actions: tuple[Action, ...]
    after: dict[Move, "_Point"] = {}
    endings: dict[int, tuple[Any, ...]] = {}
    """By who has the better hand: the fields of the record from `showdown` to `returned`."""


class SmallGamePlayers(SeatedPlayers):
    def __init__(
        self, players: Sequence[Player], seats: list[int], button: int, variant: Variant, dead_small_blind: bool = False
    ) -> None:
        super().__init__(players, seats, button, variant, dead_small_blind)
        self._stakes: Stakes | None = None
        self._deals = _deals(variant)

    def play(self, number: int, stakes: Stakes, stacks: Sequence[int], cards: Cards, seeds: str) -> Record:
        order, players = self._order, self._players
        if stakes is not self._stakes:
            self._stakes, self._most_paid = stakes, self._variant.most_paid(stakes)
            deep = (self._most_paid + 1,) * 2
            self._deep = Setup(self._rules, 0, self._button, stakes, order, self._names, deep, self._dead)
            self._start = _start(self._deep)
        chips = self._by_position(stacks)
        if chips[0] <= self._most_paid or chips[1] <= self._most_paid:
            # Somebody could go all-in, so the betting depends on the stacks.
            return super().play(number, stakes, stacks, cards, seeds)
        setup = make(Setup, (self._rules, number, self._button, stakes, order, self._names, chips, self._dead))
        holes, boards, better = self._deals[cards]
        one, other = players[0].attributes, players[1].attributes
        one["cards"], other["cards"] = holes
        one[SEED], other[SEED] = self._seeds_of(seeds)
        faults: tuple[FaultNote, ...] = ()
        point = self._start
        while turn := point.turn:
            position, round = turn[0], point.round
            player = players[position]
            left = player.attributes["chips"] = chips[position] - point.paid
            view = View(setup, round, boards[round], holes[position], turn, point.pot, left, 1, point.actions)
            try:
                move = player.agent.decide(view)
                if move is not STAY and move is not FOLD:
                    move = legal_move(move, turn[2], turn[3], view)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                faults += (player.note_fault(error, order[position], round, len(point.actions)),)
                move = FOLD if turn[1] else STAY
            point = point.after.get(move) or point.after.setdefault(move, _point(self._deep, (*point.moves, move)))
        showdown, paid, won, pots, returned = point.endings.get(better) or self._learn_ending(point, cards, better)
        record = make(
            Record, (setup, holes, boards[point.round], point.actions, showdown, paid, won, pots, returned, faults)
        )
        if players[0].remembers or players[1].remembers:
            return tell_all(players, record, seeds)
        # All that `tell_all` would do, in a tenth less of the game's time.
        one["cards"] = other["cards"] = ()
        one["chips"], other["chips"] = chips[0] - paid[0] + won[0], chips[1] - paid[1] + won[1]
        return record

    def _learn_ending(self, point: _Point, cards: Cards, better: int) -> tuple[Any, ...]:
        record = resume(self._deep, cards, point.moves).record
        assert record is not None
        return point.endings.setdefault(better, record[4:9])


@lru_cache(maxsize=16)
def _deals(variant: Variant) -> dict[Cards, tuple[tuple[Cards, ...], dict[str, Cards], int]]:
    """The hole cards, each round's board, and who has the better hand."""
    found = {}
    for cards in all_deals(variant):
        holes, board = deal(cards, 2, variant)
        one, other = variant.ranking.strengths(holes, board, (0, 1)).values()
        boards = {round: board[:size] for round, size in variant.board_sizes.items()}
        found[cards] = holes, boards, (one > other) - (one < other)
    return found


@lru_cache(maxsize=16)
def _start(setup: Setup) -> _Point:
    return _point(setup, ())


def _point(setup: Setup, moves: tuple[Move, ...]) -> _Point:
    game = resume(setup, setup.variant.deck, moves)
    view = game.view(setup.order[0] if game.done else None)
    turn = None if game.done else (view.position, view.to_call, view.min_raise, view.max_raise)
    return _Point(moves, turn, view.round, view.pot, setup.stacks[0] - view.chips, view.actions)
