"""What the host of a hold'em table can choose."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from holecard.errors import HolecardError
from holecard.poker.engine.validation import check_seats, check_stakes
from holecard.poker.tournament.settings import Settings
from holecard.poker.variants import MOST_PLAYERS, NO_LIMIT, Stakes
from holecard.rooms.options import read_fields, read_options
from holecard.rooms.poker_rules import MOST_CHIPS, STAKES, Rules, checked
from holecard.text import counted

_Blind = Annotated[int, Meta(ge=1, le=MOST_CHIPS)]
_Count = Annotated[int, Meta(ge=0, le=MOST_CHIPS)]
_Stack = Annotated[int, Meta(ge=4, le=MOST_CHIPS)]
_Minutes = Annotated[int, Meta(ge=0, le=1440)] | Annotated[float, Meta(ge=0, le=1440)]
_MOST_LEVELS = 60
_SHORTEST_LEVEL = 0.001
_FORMAT_OF = {
    **dict.fromkeys(("min_buy_in", "max_buy_in"), "cash"),
    **dict.fromkeys(("level_minutes", "schedule", "late_levels"), "tournament"),
}


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    small_blind: _Count = 0
    big_blind: _Count = 0
    ante: _Count = 0
    break_minutes: _Minutes = 0
    """After it."""

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, self.ante)


class Options(Rules, frozen=True):
    """A stored format, and public."""

    variant: str | dict[str, Any] = NO_LIMIT.name
    format: Literal["cash", "tournament"] = "cash"
    seats: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = 6
    chips: _Stack = 200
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
    min_buy_in: _Stack | None = None
    """None follows `chips`, and so for the next."""
    max_buy_in: _Stack | None = None
    approve: bool = False
    level_minutes: _Minutes = 0
    schedule: tuple[Level, ...] = ()
    late_levels: Annotated[int, Meta(ge=0, le=1000)] = 0

    @property
    def tournament(self) -> bool:
        return self.format == "tournament"

    @property
    def buy_in_range(self) -> tuple[int, int]:
        return self.min_buy_in or self.chips, self.max_buy_in or self.chips

    @cached_property
    def public(self) -> "Options":
        least, most = self.buy_in_range
        return replace(self, min_buy_in=least, max_buy_in=most)

    def buy_in(self, wanted: int | None = None) -> int:
        """The nearest that is allowed."""
        least, most = self.buy_in_range
        return min(max(wanted or self.chips, least), most)

    def stakes_at(self, level: int) -> Stakes:
        """Counting from 1. Past the end of the schedule, each level doubles the last."""
        listed = self.schedule[:level]
        stakes, steps = (listed[-1].stakes, level - len(listed) + 1) if listed else (self.stakes, level)
        return Settings(self.seats, self.chips, steps, self.played, None, stakes, 1).stakes_of(steps)

    def break_after(self, level: int) -> float:
        return self.schedule[level - 1].break_minutes if level <= len(self.schedule) else 0


class _NewTable(Options, frozen=True):
    lineup: tuple[str, ...] = ()


_O = TypeVar("_O", bound=Options)


def read_new_table(asked: Mapping[str, object]) -> tuple[Options, tuple[str, ...]]:
    """The options of a new table, and the names of the agents to seat at it."""
    fields = asdict(_read(_NewTable(), asked))
    lineup = fields.pop("lineup")
    options = Options(**fields)
    if "seats" not in asked:
        options = replace(options, seats=min(max(options.seats, len(lineup) + 1), MOST_PLAYERS))
    options = _checked(Options(), options, asked)
    if len(lineup) > options.seats:
        raise HolecardError("bad_lineup", f"'lineup' names {len(lineup)} agents, and there are {options.seats} seats.")
    return options, lineup


def read_changes(old: Options, asked: Mapping[str, object], *, begun: bool) -> Options:
    bounds = ("min_buy_in", "max_buy_in")
    if all(getattr(old, name) is None and asked.get(name) == old.chips for name in bounds):
        # The state's options have been sent back, in which a range that follows `chips` is spelt out.
        asked = {name: value for name, value in asked.items() if name not in bounds}
    new = _checked(old, _read(old, asked), asked)
    fixed = ("variant", "format", *(("chips", "seats", *STAKES) if old.tournament else ()))
    for name in fixed if begun else ():
        if getattr(new, name) != getattr(old, name):
            raise HolecardError("wrong_phase", f"'{name}' cannot change after the first hand.")
    if begun and bool(new.level_minutes) != bool(old.level_minutes):
        raise HolecardError("wrong_phase", "'level_minutes' cannot change to or from 0 after the first hand.")
    return new


def describe_changes(old: Options, new: Options) -> str:
    """For the announcement, such as "the blinds are 5 and 10; hints are on"."""
    before, after = _in_words(old), _in_words(new)
    schedule = ["the schedule is new"] if new.schedule and new.schedule != old.schedule else []
    return "; ".join([*(phrase for phrase in after if phrase and phrase not in before), *schedule]) or "no rule changes"


def _read(old: _O, asked: Mapping[str, object]) -> _O:
    """A refusal names the level of the schedule that is at fault."""
    levels = asked.get("schedule")
    if isinstance(levels, list) and len(levels) > _MOST_LEVELS:
        raise HolecardError("bad_option", f"'schedule' can have {_MOST_LEVELS} levels at most.")
    for number, level in enumerate(levels if isinstance(levels, list) else (), start=1):
        if isinstance(level, dict):
            with _in_level(number):
                read_fields(Level, level, "bad_option")
    return read_options(old, asked)


@contextmanager
def _in_level(number: int) -> Iterator[None]:
    try:
        yield
    except HolecardError as error:
        # A form would take a quoted name for one of the table's own options.
        cause = re.sub(r"^'(\w+)'", lambda name: f"The {name[1].replace('_', ' ')}", error.message)
        raise HolecardError(error.code, f"Level {number} of 'schedule': {cause}") from None


def _checked(old: Options, new: Options, asked: Mapping[str, object]) -> Options:
    if "seats" not in asked:
        new = replace(new, seats=min(new.seats, new.played.most_seats))
    check_seats(new.played, new.seats, "bad_option")
    for name, format in _FORMAT_OF.items():
        if format != new.format:
            if asked.get(name) and (format == "tournament" or asked[name] != new.chips):
                raise HolecardError("bad_option", f"'{name}' is for a {'cash game' if format == 'cash' else format}.")
            new = replace(new, **{name: getattr(Options(), name)})
    if not new.level_minutes and "schedule" not in asked:
        new = replace(new, schedule=())
    if old.tournament and not new.tournament and "double_every" not in asked:
        new = replace(new, double_every=0)
    first = _first_level(new, asked)
    new = checked(old, replace(new, **first), {**asked, **first})
    if new.level_minutes:
        check_stakes(new.played, None, new.ante, levels=True)
        if new.double_every:
            raise HolecardError("bad_option", "The blinds go up by 'level_minutes' or by 'double_every', not by both.")
        if new.level_minutes < _SHORTEST_LEVEL:
            raise HolecardError("bad_option", f"'level_minutes' must be 0, or at least {_SHORTEST_LEVEL}.")
    if new.late_levels and not (new.level_minutes or new.double_every):
        if "late_levels" in asked:
            raise HolecardError("bad_option", "'late_levels' needs 'level_minutes' or 'double_every'.")
        new = replace(new, late_levels=0)
    least, most = new.buy_in_range
    if least > most:
        raise HolecardError("bad_option", f"'min_buy_in', {least:,}, cannot be more than 'max_buy_in', {most:,}.")
    if new.min_buy_in and least < new.stakes.big_blind + new.stakes.ante:
        raise HolecardError("bad_option", f"'min_buy_in' is only {least:,}, which would not pay for one hand.")
    return new


def _first_level(options: Options, asked: Mapping[str, object]) -> dict[str, int]:
    """Check the schedule, and return the options that its first level sets."""
    if not options.schedule:
        return {}
    if not options.level_minutes:
        raise HolecardError("bad_option", "'schedule' needs 'level_minutes'.")
    variant = options.played
    for number, level in enumerate(options.schedule, start=1):
        blinds = level.stakes[:2] if variant.has_blinds or any(level.stakes[:2]) else None
        with _in_level(number):
            check_stakes(variant, blinds, level.ante, levels=True)
    names = STAKES[:3] if variant.has_blinds else ("ante",)
    first = {name: getattr(options.schedule[0], name) for name in names}
    for name, chips in first.items():
        if asked.get(name, chips) != chips:
            raise HolecardError("bad_option", f"'{name}' must be {chips:,}, as in the first level of 'schedule'.")
    return first


def _in_words(options: Options) -> list[str]:
    every, minutes, late = options.double_every, options.level_minutes, options.late_levels
    least, most = options.buy_in_range
    by_clock = f"the blinds {'go up' if options.schedule else 'double'} in {minutes:g}-minute levels"
    return [
        f"the game is {options.variant_in_words}",
        "it is a tournament" if options.tournament else "it is a cash game",
        f"there are {options.seats} seats",
        f"the starting stack is {options.chips:,}",
        f"the blinds are {options.small_blind:,} and {options.big_blind:,}" if options.played.has_blinds else "",
        f"the ante is {options.ante:,}" if options.ante else "there is no ante",
        f"the blinds double every {every:,} hands" if every else by_clock if minutes else "the blinds do not rise",
        f"people may enter for {counted(late, 'level')}" if late else "there is no late entry",
        "" if options.tournament else f"a buy-in is {least:,}" + (f" to {most:,}" if least < most else ""),
        "the host approves each newcomer and rebuy" if options.approve else "nobody needs the host's approval",
        f"a turn lasts {options.turn_seconds:g} seconds",
        f"the time bank is {options.bank_seconds:g} seconds",
        f"remote agents have {options.decision_seconds:g} seconds",
        f"the speed is {options.speed:g}",
        f"hints are {'on' if options.hints else 'off'}",
        "the first hand starts by itself" if options.auto_start else "the host deals the first hand",
    ]
