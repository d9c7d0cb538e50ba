"""The cards of a replayed hand, as far as its history tells them."""

from collections.abc import Sequence

from holecard.cards import Card
from holecard.poker.phh.export import written
from holecard.poker.phh.steps import Broken, Unsettled
from holecard.poker.variants import Variant

_BELOW_EVERY_HAND = 20_000


class KnownCards:
    def __init__(self, players: int, variant: Variant) -> None:
        self._variant = variant
        self.holes: list[list[Card | None]] = [[] for _ in range(players)]
        self.board: list[Card | None] = []
        self.mucked: list[int] = []
        self._shown: dict[int, set[Card]] = {}
        """The cards that were turned up, of each player whose history has an `sm`."""
        self._out: set[Card] = set()

    def deal(self, cards: Sequence[Card | None], onto: list[Card | None]) -> None:
        for card in filter(None, cards):
            if card in self._out:
                raise Broken(f"{written([card])} is already out")
            if card not in self._variant.deck:
                raise Broken(f"{written([card])} is not in the deck of this variant")
            self._out.add(card)
        onto += cards

    def show(self, position: int, cards: Sequence[Card | None]) -> None:
        hole, size, named = self.holes[position], self._variant.hole_cards, list(filter(None, cards))
        if len(cards) > size or len(set(named)) < len(named):
            raise Broken(f"a player has {size} different cards to show")
        known = [card for card in hole if card]
        new = [card for card in named if card not in known]
        if len(known) + len(new) > size:
            raise Broken(f"p{position + 1} was dealt {written(known)}")
        hole[:] = known
        self.deal(new, hole)
        hole += [None] * (size - len(hole))
        self._shown.setdefault(position, set()).update(filter(None, cards or hole))

    def hide_what_was_not_shown(self, live: Sequence[int]) -> None:
        """Once one whole hand is on the table, a card that its holder kept hidden cannot beat it."""
        size = self._variant.hole_cards
        if any(len(self._shown.get(position, ())) == size for position in live if position not in self.mucked):
            for position, shown in self._shown.items():
                self.holes[position] = [card if card in shown else None for card in self.holes[position]]

    def strengths(self, live: Sequence[int]) -> dict[int, int]:
        """A player plays with those of its cards that are known. Of those who mucked, the last held out longest."""
        showing = [position for position in live if position not in self.mucked]
        if len(showing) > 1 and None in self.board:
            raise Unsettled("the winner cannot be told, since a card of the board is unknown")
        strengths = {}
        for position in live:
            if position in self.mucked:
                strengths[position] = _BELOW_EVERY_HAND - self.mucked.index(position)
            else:
                hole, board = list(filter(None, self.holes[position])), list(filter(None, self.board))
                strengths[position] = self._variant.ranking.strength(hole, board) if len(showing) > 1 else 0
        return strengths

    def check_decided(self, contenders: Sequence[int]) -> None:
        showing = [position for position in contenders if position not in self.mucked]
        if len(showing) > 1 and all(None in self.holes[position] for position in showing):
            names = " and ".join(f"p{position + 1}" for position in showing)
            raise Unsettled(f"the winner cannot be told, since the cards of {names} are unknown")
