"""The people at the table."""

from holecard.blackjack.hand import Hand, Result
from holecard.cards import Card


class Player:
    """Someone in a seat. `chips` and `bet` are in tenths of a chip, and matter only under casino rules.

    `cards`, `points`, `soft`, `natural` and `result` are those of the first hand, the only one until a split.
    """

    def __init__(self, name: str = "Player", seat: int = 0, chips: int = 0, bet: int = 0) -> None:
        self.name = name
        self.seat = seat
        self.chips = chips
        self.bet = bet
        self.hands = [Hand()]
        self.weighing_insurance = False
        self.insurance = 0
        self.insurance_net = 0

    def take(self, card: str) -> None:
        self.hands[0].take(Card(card).text)

    def stake(self, bet: int) -> None:
        """Begin a round with an empty hand and this bet on it."""
        self.chips -= bet
        self.hands = [Hand((), bet)]
        self.weighing_insurance = False
        self.insurance = self.insurance_net = 0

    @property
    def cards(self) -> list[Card]:
        return self.hands[0].cards

    @property
    def points(self) -> int:
        return self.hands[0].points

    @property
    def soft(self) -> bool:
        return self.hands[0].soft

    @property
    def natural(self) -> bool:
        return self.hands[0].natural

    @property
    def result(self) -> Result | None:
        return self.hands[0].result

    @property
    def net(self) -> int:
        """What the round won or lost, over all hands and insurance."""
        return sum(hand.net for hand in self.hands) + self.insurance_net

    def __str__(self) -> str:
        return f"{self.name}: {' | '.join(map(str, self.hands))}"


class Dealer(Player):
    """A player with no choices. The hole card lies outside the hand until it is turned, so no total can leak it."""

    def __init__(self, hits_soft_17: bool = False) -> None:
        super().__init__("Dealer", seat=-1)
        self.hits_soft_17 = hits_soft_17
        self.hole: str | None = None

    @property
    def shown(self) -> list[str | None]:
        """The cards as the table sees them: one that is face down is None."""
        names = self.hands[0].names
        return [*names, None] if self.hole else [*names]

    def peek(self) -> bool:
        """Whether the hole card makes a natural."""
        return self.hole is not None and Hand([*self.hands[0].names, self.hole]).points == 21

    def turn_hole_card(self) -> None:
        if self.hole:
            self.hands[0].take(self.hole)
            self.hole = None

    def must_hit(self) -> bool:
        hand = self.hands[0]
        return hand.points < 17 or (hand.points == 17 and hand.soft and self.hits_soft_17)
