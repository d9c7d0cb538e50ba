"""What is remembered of each opponent: how its choices differ from an ordinary player's."""

from collections import defaultdict
from dataclasses import dataclass

from holecard.poker.agents.champion.spots import Spot, choices
from holecard.poker.hand import Hand
from holecard.poker.odds import equity

_DOUBT = 3.0
"""A stranger counts as having made each choice this many times, exactly as often as expected."""
_KEPT = 0.995
"""Each new choice fades the older ones of its kind, so that a change of style is noticed."""
_USUAL_BLUFFS = 0.15


@dataclass(slots=True)
class _Count:
    chances: float = 0
    taken: float = 0
    expected: float = 0

    def add(self, taken: bool, expected: float) -> None:
        self.chances = _KEPT * self.chances + 1
        self.taken = _KEPT * self.taken + taken
        self.expected = _KEPT * self.expected + expected

    def adjust(self, usual: float) -> float:
        """Shrink the chance of whichever the player does less than expected: making this choice, or not making it."""
        if self.taken <= self.expected:
            return usual * (self.taken + _DOUBT) / (self.expected + _DOUBT)
        return 1 - (1 - usual) * (self.chances - self.taken + _DOUBT) / (self.chances - self.expected + _DOUBT)


class Habits:
    def __init__(self) -> None:
        self._counts: defaultdict[tuple[str, str], tuple[_Count, _Count, _Count]] = defaultdict(
            lambda: (_Count(), _Count(), _Count())
        )
        self._bluffs: defaultdict[str, _Count] = defaultdict(_Count)

    def remember(self, hand: Hand) -> None:
        last_raises = {}
        for action, spot, huge in choices(hand.setup, hand.actions):
            if action.seat != hand.seat:
                goes_on, raises, raises_huge = self._counts[action.agent, spot.kind]
                goes_on.add(action.move != "fold", spot.goes_on)
                raises.add(action.move == "raise", spot.raises)
                raises_huge.add(huge, spot.raises_huge)
                if action.move == "raise":
                    last_raises[action.agent] = action.round
        for agent, cards in hand.shown.items():
            if agent in last_raises:
                board = hand.board[: hand.variant.board_sizes[last_raises[agent]]]
                weak = equity(cards, board, 1, samples=100, variant=hand.variant) < 0.5
                self._bluffs[agent].add(weak, _USUAL_BLUFFS / 2)

    def expect(self, agent: str, spot: Spot) -> Spot:
        """The spot, with this agent's chances in place of an ordinary player's."""
        goes_on, raises, raises_huge = self._counts[agent, spot.kind]
        huge = raises_huge.adjust(spot.raises_huge)
        raising = max(huge, raises.adjust(spot.raises))
        return Spot(spot.kind, max(raising, goes_on.adjust(spot.goes_on)), raising, huge)

    def bluffs(self, agent: str) -> float:
        """The share of its raises that it makes with any cards. Half of those are seen to be weak."""
        return min(0.9, 2 * self._bluffs[agent].adjust(_USUAL_BLUFFS / 2))
