"""What each key of an assignment may hold. A refusal is one line, and names the key."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from holecard.agent_files.starter import starter_source
from holecard.errors import HolecardError, quoted
from holecard.grading.assignment import Assignment, Goal, OwnOpponent, Points
from holecard.poker.agents import built_in
from holecard.poker.counts import check_count
from holecard.poker.exploitability import can_walk
from holecard.poker.faults import shown
from holecard.poker.variants import ONE_CHIP, Variant, read_variant
from holecard.text import listed

CODE = "bad_assignment"
KEYS = ("title", "text", "starter", "game", "games", "memory", "goals")
LONGEST_TEXT = 200_000
_USUAL_GAMES, _MOST_GAMES = 10_000, 1_000_000
_USUAL_MEMORY = 100
_MOST_GOALS = 20
_LONGEST_NAME = 100
_LARGEST_NUMBER = 100_000
_MOST_OWN_MEGABYTES = 20

FindOpponent = Callable[[str], OwnOpponent | None]


def assignment_from_keys(given: object, find_opponent: FindOpponent = lambda _: None) -> Assignment:
    """From JSON, where `text` and `starter` are the text and the code themselves. No file is read.

    To change an assignment and keep its own opponents, pass `earlier.own_opponents.get`.
    """
    keys = known_keys(given, KEYS, "an assignment")
    title = _name("title", keys.get("title"))
    with naming("game"):
        variant = read_variant(keys.get("game", ONE_CHIP))
    text, starter = (_text(key, keys.get(key, "")) for key in ("text", "starter"))
    if re.fullmatch(r"\S+\.py", starter):
        refuse(f"starter must be the code itself here, not {quoted(starter)}. To send files, use a zip.")
    games = check_count(keys.get("games", _USUAL_GAMES), CODE, "games", 2, _MOST_GAMES)
    memory = check_count(keys.get("memory", min(_USUAL_MEMORY, games // 50 or 1)), CODE, "memory", 1, _MOST_GAMES)
    listed_goals = keys.get("goals")
    if not isinstance(listed_goals, list | tuple) or not 1 <= len(listed_goals) <= _MOST_GOALS:
        refuse(f"goals must list 1 to {_MOST_GOALS} goals. In a file, each starts with a line [[goals]].")
    goals: list[Goal] = []
    own: dict[str, OwnOpponent] = {}
    for number, each in enumerate(listed_goals, 1):
        with naming(f"goals, number {number}"):
            goal = _goal(each, variant, find_opponent, own)
            if any(goal.name.casefold() == other.name.casefold() for other in goals):
                refuse(f"name {quoted(goal.name)} is also an earlier goal's.")
        goals.append(goal)
    if games < 2 * memory and any(goal.opponents for goal in goals):
        refuse(f"games must be at least twice memory, so {2 * memory:,}, or there is no interval. Or lower memory.")
    starter = starter if starter.strip() else starter_source(variant, "MyAgent", "Improve it, and hand it in.")
    return Assignment(title, text, starter, variant.compact, games, memory, tuple(goals), own)


def refuse(message: str) -> NoReturn:
    raise HolecardError(CODE, message)


@contextmanager
def naming(place: str) -> Iterator[None]:
    try:
        yield
    except HolecardError as error:
        raise HolecardError(CODE, f"{place}: {error.message}") from None


def known_keys(given: object, known: Sequence[str], what: str) -> dict[str, Any]:
    """In any letter case. A null is as good as a key that is left out."""
    if not isinstance(given, Mapping):
        refuse(f"The keys of {what} are needed here, not {shown(given)}.")
    keys: dict[str, Any] = {}
    for written, value in given.items():
        if (key := str(written).strip().lower()) not in known:
            advice = "Move it above the first [[goals]]." if key in KEYS else f"The keys are {listed(known)}."
            refuse(f"{quoted(written)} is not a key of {what}. {advice}")
        if key in keys:
            refuse(f"{key} is given twice.")
        keys[key] = value
    return {key: value for key, value in keys.items() if value is not None}


def _goal(given: object, variant: Variant, find_opponent: FindOpponent, own: dict[str, OwnOpponent]) -> Goal:
    """It adds the teacher's opponents that it names to `own`."""
    keys = known_keys(given, Goal.__struct_fields__, "a goal")
    name, points = _name("name", keys.get("name")), _number("points", keys.get("points"), 0)
    names = keys.get("opponents", [])
    if not isinstance(names, list | tuple) or not all(isinstance(one, str) for one in names):
        refuse('opponents must be a list of names, such as ["Rock", "AlwaysStay"].')
    if len(names) >= variant.most_seats:
        refuse(f"opponents can list at most {variant.most_seats - 1} in {variant.title}, not {len(names)}.")
    if "exploitability" in keys:
        if names or "skill" in keys:
            refuse("exploitability cannot go with opponents or skill. Make two goals.")
        if not can_walk(variant):
            refuse(f"exploitability is only for a game as small as kuhn or leduc, not for {variant.title}.")
        return Goal(name, points, exploitability=_number("exploitability", keys["exploitability"], 0))
    if not names:
        if "skill" in keys:
            refuse("skill needs opponents to play against.")
        return Goal(name, points)
    with naming("opponents"):
        opponents = tuple(_opponent(one.strip(), find_opponent, own) for one in names)
    return Goal(name, points, opponents, _number("skill", keys.get("skill"), -_LARGEST_NUMBER))


def _opponent(name: str, find_opponent: FindOpponent, own: dict[str, OwnOpponent]) -> str:
    try:
        return built_in(name).__name__
    except HolecardError:
        if not (found := own.get(name) or find_opponent(name)):
            raise
    own[name] = found
    if sum(len(data) for one in own.values() for data in one.files.values()) > _MOST_OWN_MEGABYTES * 1_000_000:
        refuse(f"Your own opponents can have at most {_MOST_OWN_MEGABYTES} MB of files in all.")
    return name


def _name(key: str, value: object) -> str:
    if value is None:
        refuse(f"{key} is missing.")
    name = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(name) <= _LONGEST_NAME or re.search(r"[\x00-\x1f\ud800-\udfff]", name):
        refuse(f"{key} must be a text of 1 to {_LONGEST_NAME} characters, not {shown(value)}.")
    return name


def _text(key: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT or re.search(r"[\x00\ud800-\udfff]", value):
        refuse(f"{key} must be a text of at most {LONGEST_TEXT:,} characters.")
    return value


def _number(key: str, value: object, least: int) -> Points:
    if value is None:
        refuse(f"{key} is missing.")
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= _LARGEST_NUMBER:
        refuse(f"{key} must be a number from {least:,} to {_LARGEST_NUMBER:,}, not {shown(value)}.")
    return int(value) if value == int(value) else value
