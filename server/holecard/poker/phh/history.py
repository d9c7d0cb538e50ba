"""Reads a .phh or .phhs file into hands whose fields have been checked."""

import tomllib
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from holecard.decoding import decode
from holecard.errors import HolecardError, quoted
from holecard.poker.phh.steps import Broken

MOST_PLAYERS = 23
"""As many as one deck can serve."""

_REQUIRED = ("variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")
_OTHER_VARIANTS = {
    "FT": "fixed-limit Texas hold'em",
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha high/low",
    "F7S": "fixed-limit seven card stud",
    "F7S/8": "fixed-limit seven card stud high/low",
    "FR": "fixed-limit razz",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "fixed-limit deuce-to-seven triple draw",
    "FB": "fixed-limit badugi",
}

Amounts = tuple[Decimal, ...]


class History(NamedTuple):
    """One no-limit hand. Every tuple goes by position, p1 first; an unknown stack is infinite."""

    name: str
    players: tuple[str, ...]
    stacks: Amounts
    antes: Amounts
    trims_antes: bool
    blinds: Amounts
    min_bet: Decimal
    actions: tuple[str, ...]
    recorded_stacks: Amounts | None


def read_histories(content: bytes) -> Iterator[History]:
    """The hands of a file, in its order. The content tells one hand from many, whatever the file is called."""
    text = decode(content, "bad_phh").text.replace("\xa0", " ").replace("\ufeff", "")
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError, InvalidOperation) as error:
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "a value is too large or too deeply nested"
        raise HolecardError("bad_phh", f"This is not valid TOML, as a PHH file must be: {cause}.") from None
    sections = {name: value for name, value in document.items() if isinstance(value, dict) and name[:1] != "_"}
    if any(field in document for field in _REQUIRED):
        if any("actions" in section for section in sections.values()):
            raise HolecardError(
                "bad_phh", "The first hand has no heading. In a file of many, each needs one, as in [1]."
            )
        sections = {"1": document}
    if not sections:
        raise HolecardError("bad_phh", "There is no hand in this file.")
    for name, fields in sections.items():
        try:
            yield _history(name, fields)
        except Broken as broken:
            raise HolecardError("bad_phh", f"Hand {name[:40]}: {broken}.") from None


def _history(name: str, fields: dict[str, Any]) -> History:
    variant = fields.get("variant", "NT")
    if variant != "NT":
        known = f", {_OTHER_VARIANTS[variant]}," if isinstance(variant, str) and variant in _OTHER_VARIANTS else ""
        raise Broken(f"the variant {quoted(variant)}{known} cannot be replayed; only NT, no-limit Texas hold'em, can")
    if missing := [field for field in _REQUIRED if field not in fields]:
        raise Broken(f"it has no {' and no '.join(missing)}")
    stacks = fields["starting_stacks"]
    if not isinstance(stacks, list) or not 2 <= len(stacks) <= MOST_PLAYERS:
        raise Broken(f"starting_stacks must list 2 to {MOST_PLAYERS} players")
    count = len(stacks)
    actions, trims = fields["actions"], fields.get("ante_trimming_status", False)
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise Broken("actions must be a list of strings")
    if not isinstance(trims, bool):
        raise Broken("ante_trimming_status must be true or false")
    players = fields.get("players", [""] * count)
    if not isinstance(players, list) or len(players) != count:
        raise Broken(f"players must have {count} names, one for each starting stack")
    antes, blinds = _amounts(fields, "antes", count), _amounts(fields, "blinds_or_straddles", count)
    # Heads-up, PHH lists the forced bets the other way round: p2 has the button and the small blind.
    way = -1 if count == 2 else 1
    return History(
        name,
        tuple(str(player) or f"p{number}" for number, player in enumerate(players, 1)),
        _amounts(fields, "starting_stacks", count),
        antes[::way],
        trims,
        blinds[::way],
        _amount(fields["min_bet"], "min_bet"),
        tuple(actions),
        _amounts(fields, "finishing_stacks", count) if "finishing_stacks" in fields else None,
    )


def _amounts(fields: dict[str, Any], field: str, count: int) -> Amounts:
    values = fields[field]
    if not isinstance(values, list) or len(values) != count:
        raise Broken(f"{field} must have {count} amounts, one for each starting stack")
    return tuple(_amount(value, field) for value in values)


def _amount(value: object, field: str) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise Broken(f"{field} holds {quoted(value)}, which is not a number")
    amount = Decimal(value)
    if amount.is_infinite() and amount > 0 and field.endswith("_stacks"):
        return amount
    if not amount.is_finite() or amount.adjusted() >= 18:
        raise Broken(f"{field} holds an amount that is out of range")
    if amount <= 0 and field in ("starting_stacks", "min_bet"):
        raise Broken(f"{field} must be above 0, not {amount}")
    if amount < 0 and field != "blinds_or_straddles":
        raise Broken(f"{field} cannot be negative, as {amount} is")
    return amount
