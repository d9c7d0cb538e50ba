"""A saved reply of the history route: the fields that the verifier needs."""

import json
from typing import Literal

import msgspec

from holecard.errors import HolecardError, quoted


class Cards(msgspec.Struct):
    cards: list[str | None]


class Seat(msgspec.Struct):
    seat: int
    hands: list[Cards]


class Round(msgspec.Struct):
    round: int
    rules: Literal["classic", "casino"]
    dealer: Cards
    seats: list[Seat]
    deck: int
    start: int
    log: str


class Contribution(msgspec.Struct):
    hash: str
    value: str | None = None


class DeckRecord(msgspec.Struct):
    deck: int
    decks: int
    commitment: str
    contributions: list[Contribution]
    seed: str | None = None


class History(msgspec.Struct):
    rounds: list[Round]
    decks: list[DeckRecord]
    next: int | None = None


def read_history(content: bytes, name: str) -> History:
    """Read JSON in any encoding that a browser, an editor or a shell's redirection saves it in."""
    try:
        # The standard decoder is the one that detects UTF-16 and byte order marks. Players' names are not checked,
        # so one that an editor saved in a legacy encoding does no harm.
        text = content.decode(json.detect_encoding(content), errors="replace")
        if not text.strip():
            raise ValueError("it is empty")
        document = json.loads(text, parse_float=_number, object_pairs_hook=_without_repeats)
        if isinstance(document, dict) and isinstance(document.get("error"), dict):
            raise ValueError(f"it holds the server's refusal, {quoted(document['error'].get('message'), 120)}")
        return msgspec.convert(document, History)
    except json.JSONDecodeError as error:
        cause = f"it is not JSON at line {error.lineno}, column {error.colno} ({error.msg})"
    except RecursionError:
        cause = "it is nested too deeply"
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error)
    raise HolecardError("bad_history", f"{name} is not a saved Blackjack history: {cause}.")


def _number(text: str) -> float:
    # JSON has one kind of number, and some tools write 3 as 3.0.
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # With a field given twice, a person could read one set of cards while the other is checked.
    fields: dict[str, object] = {}
    for field, value in pairs:
        if field in fields:
            raise ValueError(f"the field {quoted(field)} is given twice in one object")
        fields[field] = value
    return fields
