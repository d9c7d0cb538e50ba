"""The equity of the 169 starting hands, looked up in the table that scripts/preflop_table.py writes."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from holecard.cards import Card

TABLE = Path(__file__).with_name("preflop.csv")
_LETTERS = "..23456789TJQKA"


def starting_hand(cards: Sequence[Card]) -> str:
    """The usual short name: QQ, AKs (suited) or T9o (offsuit)."""
    first, second = cards
    high, low = max(first.rank, second.rank), min(first.rank, second.rank)
    suits = "" if high == low else "s" if first.suit == second.suit else "o"
    return _LETTERS[high] + _LETTERS[low] + suits


def preflop_equity(cards: Sequence[Card], opponents: int) -> float:
    return table()[starting_hand(cards)][opponents - 1]


@cache
def table() -> dict[str, list[float]]:
    """By starting hand: against one opponent, two, and so on."""
    rows = [line.split(",") for line in TABLE.read_text(encoding="ascii").splitlines()[1:]]
    return {hand: [float(figure) for figure in figures] for hand, *figures in rows}
