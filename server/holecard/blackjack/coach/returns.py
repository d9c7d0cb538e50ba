"""The exact returns of standing, hitting and doubling against one up card.

Where the dealer peeks, every return here counts the deals with a natural under the up card as zero. Such returns can be
added and compared like any others, and dividing by `no_natural` at the very end gives the return after the peek.
"""

from holecard.blackjack.coach.dealer import BUST, NATURAL, DealerOdds
from holecard.blackjack.coach.question import points
from holecard.blackjack.coach.unseen import draws, first_stack
from holecard.blackjack.rules import HouseRules


class Returns:
    """A hand is its total with aces as 1 (`hard`) and whether it has an `ace`; `unseen` is the packed cards."""

    def __init__(self, up: int, rules: HouseRules) -> None:
        self._dealer = DealerOdds(up, up == 1, rules.dealer_hits_soft_17)
        self._peeks = rules.casino
        self._ruled_out = 11 - up if rules.casino and up in (1, 10) else None
        self._standing: dict[int, tuple[float, ...]] = {}
        self._best: dict[tuple[int, int, bool], tuple[float, bool]] = {}

    def no_natural(self, unseen: int) -> float:
        """The chance that the peek finds nothing."""
        if self._ruled_out is None:
            return 1.0
        stack = first_stack(unseen)
        return 1 - stack[self._ruled_out - 1] / sum(stack)

    def stand(self, unseen: int, hard: int, ace: bool) -> float:
        if hard > 21:
            return -self.no_natural(unseen)
        standing = self._standing.get(unseen)
        if standing is None:
            standing = self._standing[unseen] = self._by_points(self._dealer.outcomes(unseen))
        return standing[max(points(hard, ace) - 16, 0)]

    def hit(self, unseen: int, hard: int, ace: bool) -> float:
        """Take a card, and then hit or stand as well as can be."""
        total = 0.0
        for value, chance, rest in draws(unseen):
            if hard + value > 21:
                total -= chance * self.no_natural(rest)
            else:
                total += chance * self.best(rest, hard + value, ace or value == 1)[0]
        return total

    def double(self, unseen: int, hard: int, ace: bool) -> float:
        return 2 * sum(
            chance * self.stand(rest, hard + value, ace or value == 1) for value, chance, rest in draws(unseen)
        )

    def best(self, unseen: int, hard: int, ace: bool) -> tuple[float, bool]:
        """The better return of hitting and standing, and whether it is that of hitting."""
        best = self._best.get((unseen, hard, ace))
        if best is None:
            best = self.stand(unseen, hard, ace), False
            if points(hard, ace) < 21 and self._hit_at_most(unseen, hard) > best[0]:
                best = max(best, (self.hit(unseen, hard, ace), True))
            self._best[unseen, hard, ace] = best
        return best

    def bust(self, unseen: int, hard: int) -> float:
        return sum(chance * self.no_natural(rest) for value, chance, rest in draws(unseen) if hard + value > 21)

    def _hit_at_most(self, unseen: int, hard: int) -> float:
        """A ceiling that spares most high hands the search: as if every hit that does not bust were a win."""
        stack = first_stack(unseen)
        size = sum(stack)
        if size == 1:
            return 1.0
        # Leaving one card out of the count allows for the hole card, which the peek says something about.
        busting = max(sum(stack[21 - hard :]) - 1, 0) / (size - 1)
        return (1 - 2 * busting) * self.no_natural(unseen)

    def _by_points(self, chances: list[float]) -> tuple[float, ...]:
        """The return of standing on 16 or less, and on each of 17 to 21."""
        on_17, on_18, on_19, on_20, on_21 = chances[:NATURAL]
        if not self._peeks:
            on_21 += chances[NATURAL]
        # Each point more turns one of the dealer's totals from a loss into a tie, and the one below into a win.
        low = chances[BUST] - on_17 - on_18 - on_19 - on_20 - on_21
        with_17 = low + on_17
        with_18 = with_17 + on_17 + on_18
        with_19 = with_18 + on_18 + on_19
        with_20 = with_19 + on_19 + on_20
        return low, with_17, with_18, with_19, with_20, with_20 + on_20 + on_21
