"""Plays Kuhn and Leduc by strategies that nobody can beat by much. scripts/solve_small_games.py writes them."""

from functools import cache, lru_cache
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from holecard.poker.exploitability.tree import short_key
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.variants import PRESETS, Variant

SOLVED_FILE = Path(__file__).with_name("solved.json")
Table = dict[str, tuple[int, int, int]]
"""By a decision's `short_key`: the weights of folding, staying and raising."""


def solved_chances(view: View) -> dict[Move, float] | None:
    """None in any other variant, and where a short stack has changed the game."""
    weights = (table := _table(view.variant)) and table.get(short_key(view))
    if not weights or (weights[2] and not view.can_raise):
        return None
    moves = zip((FOLD, STAY, raise_to(view.min_raise)), weights, strict=True)
    return {move: weight / sum(weights) for move, weight in moves if weight}


@lru_cache(maxsize=16)
def _table(variant: Variant) -> Table | None:
    """A variant with the same rules has the same table, whatever its name."""
    tables = {replace(PRESETS[name], name="any"): table for name, table in _tables().items()}
    return tables.get(replace(variant, name="any"))


@cache
def _tables() -> dict[str, Table]:
    return json.decode(SOLVED_FILE.read_bytes(), type=dict[str, Table])
