"""A game that its caller plays, one move at a time, and a seat's view of it. Each can make the other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random, SystemRandom

from holecard.cards import Card
from holecard.errors import HolecardError
from holecard.poker.base_view import BaseView
from holecard.poker.counts import check_count
from holecard.poker.engine.betting import BETTING
from holecard.poker.engine.dealer import deal, stacked
from holecard.poker.engine.finish import finish
from holecard.poker.engine.legality import legal_move
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Action, Cards, Setup, from_the_button
from holecard.poker.engine.validation import check_seats, check_seed, check_stakes
from holecard.poker.faults import Fault, shown
from holecard.poker.moves import Move
from holecard.poker.variants import MOST_PLAYERS, ONE_CHIP, Given, read_variant


class View(BaseView):
    """One moment of a game from one seat. It is read-only, and it stays the same if it is kept."""

    def sample_game(self, random: Random) -> Game:
        """A `Game` at this decision, to search ahead in. The cards that you have not seen are drawn from `random`."""
        setup, variant = self.setup, self.variant
        own = variant.hole_cards * self.position
        seen = {*self.cards, *self.board}
        unseen = [card for card in variant.deck if card not in seen]
        others = variant.hole_cards * (len(setup.order) - 1)
        drawn = [
            unseen.pop(int(random.random() * len(unseen)))
            for _ in range(others + variant.board_cards - len(self.board))
        ]
        cards = (*drawn[:own], *self.cards, *drawn[own:others], *self.board, *drawn[others:])
        # Antes that the stakes do not explain are the earlier pot of a `situation`. They follow all other forced bets.
        posted = [action for action in self.actions if action.move == "ante"]
        antes = {action.seat: action.paid for action in posted[len(setup.order) if setup.stakes.ante else 0 :]}
        dead = [antes.get(seat, 0) for seat in setup.order] if antes else ()
        return resume(setup, cards, [action.as_move() for action in self.actions if not action.forced], dead)


class Game:
    """One game of poker. Until it is `done`, look at `view()` and `play` a move for the `active` seat.

    `chips` has a number for each seat; a seat with too few to play is not dealt in. `deck` fixes the top cards: the
    hole cards of each player from the button's left, then the board. The same `seed` gives the same cards.
    """

    def __init__(
        self,
        chips: Iterable[int],
        game: Given = ONE_CHIP,
        *,
        seed: int | None = None,
        button: int = 0,
        blinds: tuple[int, int] | None = None,
        ante: int | None = None,
        deck: str | Iterable[str] | None = None,
    ) -> None:
        # Loaded on first use: it brings OpenSSL, which would slow the start of every agent's process.
        from holecard.poker.engine.shuffle import shuffle

        variant = read_variant(game, files=True)
        stakes = check_stakes(variant, blinds, ante)
        stacks = _check_chips(chips)
        seats = [seat for seat, stack in enumerate(stacks) if stack >= variant.least_chips]
        if len(seats) < 2:
            needs = f"needs two seats with {variant.least_chips} or more chips"
            raise HolecardError("bad_chips", f"A {variant.name} game {needs}.")
        check_seats(variant, len(seats))
        button = check_count(button, "bad_button", "The button", 0, len(stacks) - 1)
        if button not in seats:
            raise HolecardError("bad_button", f"Seat {button} has too few chips to play, so it cannot have the button.")
        order = from_the_button(seats, button)
        names = tuple(f"Seat {seat}" for seat in order)
        seed = SystemRandom().getrandbits(128) if seed is None else check_seed(seed)
        cards = shuffle(seed, 1, len(order), variant)[0] if deck is None else stacked(deck, seed, variant)
        self._start(
            Setup(variant.compact, 1, button, stakes, order, names, tuple(stacks[seat] for seat in order)), cards
        )
        self._chips_before = stacks

    def _start(self, setup: Setup, cards: Cards, moves: Iterable[Move] = (), dead: Sequence[int] = ()) -> None:
        self.setup = setup
        self._cards = cards
        variant = self.variant = setup.variant
        self._holes, self._whole_board = deal(cards, len(setup.order), variant)
        self._chips_before = [0] * (max(setup.order) + 1)
        self._betting = BETTING[variant.betting](setup, variant)
        if dead:
            self._betting.post_dead_antes(dead)
        self._turns = self._betting.turns()
        self._turn = next(self._turns)
        self._moves = list(moves)
        for move in self._moves:
            self._turn = self._turns.send(move)
        self._record: Record | None = None

    @property
    def done(self) -> bool:
        return self._turn is None

    @property
    def active(self) -> int | None:
        """The seat that is to act, or None once the game is done."""
        return None if self._turn is None else self.setup.order[self._turn[0]]

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those played so far, without the blinds and antes."""
        return tuple(self._moves)

    @property
    def chips(self) -> list[int]:
        """By seat. Chips in the pot are left out until the game is done and the pot is paid."""
        chips = self._chips_before[:]
        record = self.record
        for position, seat in enumerate(self.setup.order):
            chips[seat] = self._betting.stacks[position] + (record.won[position] if record else 0)
        return chips

    @property
    def record(self) -> Record | None:
        """The whole game with every card, as `PokerMaster.play()` yields it. None until the game is done."""
        if self._turn is None and self._record is None:
            self._record = finish(self.setup, self._betting, self._holes, self._board())
        return self._record

    def view(self, seat: int | None = None) -> View:
        """What the active seat may know now, or another `seat`. Only the active seat's view offers a raise."""
        betting, turn, order = self._betting, self._turn, self.setup.order
        if seat is None and turn is None:
            raise HolecardError("game_over", "The game is done, so no seat is active. Name a seat, or read `record`.")
        if turn is None or seat not in (None, order[turn[0]]):
            if seat not in order:
                raise HolecardError("bad_seat", f"The seats in this game are {sorted(order)}, not {shown(seat)}.")
            position = order.index(seat)
            turn = (position, betting.owed(position) if turn and position in betting.live else 0, 0, 0)
        position, round = turn[0], betting.round
        opponents = len(betting.live) - (position in betting.live)
        cards, chips = self._holes[position], betting.stacks[position]
        return View(self.setup, round, self._board(), cards, turn, betting.pot, chips, opponents, betting.actions)

    def _board(self) -> Cards:
        return self._whole_board[: self.variant.board_sizes[self._betting.round]]

    def play(self, move: Move) -> None:
        """Make the active seat's move. An illegal one raises a `ValueError` with the limits, and changes nothing."""
        if self._turn is None:
            raise HolecardError("game_over", "The game is done, so it takes no more moves.")
        try:
            move = legal_move(move, self._turn[2], self._turn[3], self.view(), "A move must be")
        except Fault as fault:
            raise HolecardError("illegal_move", str(fault)) from None
        self._moves.append(move)
        self._turn = self._turns.send(move)

    def copy(self) -> Game:
        """A game at the same point, with the same cards to come. Playing on in one does not change the other."""
        return _rebuild(self.setup, self._cards, self._moves, self._betting.dead, self._chips_before)

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.setup, self._cards, self._moves, self._betting.dead, self._chips_before)

    def __repr__(self) -> str:
        state = "done" if self.done else f"{self._betting.round}, pot {self._betting.pot}, seat {self.active} to act"
        return f"<Game: {self.setup.game}, {state}, chips {self.chips}>"


