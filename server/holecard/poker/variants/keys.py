"""What each key of a variant may hold. A refusal is one line, and begins with the key."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import Any, NoReturn

from holecard.errors import HolecardError
from holecard.poker.counts import check_count
from holecard.poker.faults import shown

MOST_PLAYERS = 10
ALL_RANKS = "23456789TJQKA"
USUAL_BLINDS = (1, 2)
"""Stands for `blinds` that were left out, so it is told from others by identity."""

# The evaluator counts a suit's cards in four bits, which holds twelve. With `must_use`, it tries 300 hands at most.
_MOST_HOLE_CARDS = _MOST_BOARD_CARDS = 6
_MOST_RAISES = 100
_LARGEST_BET = 1_000_000
_LONGEST_NAME = 40


class BettingStructure(StrEnum):
    """How much may be bet. It equals its text, such as "pot-limit"."""

    ONE_CHIP = "one-chip"
    LIMIT = "limit"
    POT_LIMIT = "pot-limit"
    NO_LIMIT = "no-limit"

    def __init__(self, text: str) -> None:
        self.can_raise = text != "one-chip"
        """Where it cannot, there are also no forced bets, checks, all-ins or side pots."""

    def __repr__(self) -> str:
        return repr(self.value)


def checked_keys(given: dict[str, Any]) -> dict[str, Any]:
    """All the keys of a variant, each in its one standard form."""
    betting = _betting(given["betting"])
    hole_cards = _count("hole_cards", given["hole_cards"], 1, _MOST_HOLE_CARDS)
    board = _counts("board", given["board"], "[3, 1, 1]", 1, _MOST_BOARD_CARDS)
    if len(board) > 3:
        refuse(f"board has at most three entries, one for each round after the first, not {len(board)}.")
    if sum(board) > _MOST_BOARD_CARDS:
        refuse(f"board can have at most {_MOST_BOARD_CARDS} cards in all, not {sum(board)}.")
    ranks, suits = _ranks(given["ranks"]), _count("suits", given["suits"], 1, 4)
    seats = _optional_count("seats", given["seats"], 2, MOST_PLAYERS)
    if (needed := (seats or 2) * hole_cards + sum(board)) > len(ranks) * suits:
        refuse(
            f"ranks and suits make a deck of {len(ranks) * suits}, but hole_cards and board need {needed} cards for "
            f"{seats or 2} seats."
        )
    if type(given["flush_beats_full_house"]) is not bool:
        refuse(f"flush_beats_full_house must be true or false, not {shown(given['flush_beats_full_house'])}.")
    return {
        "name": _name(given["name"]),
        "hole_cards": hole_cards,
        "must_use": _optional_count("must_use", given["must_use"], 1, min(hole_cards, 5)),
        "board": board,
        "betting": betting,
        **_limit_keys(given, betting, rounds=len(board) + 1),
        **_forced_bets(given, betting),
        "ranks": ranks,
        "suits": suits,
        "seats": seats,
    }


def refuse(message: str) -> NoReturn:
    raise HolecardError("bad_game", message)


def hyphenated(text: str) -> str:
    """`Pot Limit` and `pot_limit` both mean `pot-limit`."""
    return "-".join(text.replace("_", " ").lower().split())


def _name(name: object) -> str:
    text = " ".join(name.split()) if isinstance(name, str) else ""
    if not (text[:1].isalnum() and text.isprintable() and len(text) <= _LONGEST_NAME):
        refuse(f"name must be a text of 1 to {_LONGEST_NAME} characters, a letter or a digit first, not {shown(name)}.")
    return text


def _betting(betting: object) -> BettingStructure:
    if not isinstance(betting, str) or hyphenated(betting) not in list(BettingStructure):
        refuse(f'betting must be "one-chip", "limit", "pot-limit" or "no-limit", not {shown(betting)}.')
    return BettingStructure(hyphenated(betting))


def _ranks(ranks: object) -> str:
    letters = re.sub(r"[\s,]", "", ranks).upper().replace("10", "T") if isinstance(ranks, str) else ""
    ordered = "".join(rank for rank in ALL_RANKS if rank in letters)
    if len(letters) < 2 or len(ordered) != len(letters):
        refuse(f'ranks must be a text with two or more of "{ALL_RANKS}", each once, not {shown(ranks)}.')
    return ordered


def _limit_keys(given: dict[str, Any], betting: BettingStructure, rounds: int) -> dict[str, Any]:
    bets = _counts("bets", given["bets"], "[2, 2, 4, 4]", 1, _LARGEST_BET)
    keys = {"bets": bets, "most_raises": _optional_count("most_raises", given["most_raises"], 1, _MOST_RAISES)}
    if betting is not BettingStructure.LIMIT:
        if key := next((key for key, value in keys.items() if value), None):
            refuse(f'{key} is only for betting = "limit", and here betting is "{betting}".')
    elif len(bets) != rounds:
        refuse(f"bets must have one entry for each round, which with this board is {rounds}, not {len(bets)}.")
    return keys


def _forced_bets(given: dict[str, Any], betting: BettingStructure) -> dict[str, Any]:
    left_out = given["blinds"] is USUAL_BLINDS and not betting.can_raise
    blinds = (0, 0) if left_out else _counts("blinds", given["blinds"], "[1, 2]", 0, _LARGEST_BET) or (0, 0)
    if len(blinds) != 2 or not (blinds == (0, 0) or 0 < blinds[0] <= blinds[1]):
        refuse("blinds must be the small blind and then the big one, such as [1, 2], or [] for none.")
    ante = _count("ante", given["ante"], 0, _LARGEST_BET)
    if not betting.can_raise and (blinds[1] or ante):
        refuse(f'{"blinds" if blinds[1] else "ante"} cannot go with betting = "{betting}", which has no forced bets.')
    return {"blinds": blinds, "ante": ante}


def _count(key: str, value: object, least: int, most: int) -> int:
    return check_count(value, "bad_game", key, least, most)


def _optional_count(key: str, value: object, least: int, most: int) -> int | None:
    return None if value is None else _count(key, value, least, most)


def _counts(key: str, values: object, example: str, least: int, most: int) -> tuple[int, ...]:
    if not isinstance(values, list | tuple):
        refuse(f"{key} must be a list, such as {example}, not {shown(values)}.")
    return tuple([_count(f"{key}: each entry", value, least, most) for value in values])
