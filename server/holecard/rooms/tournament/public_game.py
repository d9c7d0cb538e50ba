"""A game as spectators may know it while hole cards are hidden. Only the fields that are named here are public."""

from typing import Any

import msgspec

# A fault's message could quote the agent's cards.
KEPT_BACK = "The details are kept back until the tournament is done."

_GAME_FIELDS = ("number", "game", "button", "board", "showdown", "actions", "payouts", "pots")
_NO_LIMIT_FIELDS = ("small_blind", "big_blind", "ante", "returned")
_SEAT_FIELDS = ("seat", "agent", "chips")
_FAULT_FIELDS = ("seat", "round", "retired", "action")


def public_game(line: bytes) -> bytes:
    """From a line of hands.jsonl to a line of the same form."""
    game: dict[str, Any] = msgspec.json.decode(line)
    showing = game["pots"][0]["seats"] if game["showdown"] else ()
    seats = [
        _pick(seat, _SEAT_FIELDS) | {"cards": seat["cards"] if seat["seat"] in showing else [None, None]}
        for seat in game["seats"]
    ]
    faults = [_pick(fault, _FAULT_FIELDS) | {"message": KEPT_BACK} for fault in game["faults"]]
    return msgspec.json.encode(_pick(game, _GAME_FIELDS + _NO_LIMIT_FIELDS) | {"seats": seats, "faults": faults})


def _pick(source: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    return {field: source[field] for field in fields if field in source}
