"""Whole numbers that users give, and the refusal of any other value."""

from holecard.errors import HolecardError
from holecard.poker.faults import shown, whole_number

_LARGEST = 10**14
"""Ten such stacks still make a number that JavaScript holds exactly."""


def check_count(value: object, code: str, subject: str, least: int, most: int | None = None) -> int:
    number = whole_number(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise HolecardError(code, f"{subject} must be a whole number {bounds}, not {shown(value)}.")
    if number > _LARGEST:
        raise HolecardError(code, f"{subject} can be at most {_LARGEST:,}, not {shown(value)}.")
    return number
