"""A kind of poker as data, and the questions that the rest of the code asks of it."""

from __future__ import annotations

from functools import cached_property
from itertools import accumulate
from math import perm
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct, json
from msgspec.structs import asdict, force_setattr

from holecard.cards import CARDS, SUITS, Card
from holecard.poker.variants.keys import ALL_RANKS, MOST_PLAYERS, USUAL_BLINDS, BettingStructure, checked_keys
from holecard.poker.variants.presets import PRESET_DATA

if TYPE_CHECKING:
    from holecard.poker.evaluator.ranking import HandRanking

ROUNDS = ("preflop", "flop", "turn", "river")
"""The names of the rounds. A variant has the first one to four of them."""


class Stakes(NamedTuple):
    """The forced bets."""

    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0


class Variant(Struct, frozen=True, dict=True, cache_hash=True):
    """The rules of one kind of poker. A key that is left out has no-limit's value; a bad one raises a `ValueError`."""

    name: str = "custom"
    hole_cards: int = 2
    must_use: int | None = None
    """Exactly this many hole cards play; without it, any number."""
    board: tuple[int, ...] = (3, 1, 1)
    """The cards that are dealt before each round after the first."""
    betting: BettingStructure = BettingStructure.NO_LIMIT
    bets: tuple[int, ...] = ()
    """Limit only: the bet in each round, at the variant's own stakes."""
    most_raises: int | None = None
    """Limit only: bets and raises in one round. A blind is not one."""
    blinds: tuple[int, int] = USUAL_BLINDS
    ante: int = 0
    ranks: str = ALL_RANKS
    suits: int = 4
    flush_beats_full_house: bool = False
    seats: int | None = None
    """The most seats; without it, as many as the deck can serve."""

    def __post_init__(self) -> None:
        for key, value in checked_keys(asdict(self)).items():
            force_setattr(self, key, value)

    @property
    def title(self) -> str:
        return title_of(self.name)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """In rising order. A deck of one suit has spades; then come hearts, diamonds and clubs."""
        suits = SUITS[-self.suits :]
        return tuple(card for card in CARDS if ALL_RANKS[card.rank - 2] in self.ranks and card.suit in suits)

    @cached_property
    def rounds(self) -> tuple[str, ...]:
        return ROUNDS[: len(self.board) + 1]

    @cached_property
    def board_sizes(self) -> dict[str, int]:
        """By round: how many cards are on the board during it."""
        return dict(zip(self.rounds, accumulate(self.board, initial=0), strict=True))

    @cached_property
    def board_cards(self) -> int:
        """On the whole board."""
        return sum(self.board)

    def cards_dealt(self, players: int) -> int:
        return players * self.hole_cards + self.board_cards

    @cached_property
    def most_seats(self) -> int:
        return self.seats or min(MOST_PLAYERS, (len(self.deck) - self.board_cards) // self.hole_cards)

    @property
    def usual_seats(self) -> int:
        """The table of a league, and of anything else that is not told a size."""
        return min(6, self.most_seats)

    @cached_property
    def has_blinds(self) -> bool:
        return self.blinds[1] > 0

    @cached_property
    def stakes(self) -> Stakes:
        """Unless a table sets others."""
        return Stakes(*self.blinds, self.ante)

    @cached_property
    def least_chips(self) -> int:
        """With fewer, a player is out. Without all-ins, one must be able to pay for every round."""
        return 1 if self.betting.can_raise else len(self.rounds)

    @property
    def usual_chips(self) -> int:
        """A league's stacks: 100 big blinds, or 100 antes. In limit, also enough for the most that a game can cost."""
        return max(100 * least_bet(self.stakes), self.most_paid(self.stakes))

    def most_paid(self, stakes: Stakes) -> int:
        """Limit only: the most that a game can cost a player. Without a cap, four raises a round are counted."""
        return stakes.ante + stakes.big_blind + sum(self.bets_at(stakes)) * (self.most_raises or 4)

    @cached_property
    def is_small(self) -> bool:
        """Whether it is a game of two with few deals and few raises, as Kuhn and Leduc are."""
        few_raises = self.most_raises is not None and self.most_raises * len(self.rounds) <= 8
        return self.most_seats == 2 and few_raises and perm(len(self.deck), self.cards_dealt(2)) <= 1000

    def bets_at(self, stakes: Stakes) -> tuple[int, ...]:
        """`bets` at other stakes. They grow in step with the big blind, or without blinds with the ante."""
        now, usual = least_bet(stakes), least_bet(self.stakes)
        return self.bets if now == usual else tuple([max(1, bet * now // usual) for bet in self.bets])

    @cached_property
    def ranking(self) -> HandRanking:
        """The order of hands: `strength(hole, board)`, `best(hole, board)` and `name(hole, board)`."""
        # Loaded on first use: a process whose agent never asks starts sooner.
        from holecard.poker.evaluator.ranking import hand_ranking

        return hand_ranking(self.ranks, self.flush_beats_full_house, self.must_use)

    @property
    def has_holdem_cards(self) -> bool:
        """Whether the deck, the deal and the order of hands are those of Texas hold'em, whatever the betting."""
        return self._cards == NO_LIMIT._cards

    @cached_property
    def _cards(self) -> tuple[object, ...]:
        return self.hole_cards, self.must_use, self.board, self.ranks, self.suits, self.flush_beats_full_house

    @cached_property
    def is_preset(self) -> bool:
        return PRESETS.get(self.name) == self

    @cached_property
    def compact(self) -> str | Variant:
        """For a field that msgspec stores or sends: a preset's name, or else the whole variant."""
        return self.name if self.is_preset else self

    def to_dict(self) -> dict[str, Any]:
        """Every key, as plain JSON data."""
        return json.decode(json.encode(self), type=dict[str, Any])

    def labels(self) -> dict[str, Any]:
        """What a record or a report says of it, and `variant_in` reads: its name, and a custom one's keys."""
        return {"game": self.name} if self.is_preset else {"game": self.name, "variant": self.to_dict()}

    def to_json(self) -> str | dict[str, Any]:
        """What a user would give for it: a preset's name, or else the keys."""
        return self.name if self.is_preset else self.to_dict()


def least_bet(stakes: Stakes) -> int:
    """Of no-limit and pot-limit betting."""
    return stakes.big_blind or stakes.ante or 1


def title_of(name: str) -> str:
    """Such as "Pot-limit Omaha". A custom variant's title is its name."""
    return PRESET_DATA[name][0] if name in PRESET_DATA else name


PRESETS = {name: Variant(name, **keys) for name, (_, keys) in PRESET_DATA.items()}
ONE_CHIP, NO_LIMIT = PRESETS["one-chip"], PRESETS["no-limit"]
