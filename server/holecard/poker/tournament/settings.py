"""The numbers that a tournament is set up with, and why some are refused."""

from typing import NamedTuple

from holecard.poker.counts import check_count
from holecard.poker.engine.validation import check_seats, check_seed, check_stakes
from holecard.poker.variants import MOST_PLAYERS, ONE_CHIP, Stakes, Variant, least_bet, read_variant


class Settings(NamedTuple):
    agents: int
    chips: int
    games: int
    variant: Variant
    seed: int | None
    stakes: Stakes
    double_every: int | None

    def stakes_of(self, number: int) -> Stakes:
        """The forced bets of one game. They stop rising once a blind would take every chip at the table."""
        if self.double_every is None:
            return self.stakes
        level = min(
            (number - 1) // self.double_every, (self.agents * self.chips // least_bet(self.stakes)).bit_length()
        )
        return Stakes(*(amount << level for amount in self.stakes))


def check_settings(
    agents: object,
    chips: object,
    games: object,
    *,
    game: object = ONE_CHIP,
    seed: object = None,
    blinds: object = None,
    ante: object = None,
    double_every: object = None,
) -> Settings:
    """Refuse the first value that is wrong, with its cause. `game` may not be a path."""
    agents = check_count(agents, "bad_agents", "N, the number of agents,", 2, MOST_PLAYERS)
    chips = check_count(chips, "bad_chips", "M, the chips for each agent,", 4)
    games = check_count(games, "bad_games", "K, the number of games,", 1)
    variant = read_variant(game)
    check_seats(variant, agents)
    seed = None if seed is None else check_seed(seed)
    stakes = check_stakes(variant, blinds, ante, levels=double_every is not None)
    every = (
        None if double_every is None else check_count(double_every, "bad_levels", "The number of games in a level", 1)
    )
    return Settings(agents, chips, games, variant, seed, stakes, every)
