"""What the host of a hold'em table can choose."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from holecard.errors import HolecardError
from holecard.poker.engine.validation import check_seats
from holecard.poker.tournament.settings import Settings
from holecard.poker.variants import MOST_PLAYERS, NO_LIMIT, Stakes
from holecard.rooms.options import read_options
from holecard.rooms.poker_rules import MOST_CHIPS, STAKES, Rules, checked

_Blind = Annotated[int, Meta(ge=1, le=MOST_CHIPS)]
_Count = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]


class Options(Rules, frozen=True):
    """A stored format, and public."""

    variant: str | dict[str, Any] = NO_LIMIT.name
    format: Literal["cash", "tournament"] = "cash"
    seats: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = 6
    chips: Annotated[int, Meta(ge=4, le=MOST_CHIPS)] = 200
    small_blind: _Blind = 1
    big_blind: _Blind = 2
    ante: _Count = 0
    double_every: _Count = 0
    turn_seconds: Annotated[int, Meta(gt=0, le=600)] | Annotated[float, Meta(gt=0, le=600)] = 30
    bank_seconds: Annotated[int, Meta(ge=0, le=600)] | Annotated[float, Meta(ge=0, le=600)] = 30
    decision_seconds: Annotated[float, Meta(ge=0.1, le=60)] = 5
    speed: Annotated[float, Meta(ge=0.25, le=1000)] = 1
    hints: bool = False
    auto_start: bool = False

    @property
    def tournament(self) -> bool:
        return self.format == "tournament"

    def stakes_of(self, hand: int) -> Stakes:
        """The forced bets of a hand, counting from 1 at the hand with which these blinds came in."""
        levels = Settings(self.seats, self.chips, hand, self.played, None, self.stakes, self.double_every or None)
        return levels.stakes_of(hand)

    def same_stakes(self, other: "Options") -> bool:
        return all(getattr(self, name) == getattr(other, name) for name in STAKES)


class _NewTable(Options, frozen=True):
    lineup: tuple[str, ...] = ()


def read_new_table(asked: Mapping[str, object]) -> tuple[Options, tuple[str, ...]]:
    """The options of a new table, and the names of the agents to seat at it."""
    fields = asdict(read_options(_NewTable(), asked))
    lineup = fields.pop("lineup")
    options = Options(**fields)
    if "seats" not in asked:
        options = replace(options, seats=min(max(options.seats, len(lineup) + 1), MOST_PLAYERS))
    options = _checked(Options(), options, asked)
    if len(lineup) > options.seats:
        raise HolecardError("bad_lineup", f"'lineup' names {len(lineup)} agents, and there are {options.seats} seats.")
    return options, lineup


def read_changes(old: Options, asked: Mapping[str, object], *, begun: bool) -> Options:
    new = _checked(old, read_options(old, asked), asked)
    fixed = ("variant", "format", *(("chips", "seats", *STAKES) if old.tournament else ()))
    for name in fixed if begun else ():
        if getattr(new, name) != getattr(old, name):
            raise HolecardError("wrong_phase", f"'{name}' cannot change after the first hand.")
    return new


def describe_changes(old: Options, new: Options) -> str:
    """For the announcement, such as "the blinds are 5 and 10; hints are on"."""
    before, after = _in_words(old), _in_words(new)
    return "; ".join(phrase for phrase in after if phrase not in before)


def _checked(old: Options, new: Options, asked: Mapping[str, object]) -> Options:
    if "seats" not in asked:
        new = replace(new, seats=min(new.seats, new.played.most_seats))
    check_seats(new.played, new.seats, "bad_option")
    return checked(old, new, asked)


def _in_words(options: Options) -> list[str]:
    every = options.double_every
    return [
        f"the game is {options.variant_in_words}",
        "it is a tournament" if options.tournament else "it is a cash game",
        f"there are {options.seats} seats",
        f"the starting stack is {options.chips:,}",
        f"the blinds are {options.small_blind:,} and {options.big_blind:,}" if options.played.has_blinds else "",
        f"the ante is {options.ante:,}" if options.ante else "there is no ante",
        f"the blinds double every {every:,} hands" if every else "the blinds do not rise",
        f"a turn lasts {options.turn_seconds:g} seconds",
        f"the time bank is {options.bank_seconds:g} seconds",
        f"remote agents have {options.decision_seconds:g} seconds",
        f"the speed is {options.speed:g}",
        f"hints are {'on' if options.hints else 'off'}",
        "the first hand starts by itself" if options.auto_start else "the host deals the first hand",
    ]
