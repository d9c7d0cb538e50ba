"""A block's cards, and one pass through them. Nothing here starts a process."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holecard.poker.engine.dealer import shuffle
from holecard.poker.engine.driver import SeatedPlayers
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import DEFAULT_STAKES, NO_LIMIT, ONE_CHIP
from holecard.poker.odds.luck import DealLuck

STACKS = {ONE_CHIP: 100, NO_LIMIT: 200}
"""Before every game. In no-limit that is 100 big blinds."""


class PlayedGame(NamedTuple):
    record: Record
    seeds: str
    """Of the agents' generators."""
    luck: list[float]
    """By position."""


class Deals:
    def __init__(self, game: str, seed: str, seats: int, count: int, stack: int | None = None) -> None:
        self._game, self._seed, self._stack = game, seed, stack or STACKS[game]
        self._decks = [shuffle(seed, deal, seats)[0] for deal in range(count)]
        self._luck = [DealLuck(cards, seats, f"{seed}/luck/{deal}") for deal, cards in enumerate(self._decks)]

    def play(self, players: Sequence[Player], rotation: int) -> Iterator[PlayedGame]:
        """Play every deal once. `players` go by seat, and must not have seen these deals."""
        game, seats = self._game, len(players)
        stakes, stacks = DEFAULT_STAKES[game], [self._stack] * seats
        by_button = [SeatedPlayers(players, list(range(seats)), button) for button in range(seats)]
        for deal, cards in enumerate(self._decks):
            # The cards come back in each rotation, but the agents' generators do not.
            _, seeds = shuffle(f"{self._seed}/{rotation}", deal, seats)
            record = by_button[deal % seats].play(game, deal + 1, stakes, stacks, cards, seeds)
            yield PlayedGame(record, seeds, self._luck[deal].of(record))
