"""The numbers that a tournament is set up with, and why some are refused."""

from typing import NamedTuple

from holecard.errors import HolecardError
from holecard.poker.engine.dealer import MOST_PLAYERS
from holecard.poker.engine.setup import DEFAULT_STAKES, GAMES, NO_LIMIT, ONE_CHIP, Stakes
from holecard.poker.faults import shown, whole_number

_LONGEST_SEED = 512
_LARGEST = 10**14
"""Ten such stacks still make a number that JavaScript holds exactly."""


class Settings(NamedTuple):
    agents: int
    chips: int
    games: int
    game: str
    seed: int | None
    stakes: Stakes
    double_every: int | None

    def stakes_of(self, number: int) -> Stakes:
        """The forced bets of one game. They stop rising once a blind would take every chip at the table."""
        if self.double_every is None:
            return self.stakes
        level = min((number - 1) // self.double_every, (self.agents * self.chips // self.stakes.big_blind).bit_length())
        return Stakes(*(amount << level for amount in self.stakes))


def check_settings(
    agents: object,
    chips: object,
    games: object,
    *,
    game: object = ONE_CHIP,
    seed: object = None,
    blinds: object = None,
    ante: object = 0,
    double_every: object = None,
) -> Settings:
    """Refuse the first value that is wrong, with its cause."""
    agents = _count(agents, "bad_agents", "N, the number of agents,", 2, MOST_PLAYERS)
    chips = _count(chips, "bad_chips", "M, the chips for each agent,", 4)
    games = _count(games, "bad_games", "K, the number of games,", 1)
    if not isinstance(game, str) or game not in GAMES:
        raise HolecardError("bad_game", f"The game must be {' or '.join(GAMES)}, not {shown(game)}.")
    number = whole_number(seed)
    if seed is not None and (number is None or number.bit_length() > _LONGEST_SEED):
        raise HolecardError(
            "bad_seed", f"The seed must be a whole number of at most {_LONGEST_SEED} bits, not {shown(seed)}."
        )
    ante = _count(ante, "bad_ante", "The ante", 0)
    if game != NO_LIMIT and (blinds is not None or ante or double_every is not None):
        raise HolecardError("bad_blinds", "One-chip hold'em has no blinds, antes or levels: those are for no-limit.")
    stakes = DEFAULT_STAKES[game] if blinds is None else _blinds(blinds)
    every = None if double_every is None else _count(double_every, "bad_levels", "The number of games in a level", 1)
    return Settings(agents, chips, games, game, number, stakes._replace(ante=ante), every)


def _blinds(blinds: object) -> Stakes:
    if not isinstance(blinds, tuple | list) or len(blinds) != 2:
        raise HolecardError("bad_blinds", f"The blinds must be two numbers, such as (1, 2), not {shown(blinds)}.")
    small = _count(blinds[0], "bad_blinds", "The small blind", 1)
    return Stakes(small, _count(blinds[1], "bad_blinds", "The big blind", small))


def _count(value: object, code: str, subject: str, least: int, most: int | None = None) -> int:
    number = whole_number(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise HolecardError(code, f"{subject} must be a whole number {bounds}, not {shown(value)}.")
    if number > _LARGEST:
        raise HolecardError(code, f"{subject} can be at most {_LARGEST:,}, not {shown(value)}.")
    return number
