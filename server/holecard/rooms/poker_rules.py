"""The options that poker's rooms have in common: the variant and the stakes, and their one check."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.poker.engine.validation import check_stakes
from holecard.poker.variants import NO_LIMIT, Stakes, Variant, describe, read_variant
from holecard.poker.variants.description import rules
from holecard.rooms.options import read_json

MOST_CHIPS = 1_000_000_000
"""Ten such stacks are still exact in JavaScript, after any likely number of rebuys."""
STAKES = ("small_blind", "big_blind", "ante", "double_every")
_DESCRIBED = (
    *("name", "title", "hole_cards", "board", "ranks", "suits", "betting"),
    *("can_raise", "has_blinds", "most_seats", "least_chips", "rules"),
)


class VariantOption(Struct, frozen=True, dict=True):
    """It is all that a class takes from here, since a league is played at the variant's own stakes."""

    variant: str | dict[str, Any]
    """A preset's name, or all the keys of a custom variant."""

    @cached_property
    def played(self) -> Variant:
        return read_variant(self.variant)

    @property
    def variant_in_words(self) -> str:
        """A custom variant's name does not say what has changed."""
        variant = self.played
        return variant.name if variant.is_preset else f"{variant.name} ({' '.join(rules(variant)).removesuffix('.')})"


class Rules(VariantOption, frozen=True):
    """A stored format, and public. In a variant without blinds, the blinds are no-limit's and mean nothing."""

    chips: int
    small_blind: int = 1
    big_blind: int = 2
    ante: int = 0
    double_every: int = 0

    @cached_property
    def stakes(self) -> Stakes:
        """Before they double."""
        blinds = (self.small_blind, self.big_blind) if self.played.has_blinds else None
        return check_stakes(self.played, blinds, self.ante, levels=self.double_every > 0)


R = TypeVar("R", bound=Rules)


def variant_in_query(text: str) -> Variant:
    """A preset's name, or keys as JSON."""
    return read_variant(read_json(text) if text.startswith("{") else text)


@lru_cache(maxsize=256)
def described(variant: Variant, stakes: Stakes) -> dict[str, Any]:
    """What a page needs in order to draw a game and state its rules. It travels in every state."""
    description = describe(variant, stakes)
    return {key: description[key] for key in _DESCRIBED}


def checked(old: Rules, new: R, asked: Mapping[str, object]) -> R:
    """`new`, which is `old` with the `asked` options. A variant brings its own stakes, unless others are asked for.

    A message quotes the option's name, so that a form can put its label there.
    """
    variant = new.played
    own = dict(zip(STAKES, (*(variant if variant.has_blinds else NO_LIMIT).blinds, variant.ante, 0), strict=True))
    changes: dict[str, object] = {"variant": variant.to_json()}
    if variant.stakes != old.played.stakes:
        changes |= {name: value for name, value in own.items() if name not in asked}
    if variant != old.played and not variant.is_preset and "chips" not in asked:
        changes["chips"] = max(new.chips, min(variant.usual_chips, MOST_CHIPS))
    for name in STAKES if not variant.betting.can_raise else () if variant.has_blinds else STAKES[:2]:
        if asked.get(name, own[name]) != own[name]:
            lacks = "blinds" if variant.betting.can_raise else "blinds or antes"
            raise HolecardError("bad_blinds", f"'{name}' is for no-limit and its like: {variant.title} has no {lacks}.")
        changes[name] = own[name]
    new = replace(new, **changes)
    for name in STAKES:
        if getattr(new, name) > MOST_CHIPS:
            raise HolecardError("bad_blinds", f"'{name}' can be {MOST_CHIPS:,} at most.")
    if new.big_blind < new.small_blind:
        raise HolecardError("bad_blinds", f"'big_blind' cannot be less than 'small_blind', {new.small_blind:,}.")
    _, big_blind, ante = new.stakes
    if big_blind + ante > new.chips and (new.stakes, new.chips) != (old.stakes, old.chips):
        forced = " and ".join(f"'{name}'" for name, chips in (("big_blind", big_blind), ("ante", ante)) if chips)
        cause = f"{forced} would take {big_blind + ante:,}, and 'chips' is only {new.chips:,}"
        raise HolecardError("bad_blinds", f"{cause}: nobody could pay for one hand.")
    return new
