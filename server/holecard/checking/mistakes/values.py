"""The values that each attribute of a view can have, and what to tell an author who expects others."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches

from holecard.cards import CARDS, RANKS, SUITS, Card
from holecard.errors import HolecardError
from holecard.poker.engine.setup import Action
from holecard.poker.moves import FOLD, STAY, Move
from holecard.poker.odds import Category, Draw
from holecard.poker.variants import PRESETS, ROUNDS


@dataclass(frozen=True)
class OneOf:
    """One value, known to be among these. `kind` says which attribute it came from; a literal has none."""

    values: tuple[object, ...]
    kind: str = ""
    changed: bool = False
    """The author has worked on it since, with `lower()` say, so advice on its plain form would mislead."""


@dataclass(frozen=True)
class Several:
    """A collection, of this `container` type if that is known. For a dict, `item` is its keys."""

    item: Value | None
    container: type | None = None


Value = OneOf | Several

NOTHING = OneOf(())
_CARDS = Several(OneOf(CARDS, "card"), tuple)
_NUMBERS = ("position", "seat", "button", "behind", "opponents", "pot", "to_call", "chips", "bet", "paid", "net")

ATTRIBUTES: dict[str, Value] = {
    "rank": OneOf(tuple(range(2, 15)), "rank"),
    "suit": OneOf(SUITS, "suit"),
    "round": OneOf(ROUNDS, "round"),
    "game": OneOf(tuple(PRESETS), "game"),
    "move": OneOf(("stay", "fold", "raise", "blind", "ante"), "move"),
    "category": OneOf(tuple(Category), "category"),
    "draws": Several(OneOf(tuple(Draw), "draw"), set),
    "cards": _CARDS,
    "board": _CARDS,
    "actions": Several(OneOf((Action(0, "", "", "", 0, 0, False),), "action"), tuple),
    **dict.fromkeys(_NUMBERS, OneOf((0,), "number")),
}
EQUITY = OneOf((0.0, 0.5, 1.0), "equity")
NAMES: dict[str, object] = {"FOLD": FOLD, "STAY": STAY, "Category": Category, "Draw": Draw}

_FACTS = {
    "rank": "A rank is a number from 2 to 14: J is 11, Q 12, K 13 and A 14.",
    "suit": 'A suit is "C", "D", "H" or "S".',
    "round": 'A round is "preflop", "flop", "turn" or "river".',
    "game": 'A game\'s name is in lower case, with hyphens, such as "no-limit".',
    "move": 'An action\'s move is a text: "stay" (a check or a call), "fold", "raise" (a bet too), "blind" or "ante".',
    "category": "A category is a Category, which you import from holecard.poker.",
    "draw": "The draws are a set of Draw.FLUSH, Draw.OPEN_ENDED and Draw.GUTSHOT. Import Draw from holecard.poker.",
    "card": 'A card is its rank and its suit, as in "AS" or "10H". For one part, use card.rank or card.suit.',
    "action": 'An action has several parts. Compare one, as in action.move == "fold".',
    "number": "It is a whole number.",
    "equity": "Equity is from 0 to 1, so 60% is 0.6.",
}
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
_SPELLINGS: dict[str, dict[str, object]] = {
    "rank": {rank.lower(): number for number, rank in enumerate(RANKS, 2)}
    | {"t": 10, "jack": 11, "queen": 12, "king": 13, "ace": 14, "1": 14},
    "suit": {word: suit for words in ("cdhs", "♣♦♥♠", _SUIT_WORDS) for word, suit in zip(words, SUITS, strict=True)},
    "round": {round: round for round in ROUNDS},
    "game": {game: game for game in PRESETS},
    "move": {"fold": "fold", "stay": "stay", "call": "stay", "check": "stay", "raise": "raise", "bet": "raise"},
    "category": {str(category): category for category in Category} | {"trips": Category.THREE_OF_A_KIND},
    "draw": {"flush": Draw.FLUSH, "open-ended": Draw.OPEN_ENDED, "straight": Draw.OPEN_ENDED, "gutshot": Draw.GUTSHOT},
}


def advice(known: OneOf, written: object = None) -> str:
    """What such a value is, and what to write in place of `written`, where that can be guessed."""
    if known.changed:
        examples = ", ".join(map(_as_code, dict.fromkeys(known.values[:: len(known.values) // 14 + 1])))
        return f"Here the {known.kind} has values such as {examples}."
    meant = _meant(known.kind, written.kind if isinstance(written, Move) else str(written))
    instead = "" if written is None or meant is None else f" Write {_as_code(meant)} in place of {_as_code(written)}."
    return _FACTS[known.kind] + instead


def misspells_a_preset(written: object) -> bool:
    """Any other name may be that of a custom variant."""
    return "".join(filter(str.isalnum, str(written).lower())) in [name.replace("-", "") for name in PRESETS]


def _meant(kind: str, written: str) -> object:
    if kind == "card":
        with suppress(HolecardError):
            return Card(written).text
    spellings = _SPELLINGS.get(kind, {})
    close = get_close_matches(written.lower(), spellings, 1, 0.9 if kind == "rank" else 0.6)
    return spellings[close[0]] if close else None


def _as_code(value: object) -> str:
    if isinstance(value, Category | Draw):
        return f"{type(value).__name__}.{value.name}"
    return f'"{value}"' if isinstance(value, str) else repr(value)
