"""The variants that have a name everywhere: for each, its title and the keys that differ from no-limit's."""

from typing import Any

_SMALL_GAME = {"ranks": "JQK", "hole_cards": 1, "betting": "limit", "blinds": [0, 0], "ante": 1, "seats": 2}

PRESET_DATA: dict[str, tuple[str, dict[str, Any]]] = {
    "one-chip": ("One-chip hold'em", {"betting": "one-chip"}),
    "no-limit": ("No-limit hold'em", {}),
    "limit": ("Limit hold'em", {"betting": "limit", "bets": [2, 2, 4, 4], "most_raises": 4}),
    "omaha": ("Pot-limit Omaha", {"hole_cards": 4, "must_use": 2, "betting": "pot-limit"}),
    "short-deck": ("Short-deck hold'em", {"ranks": "6789TJQKA", "flush_beats_full_house": True}),
    "kuhn": ("Kuhn poker", {**_SMALL_GAME, "suits": 1, "board": [], "bets": [1], "most_raises": 1}),
    "leduc": ("Leduc hold'em", {**_SMALL_GAME, "suits": 2, "board": [1], "bets": [2, 4], "most_raises": 2}),
}
