"""A block's cards, and one pass through them. Nothing here starts a process."""

from collections.abc import Iterator, Sequence

from holecard.league.score import Score, count_game
from holecard.poker.engine.driver import SeatedPlayers
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.engine.shuffle import agent_seeds, shuffle
from holecard.poker.odds.luck import DealLuck
from holecard.poker.variants import Variant


class Deals:
    def __init__(self, variant: Variant, seed: str, seats: int, count: int) -> None:
        self._variant, self._seed = variant, seed
        self._decks = [shuffle(seed, deal, seats, variant)[0] for deal in range(count)]
        self._luck = [DealLuck(variant, cards, seats, f"{seed}/luck/{deal}") for deal, cards in enumerate(self._decks)]

    def play(self, players: Sequence[Player], rotation: int) -> Iterator[tuple[Record, str]]:
        """Each deal's record, and the seeds of its agents. `players` go by seat, and must not have seen these deals."""
        variant, seats = self._variant, len(players)
        stakes, stacks = variant.stakes, [variant.usual_chips] * seats
        by_button = [SeatedPlayers(players, list(range(seats)), button, variant) for button in range(seats)]
        for deal, cards in enumerate(self._decks):
            # The cards come back in each rotation, but the agents' generators do not.
            seeds = agent_seeds(f"{self._seed}/{rotation}", deal, variant)
            yield by_button[deal % seats].play(deal + 1, stakes, stacks, cards, seeds), seeds

    def luck(self, record: Record) -> list[float]:
        """In chips, by position."""
        return self._luck[record.number - 1].of(record)

    def count(self, record: Record, number: int, scores: dict[str, Score]) -> None:
        count_game(record, number, self.luck(record), scores)
