"""What the host of a hold'em table can choose."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from holecard.errors import HolecardError
from holecard.poker.engine.dealer import MOST_PLAYERS
from holecard.poker.engine.setup import NO_LIMIT, Stakes
from holecard.poker.tournament.settings import Settings
from holecard.poker.variants import PRESETS
from holecard.rooms.options import read_options

# Ten such stacks are still exact in JavaScript, after any likely number of rebuys.
_MOST_CHIPS = 1_000_000_000
_STAKES = ("small_blind", "big_blind", "ante", "double_every")

_Blind = Annotated[int, Meta(ge=1, le=_MOST_CHIPS)]
_Count = Annotated[int, Meta(ge=0, le=_MOST_CHIPS)]


class Options(Struct, frozen=True):
    """A stored format, and public."""

    variant: Literal["no-limit", "one-chip"] = "no-limit"
    format: Literal["cash", "tournament"] = "cash"
    seats: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = 6
    chips: Annotated[int, Meta(ge=4, le=_MOST_CHIPS)] = 200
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

    def stakes(self, hand: int) -> Stakes:
        """The forced bets of a hand, counting from 1 at the hand with which these blinds came in."""
        if self.variant != NO_LIMIT:
            return Stakes()
        first = Stakes(self.small_blind, self.big_blind, self.ante)
        levels = Settings(self.seats, self.chips, hand, PRESETS[self.variant], None, first, self.double_every or None)
        return levels.stakes_of(hand)

    def same_stakes(self, other: "Options") -> bool:
        return all(getattr(self, name) == getattr(other, name) for name in _STAKES)


class _NewTable(Options, frozen=True):
    lineup: tuple[str, ...] = ()


def read_new_table(asked: Mapping[str, object]) -> tuple[Options, tuple[str, ...]]:
    """The options of a new table, and the names of the agents to seat at it."""
    fields = asdict(read_options(_NewTable(), asked))
    lineup = fields.pop("lineup")
    options = Options(**fields)
    if "seats" not in asked:
        options = replace(options, seats=min(max(options.seats, len(lineup) + 1), MOST_PLAYERS))
    if len(lineup) > options.seats:
        raise HolecardError("bad_lineup", f"'lineup' names {len(lineup)} agents, and there are {options.seats} seats.")
    return _checked(options, asked), lineup


def read_changes(old: Options, asked: Mapping[str, object], *, begun: bool) -> Options:
    new = _checked(read_options(old, asked), asked)
    fixed = ("variant", "format", *(("chips", "seats", *_STAKES) if old.tournament else ()))
    for name in fixed if begun else ():
        if getattr(new, name) != getattr(old, name):
            raise HolecardError("wrong_phase", f"'{name}' cannot change after the first hand.")
    return new


def describe_changes(old: Options, new: Options) -> str:
    """For the announcement, such as "the blinds are 5 and 10; hints are on"."""
    before, after = _in_words(old), _in_words(new)
    return "; ".join(phrase for phrase in after if phrase not in before)


def _checked(options: Options, asked: Mapping[str, object]) -> Options:
    if options.variant != NO_LIMIT:
        usual = {name: getattr(Options(), name) for name in _STAKES}
        for name in _STAKES:
            if asked.get(name, 0) not in (0, usual[name]):
                raise HolecardError("bad_blinds", f"'{name}' is for no-limit: one-chip hold'em has no blinds or antes.")
        return replace(options, **usual)
    if options.big_blind < options.small_blind:
        raise HolecardError("bad_blinds", f"'big_blind' must be at least 'small_blind', {options.small_blind:,}.")
    return options


def _in_words(options: Options) -> list[str]:
    every = options.double_every
    return [
        f"the game is {options.variant}",
        "it is a tournament" if options.tournament else "it is a cash game",
        f"there are {options.seats} seats",
        f"the starting stack is {options.chips:,}",
        f"the blinds are {options.small_blind:,} and {options.big_blind:,}" if options.variant == NO_LIMIT else "",
        f"the ante is {options.ante:,}" if options.ante else "there is no ante",
        f"the blinds double every {every:,} hands" if every else "the blinds do not rise",
        f"a turn lasts {options.turn_seconds:g} seconds",
        f"the time bank is {options.bank_seconds:g} seconds",
        f"remote agents have {options.decision_seconds:g} seconds",
        f"the speed is {options.speed:g}",
        f"hints are {'on' if options.hints else 'off'}",
        "the first hand starts by itself" if options.auto_start else "the host deals the first hand",
    ]
