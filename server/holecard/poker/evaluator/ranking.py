"""One variant's order of hands."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from holecard.cards import Card
from holecard.poker.evaluator.holdem import BY_COUNT, PLACES, evaluate_7cards
from holecard.poker.evaluator.places import Places

CATEGORY_NAMES = (
    "High card",
    "Pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
)
_RANKS = "23456789TJQKA"
_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")

Held = Sequence[Card]


class HandRanking:
    """A lower strength is a better hand. The board may be unfinished, but only equally many cards can be compared."""

    def __init__(self, ranks: str, flush_beats_full_house: bool, must_use: int | None) -> None:
        usual = ranks == _RANKS and not flush_beats_full_house
        self.places = PLACES if usual else Places([_RANKS.index(rank) for rank in ranks], flush_beats_full_house)
        self._ranks = ranks
        self._must_use = must_use
        self._is_holdem = usual and not must_use

    def strength(self, hole: Held, board: Held) -> int:
        return self.strength_of_ids([card.id for card in hole], [card.id for card in board])

    def strength_of_ids(self, hole: Sequence[int], board: Sequence[int]) -> int:
        if self._must_use:
            return self.places.of_exactly(self._must_use, hole, board)
        if self._is_holdem and (evaluate := BY_COUNT.get(len(hole) + len(board))):
            return evaluate(*hole, *board)
        return self.places.of((*hole, *board))

    def strengths(self, holes: Sequence[Held], board: Held, positions: Sequence[int]) -> dict[int, int]:
        """Of those positions' hands."""
        strengths = {}
        if self._is_holdem and len(board) == 5 and len(holes[0]) == 2:
            # Written out, which saves a tenth of the time of a game.
            a, b, c, d, e = board[0].id, board[1].id, board[2].id, board[3].id, board[4].id
            for position in positions:
                first, second = holes[position]
                strengths[position] = evaluate_7cards(first.id, second.id, a, b, c, d, e)
            return strengths
        shared = [card.id for card in board]
        return {each: self.strength_of_ids([card.id for card in holes[each]], shared) for each in positions}

    def category(self, hole: Held, board: Held) -> int:
        """An index of `CATEGORY_NAMES`."""
        return self.places.category(self.strength(hole, board))

    def best(self, hole: Held, board: Held) -> tuple[Card, ...]:
        """The cards that play, five at most, those that matter most first."""
        if own := self._must_use:
            shared = list(combinations(board, min(5 - own, len(board))))
            hands = [held + cards for held in combinations(hole, own) for cards in shared]
        else:
            hands = list(combinations((*hole, *board), min(5, len(hole) + len(board))))
        hand = min(hands, key=lambda cards: self.places.of([card.id for card in cards]))
        copies = Counter(card.rank for card in hand)
        ordered = sorted(hand, key=lambda card: (copies[card.rank], card.id), reverse=True)
        if len(self._ranks) > 5 and "".join(_RANKS[card.rank - 2] for card in ordered) == "A" + self._ranks[3::-1]:
            ordered.append(ordered.pop(0))
        return tuple(ordered)

    def name(self, hole: Held, board: Held) -> str:
        """Such as "Two pair, kings and fours"."""
        words = [_WORDS[card.rank - 2] for card in self.best(hole, board)]
        plurals = ["sixes" if word == "six" else f"{word}s" for word in words]
        match name := CATEGORY_NAMES[self.category(hole, board)]:
            case "High card":
                return f"{words[0].capitalize()} high"
            case "Pair":
                return f"Pair of {plurals[0]}"
            case "Two pair":
                return f"{name}, {plurals[0]} and {plurals[2]}"
            case "Full house":
                return f"{name}, {plurals[0]} full of {plurals[3]}"
            case "Three of a kind" | "Four of a kind":
                return f"{name}, {plurals[0]}"
            case "Straight flush" if words[0] == "ace":
                return "Royal flush"
            case _:
                return f"{name}, {words[0]} high"


hand_ranking = lru_cache(maxsize=16)(HandRanking)
"""Variants with the same order of hands share its tables."""
