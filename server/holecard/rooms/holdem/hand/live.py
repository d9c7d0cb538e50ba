"""The hand on the table: the engine's game, and what people add to it by leaving, timing out and showing."""

from functools import cached_property

from msgspec import Struct, field

from holecard.cards import parse_cards
from holecard.poker.engine.dealer import deal
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Cards, Setup
from holecard.poker.faults import FaultNote
from holecard.poker.frames.moment import Moment, ending, run_out
from holecard.poker.game import resume
from holecard.poker.moves import FOLD, STAY, Move
from holecard.rooms.holdem.hand.showdown import run_out_sizes, showings, who_shows, without_leavers
from holecard.rooms.seats.committed_deck import CommittedDeck

# An agent's own error could quote its cards, so every fault has this message.
NO_MOVE = "The player was sitting out, or made no legal move in time."


class SavedHand(Struct, omit_defaults=True):
    """A stored format, and secret."""

    setup: Setup
    members: tuple[str, ...]
    """By position."""
    deck: CommittedDeck
    cards: str
    time: float
    moves: list[Move] = field(default_factory=list)
    chips: list[int] = field(default_factory=list)
    """By seat, after those moves. A later release that works out other counts must not play on."""
    left: list[int] = field(default_factory=list)
    """Seats that gave up their hands by leaving."""
    timed_out: list[int] = field(default_factory=list)
    """Which of the game's actions were made for the player."""
    sat_out: list[int] = field(default_factory=list)
    """Those of them that were made at once, because the player was sitting out."""
    volunteers: list[int] = field(default_factory=list)
    """Seats that chose to show afterwards."""
    run_out: int | None = None
    """After all-ins have ended the betting: how many cards of the board are on show."""
    paid: bool = False


class LiveHand:
    def __init__(self, saved: SavedHand) -> None:
        """Raises `ValueError` if the moves no longer give the stored chips."""
        self.saved = saved
        self.setup = saved.setup
        cards = tuple(parse_cards(saved.cards))
        try:
            self.game = resume(saved.setup, cards, saved.moves)
        except StopIteration:
            raise ValueError("The hand has more moves than turns.") from None
        if saved.chips and saved.chips != self.game.chips:
            raise ValueError("The hand's moves give other stacks than were stored.")
        saved.chips = self.game.chips
        holes, _ = deal(cards, len(saved.members), self.setup.variant)
        self.holes: dict[int, Cards] = dict(zip(self.setup.order, holes, strict=True))
        self.seats = dict(zip(saved.members, self.setup.order, strict=True))
        """By member."""

    @property
    def turn(self) -> str:
        return f"{self.setup.number}.{len(self.saved.moves)}"

    @cached_property
    def record(self) -> Record:
        """Only once the betting is over."""
        record = self.game.record
        assert record is not None
        late = [(index, record.actions[index]) for index in self.saved.timed_out]
        faults = tuple(FaultNote(action.seat, action.round, NO_MOVE, False, index) for index, action in late)
        return without_leavers(record, self.saved.left)._replace(faults=faults)

    @cached_property
    def showdown(self) -> dict[int, bool]:
        return who_shows(self.record)

    @property
    def moment(self) -> Moment:
        """What everyone may know. A hole card gets into it only by being shown."""
        if not self.game.done:
            view = self.game.view()
            return Moment(self.setup, view.actions, view.board, {})
        end = ending(self.record, shows=showings(self.showdown, self.saved.volunteers))
        return end if self.saved.paid else run_out(end, self.saved.run_out or 0)

    @property
    def shown(self) -> list[int]:
        """The seats whose cards everyone may see."""
        if not self.game.done:
            return []
        return [seat for seat, shows in self.showdown.items() if shows] + self.saved.volunteers

    def still_in(self) -> list[int]:
        folded = {action.seat for action in self.game.view(self.setup.button).actions if action.move == "fold"}
        return [seat for seat in self.setup.order if seat not in folded and seat not in self.saved.left]

    def play(self, move: Move) -> None:
        """Raises `illegal_move` before anything has changed."""
        self.game.play(move)
        self._settle()

    def time_out(self, *, sitting_out: bool = False) -> None:
        view = self.game.view()
        if sitting_out:
            self.saved.sat_out.append(len(view.actions))
        self.saved.timed_out.append(len(view.actions))
        self.play(FOLD if view.to_call else STAY)

    def leave(self, seat: int) -> None:
        """Give up the seat's hand, unless it is all-in or the betting is over."""
        if not self.game.done and seat in self.still_in() and not self._all_in(seat):
            self.saved.left.append(seat)
            self._settle()

    def continue_run_out(self) -> bool:
        """After all-ins, turn up the hands, and then each round of the board. False if nothing is left to turn up."""
        shown = self.saved.run_out
        later = [size for size in run_out_sizes(self.record) if shown is None or size > shown]
        if later:
            self.saved.run_out = later[0]
        return bool(later)

    def _all_in(self, seat: int) -> bool:
        return any(action.all_in for action in self.game.view(seat).actions if action.seat == seat)

    def _settle(self) -> None:
        """The engine has no fold out of turn. So a leaver folds at its turn, and nobody is made to play against it."""
        game, left = self.game, self.saved.left
        while left and (seat := game.active) is not None:
            others = [other for other in self.still_in() if other != seat]
            if seat in left:
                game.play(FOLD)
            elif not others or (not game.view().to_call and all(map(self._all_in, others))):
                game.play(STAY)
            else:
                break
        self.saved.moves, self.saved.chips = list(game.moves), game.chips