def resume(setup: Setup, cards: Iterable[Card], moves: Iterable[Move] = (), dead: Sequence[int] = ()) -> Game:
    """The game after `moves`, which are trusted to be legal. `cards` are in the order of the deal."""
    game = Game.__new__(Game)
    game._start(setup, tuple(cards), map(Move.canonical, moves), dead)
    return game


def decisions(record: Record) -> Iterator[tuple[View, Action]]:
    """Each view that a player had in a finished game, with what the player then did."""
    dealt = (*sum(record.holes, ()), *record.board)
    game = resume(record.setup, (*dealt, *(card for card in record.variant.deck if card not in dealt)))
    for action in record.actions:
        if not action.forced:
            yield game.view(), action
            game.play(action.as_move())


def _rebuild(setup: Setup, cards: Cards, moves: list[Move], dead: Sequence[int], chips_before: list[int]) -> Game:
    game = resume(setup, cards, moves, dead)
    game._chips_before = chips_before
    return game


def _check_chips(chips: object) -> list[int]:
    if isinstance(chips, str) or not isinstance(chips, Iterable):
        raise HolecardError("bad_chips", f"Give the chips by seat, as in Game([200, 200]), not {shown(chips)}.")
    stacks = list(chips)
    if not 2 <= len(stacks) <= MOST_PLAYERS:
        raise HolecardError("bad_agents", f"A game has 2 to {MOST_PLAYERS} seats, not {len(stacks)}.")
    return [check_count(stack, "bad_chips", f"The chips of seat {seat}", 0) for seat, stack in enumerate(stacks)]
