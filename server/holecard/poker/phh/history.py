"""Reads a .phh or .phhs file into hands whose fields have been checked."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from holecard.errors import HolecardError, quoted
from holecard.poker.phh.codes import VARIANT_OF_CODE
from holecard.poker.phh.steps import Broken, Unsettled
from holecard.poker.variants import Variant
from holecard.text import listed

_HEADING = re.compile(r"""\s*\[\s*(?P<name>[A-Za-z0-9-][\w-]*|"[^"]*"|'[^']*')\s*\]\s*(#.*)?""", re.DOTALL)
_REQUIRED = ("variant", "antes", "blinds_or_straddles", "starting_stacks", "actions")
_OTHER_VARIANTS = {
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
    """One hand. Every tuple goes by position, p1 first; an unknown stack is infinite."""

    name: str
    variant: Variant
    players: tuple[str, ...]
    stacks: Amounts
    antes: Amounts
    trims_antes: bool
    blinds: Amounts
    least_bets: Amounts
    """By round."""
    actions: tuple[str, ...]
    recorded_stacks: Amounts | None


class NotReplayed(NamedTuple):
    """A hand without a result. If it is `broken`, it breaks the rules of poker or of the format."""

    name: str
    reason: str
    broken: bool


def read_histories(lines: Iterable[str]) -> Iterator[History | NotReplayed]:
    """The hands of a file, one at a time. The content tells one hand from many, whatever the file is called."""
    hands = 0
    has_no_heading = False
    for name, first_line, text in _sections(lines):
        try:
            document = _parse(text, first_line)
            if name is None:
                has_no_heading = any(field in document for field in _REQUIRED)
                if not has_no_heading:
                    for key, fields in document.items():
                        if isinstance(fields, dict) and key[:1] != "_":
                            hands += 1
                            yield _history(key, fields)
                    continue
            else:
                name, document = next(iter(document.items()))
                if has_no_heading and "actions" not in document:
                    continue
            hands += 1
            yield _history(name or "1", document)
        except Broken as broken:
            hands += 1
            name = name or "1"
            yield NotReplayed(name, f"Hand {name[:40]}: {broken}.", not isinstance(broken, Unsettled))
    if not hands:
        raise HolecardError("bad_phh", "There is no hand in this file.")


def _sections(lines: Iterable[str]) -> Iterator[tuple[str | None, int, str]]:
    """The text before the first heading, and then that of each hand, with its name and the number of its first line."""
    name: str | None = None
    section: list[str] = []
    first_line, in_string = 1, False
    for number, raw in enumerate(lines, 1):
        line = raw.replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a")
        if not in_string and (heading := _HEADING.fullmatch(line)):
            yield name, first_line, "".join(section)
            name, first_line, section = heading["name"].strip("\"'"), number, []
        in_string ^= (line.count('"""') + line.count("'''")) % 2 == 1 and not line.lstrip().startswith("#")
        section.append(line)
    yield name, first_line, "".join(section)


def _parse(text: str, first_line: int) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        # Python 3.14 gives the line as a number. Before that it is only in the message.
        cause = re.sub(r"(?<=at line )\d+", lambda line: str(int(line[0]) + first_line - 1), str(error))
    except (ValueError, RecursionError, InvalidOperation):
        cause = "a value is too large or too deeply nested"
    raise Broken(f"it is not valid TOML, as a PHH file must be: {cause}")


def _history(name: str, fields: dict[str, Any]) -> History:
    code = fields.get("variant", "NT")
    if not isinstance(code, str) or code not in VARIANT_OF_CODE:
        known = f", {_OTHER_VARIANTS[code]}," if isinstance(code, str) and code in _OTHER_VARIANTS else ""
        raise Unsettled(f"the variant {quoted(code)}{known} cannot be replayed; only {listed([*VARIANT_OF_CODE])} can")
    variant = VARIANT_OF_CODE[code]
    bet_fields = ("small_bet", "small_bet", "big_bet", "big_bet") if variant.bets else ("min_bet",) * 4
    if missing := [field for field in dict.fromkeys((*_REQUIRED, *bet_fields)) if field not in fields]:
        raise Broken(f"it has no {' and no '.join(missing)}")
    stacks = fields["starting_stacks"]
    most = (len(variant.deck) - variant.board_cards) // variant.hole_cards
    if not isinstance(stacks, list) or not 2 <= len(stacks) <= most:
        raise Broken(f"starting_stacks must list 2 to {most} players")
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
        variant,
        tuple(str(player) or f"p{number}" for number, player in enumerate(players, 1)),
        _amounts(fields, "starting_stacks", count),
        antes[::way],
        trims,
        blinds[::way],
        tuple(_amount(fields[field], field) for field in bet_fields),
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
    if amount <= 0 and field in ("starting_stacks", "min_bet", "small_bet", "big_bet"):
        raise Broken(f"{field} must be above 0, not {amount}")
    if amount < 0 and field != "blinds_or_straddles":
        raise Broken(f"{field} cannot be negative, as {amount} is")
    return amount
