"""A line of hands.jsonl for a reader who may not see every card. Only the fields that are named here are public."""

from collections.abc import Collection
from typing import Any

# An agent's own error could quote its cards.
KEPT_BACK = "The details are kept back until the tournament is done."

_GAME_FIELDS = (
    *("number", "game", "variant", "button", "small_blind", "big_blind", "ante", "board", "showdown"),
    *("actions", "payouts", "pots", "returned", "dead_small_blind"),
)
_SEAT_FIELDS = ("seat", "agent", "chips")
_FAULT_FIELDS = ("seat", "round", "retired", "action")


def public_game(game: dict[str, Any], known: Collection[int] | None = None, fault: str = KEPT_BACK) -> dict[str, Any]:
    """With the cards of the `known` seats: by default, those at the showdown. Every fault has the one message."""
    if known is None:
        known = game["pots"][0]["seats"] if game["showdown"] else ()
    seats = [
        _pick(seat, _SEAT_FIELDS) | {"cards": [card if seat["seat"] in known else None for card in seat["cards"]]}
        for seat in game["seats"]
    ]
    faults = [_pick(each, _FAULT_FIELDS) | {"message": fault} for each in game["faults"]]
    return _pick(game, _GAME_FIELDS) | {"seats": seats, "faults": faults}


def _pick(source: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: source[field] for field in fields if field in source}
