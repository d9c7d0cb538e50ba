"""Checks the values that a game or a tournament is set up with. Each refusal names its cause."""

from holecard.errors import HolecardError
from holecard.poker.engine.setup import DEFAULT_STAKES, GAMES, NO_LIMIT, Stakes
from holecard.poker.faults import shown, whole_number

_LONGEST_SEED = 512
_LARGEST = 10**14
"""Ten such stacks still make a number that JavaScript holds exactly."""


def check_game(game: object) -> str:
    if not isinstance(game, str) or game not in GAMES:
        raise HolecardError("bad_game", f"The game must be {' or '.join(GAMES)}, not {shown(game)}.")
    return game


def check_seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None or number.bit_length() > _LONGEST_SEED:
        raise HolecardError(
            "bad_seed", f"The seed must be a whole number of at most {_LONGEST_SEED} bits, not {shown(seed)}."
        )
    return number


def check_stakes(game: str, blinds: object, ante: object, *, levels: bool = False) -> Stakes:
    ante = check_count(ante, "bad_ante", "The ante", 0)
    if game != NO_LIMIT and (blinds is not None or ante or levels):
        raise HolecardError("bad_blinds", "One-chip hold'em has no blinds, antes or levels: those are for no-limit.")
    if blinds is None:
        return DEFAULT_STAKES[game]._replace(ante=ante)
    if not isinstance(blinds, tuple | list) or len(blinds) != 2:
        raise HolecardError("bad_blinds", f"The blinds must be two numbers, such as (1, 2), not {shown(blinds)}.")
    small = check_count(blinds[0], "bad_blinds", "The small blind", 1)
    return Stakes(small, check_count(blinds[1], "bad_blinds", "The big blind", small), ante)


def check_count(value: object, code: str, subject: str, least: int, most: int | None = None) -> int:
    number = whole_number(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise HolecardError(code, f"{subject} must be a whole number {bounds}, not {shown(value)}.")
    if number > _LARGEST:
        raise HolecardError(code, f"{subject} can be at most {_LARGEST:,}, not {shown(value)}.")
    return number
