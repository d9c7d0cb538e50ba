"""Reads one entry of a hand's `actions`."""

import re
from decimal import Decimal
from typing import NamedTuple

from holecard.cards import Card
from holecard.errors import HolecardError, quoted

_CARD = re.compile(r"(10|[2-9TJQKA?])([CDHS♣♦♥♠?])[\ufe0e\ufe0f]?", re.IGNORECASE)
_PLAYER = re.compile(r"p([0-9]{1,3})")
# A comma may only group thousands: in "47,50" it could as well be a decimal mark.
_AMOUNT = re.compile(r"([0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5})(\.[0-9]{1,18})?")


class Broken(Exception):
    """What is wrong with a hand. Whoever catches it adds which hand, and which action."""


class Unsettled(Broken):
    """The hand breaks no rule, but its result cannot be worked out."""


class Step(NamedTuple):
    verb: str
    """`dh`, `db`, `f`, `cc`, `cbr`, `sm`, `muck`, or empty for a comment."""
    position: int = -1
    cards: tuple[Card | None, ...] = ()
    """None is an unknown card."""
    amount: Decimal = Decimal(0)


def read_step(text: str, players: int) -> Step:
    match text.partition("#")[0].lower().split():
        case []:
            return Step("")
        case ["d", "dh", player, *cards] if cards:
            return Step("dh", _position(player, players), _cards(cards))
        case ["d", "db", *cards] if cards:
            return Step("db", cards=_cards(cards))
        case [player, "f" | "cc" as verb]:
            return Step(verb, _position(player, players))
        case [player, "cbr", amount]:
            if not _AMOUNT.fullmatch(amount):
                raise Broken(f"{quoted(amount)} is not an amount; write it as in 200 or 47.50")
            return Step("cbr", _position(player, players), amount=Decimal(amount.replace(",", "")))
        case [player, "sm"]:
            return Step("muck", _position(player, players))
        case [player, "sm", *cards]:
            return Step("sm", _position(player, players), () if cards == ["-"] else _cards(cards))
    raise Broken("this variant has only d dh, d db, f, cc, cbr AMOUNT and sm")


def _position(player: str, players: int) -> int:
    found = _PLAYER.fullmatch(player)
    if not found or not 1 <= int(found[1]) <= players:
        raise Broken(f"{quoted(player)} is not a player; this hand has p1 to p{players}")
    return int(found[1]) - 1


def _cards(words: list[str]) -> tuple[Card | None, ...]:
    text = "".join(words).replace(",", "")
    try:
        if text and not _CARD.sub("", text):
            return tuple(None if "?" in rank + suit else Card(rank, suit) for rank, suit in _CARD.findall(text))
    except HolecardError:
        pass
    raise Broken("these are not cards; write them as in AsTd, with ?? for an unknown one")
