"""What a teacher can choose for each assignment of a class."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.poker.agents import built_in
from holecard.rooms.options import read_options
from holecard.rooms.poker_rules import VariantOption
from holecard.rooms.settings import GAMES
from holecard.text import counted, listed

_NO_SECONDS = re.compile(r"[\dW-]+[T ]\d\d:?\d\d *($|[Z+-])", re.IGNORECASE)


class Options(VariantOption, frozen=True):
    """A stored format, and public."""

    variant: str | dict[str, Any] = "one-chip"
    games: Annotated[int, Meta(ge=1, le=GAMES)] = 5_000
    deadline: str | None = None
    aliases: bool = True
    """It is the same in all of a class's assignments."""
    marks: tuple[str, ...] = ("Champion",)
    """Built-in agents that play in every run, as marks to beat."""
    every_hours: Annotated[float, Meta(ge=0, le=24 * 31)] = 0
    late_penalty: Annotated[float, Meta(ge=0, le=100)] | None = None
    """The percent that each day of lateness costs. With None, a late version does not count."""


def read_changes(old: Options, asked: Mapping[str, object]) -> Options:
    new = read_options(old, asked)
    try:
        marks = tuple(dict.fromkeys(built_in(name).__name__ for name in new.marks))
    except HolecardError as error:
        raise HolecardError("bad_option", f"'marks' takes built-in agents. {error.message}") from None
    try:
        variant = new.played.to_json()
    except HolecardError as error:
        raise HolecardError("bad_option", f"'variant': {error.message}") from None
    return replace(new, variant=variant, marks=marks, deadline=(new.deadline or "").strip() or None)


def deadline_time(text: str) -> float:
    """A time with no offset is on the server's clock, and one without seconds lasts to the end of its minute.

    A date alone lasts to the end of its day.
    """
    with suppress(ValueError, OverflowError, OSError):
        return datetime.combine(date.fromisoformat(text), time.max).timestamp()
    try:
        return datetime.fromisoformat(text.upper()).timestamp() + (59.999 if _NO_SECONDS.match(text) else 0)
    except (ValueError, OverflowError, OSError):
        message = f"'deadline' must be an ISO 8601 time, such as 2027-03-01T17:00+01:00, not {quoted(text)}."
        raise HolecardError("bad_option", message) from None


def describe_changes(old: Options, new: Options) -> str:
    """For the announcement, such as "the game is no-limit; the deadline has moved"."""
    phrases = {
        "variant": f"the game is {new.variant_in_words}",
        "games": f"each agent plays {counted(new.games, 'game')} in a run",
        "deadline": "there is a new deadline" if new.deadline else "there is no deadline",
        "aliases": f"the ladder shows {'aliases' if new.aliases else 'names'}",
        "marks": f"the agents to beat are {listed(new.marks)}" if new.marks else "no built-in agent is named",
        "every_hours": f"the ladder runs every {new.every_hours:g} h" if new.every_hours else "there is no schedule",
        "late_penalty": "a late version does not count"
        if new.late_penalty is None
        else f"a late version costs {new.late_penalty:g}% a day",
    }
    return "; ".join(phrase for name, phrase in phrases.items() if getattr(old, name) != getattr(new, name))
