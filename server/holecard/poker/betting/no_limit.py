"""No-limit hold'em: forced bets, then raises of any size from the last full one to all-in."""

from collections.abc import Iterator, Sequence

from holecard.poker.betting.structure import Betting, Turn
from holecard.poker.faults import Fault, shown, whole_number
from holecard.poker.setup import Action, Setup, make


class NoLimit(Betting):
    __slots__ = ("acted", "bets", "full_raise", "high", "least_bet", "opener", "reopening", "totals", "waiting")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.least_bet = setup.stakes.big_blind
        self.opener = 0
        self._clear_bets()
        self._post_forced_bets(setup)

    def _clear_bets(self) -> None:
        self.bets = [0] * len(self.stacks)
        self.high = 0
        self.full_raise = self.reopening = self.least_bet
        """The least raise; and how much more a player who has acted must face to be allowed to raise."""

    def _post_forced_bets(self, setup: Setup) -> None:
        small, big, ante = setup.stakes
        if ante:
            self.post_antes([ante] * len(self.stacks), matched=True)
        first, second = (1, 0) if len(self.stacks) == 2 else (0, 1)
        self.post_blind(first, small)
        self.post_blind(second, big)
        self.opener = second + 1

    def post_antes(self, antes: Sequence[int], *, matched: bool) -> None:
        """If `matched`, nobody pays a part of an ante that no other player pays."""
        due = list(map(min, antes, self.stacks))
        most = sorted(due)[-2 if matched else -1]
        for position, ante in enumerate(due):
            if paid := min(ante, most):
                self._pay(position, "ante", paid, 0)

    def post_blind(self, position: int, blind: int) -> None:
        if paid := min(blind, self.stacks[position]):
            self.high = max(self.high, paid)
            self._pay(position, "blind", paid, paid)

    def turns(self, round: str) -> Iterator[Turn]:
        stacks, live = self.stacks, self.live
        if round == "preflop":
            self.totals = [stack + bet for stack, bet in zip(stacks, self.bets, strict=True)]
            # A blind that already covers all that any opponent has is left with nothing to decide.
            reach = sorted(self.totals)[-2]
            waiting = [position for position in self._able(self.opener) if self.bets[position] < reach]
        else:
            self.round = round
            self._clear_bets()
            self.totals = stacks[:]
            waiting = self._able(0) if 0 in stacks else live[:]
        bets, totals = self.bets, self.totals
        if len(waiting) == 1 and bets[waiting[0]] == self.high:
            return
        self.waiting = waiting
        self.acted = acted = [False] * len(stacks)
        while waiting and len(live) > 1:
            position = waiting.pop(0)
            high, most = self.high, totals[position]
            owed = high - bets[position]
            if most <= high:
                yield position, stacks[position], 0, 0
            elif acted[position] and owed < self.reopening:
                yield position, owed, 0, 0
            else:
                for other in live:
                    if totals[other] > high and other != position:
                        least = high + self.full_raise
                        yield position, owed, least if least < most else most, most
                        break
                else:
                    yield position, owed, 0, 0
            acted[position] = True

    def _able(self, first: int) -> list[int]:
        """Those who can still bet, clockwise from `first`."""
        able = [position for position in self.live if self.stacks[position]]
        return [position for position in able if position >= first] + [
            position for position in able if position < first
        ]

    def _pay(self, position: int, move: str, paid: int, bet: int) -> None:
        left = self.stacks[position] = self.stacks[position] - paid
        self.bets[position] = bet
        self.pot += paid
        action = (self.order[position], self.names[position], self.round, move, paid, bet, not left)
        self.actions += (make(Action, action),)

    def stay(self, position: int, cost: int) -> None:
        self._pay(position, "stay", cost, self.bets[position] + cost)

    def fold(self, position: int) -> None:
        if self.bets[position] == self.high and not any(self.stacks[other] for other in self.live if other != position):
            # Nobody can bet against this player any more, and a fold could leave a side pot with no owner.
            self.stay(position, 0)
        else:
            self.live.remove(position)
            self._pay(position, "fold", 0, self.bets[position])

    def raise_to(self, position: int, amount: object) -> None:
        if reason := self.why_no_raise(position):
            raise Fault(f"raise_to({shown(amount)}) is not allowed: {reason}. Look at view.can_raise first.")
        most = self.totals[position]
        least = min(self.high + self.full_raise, most)
        bet = whole_number(amount)
        if bet is None or not least <= bet <= most:
            raise Fault(
                f"raise_to({shown(amount if bet is None else bet)}) is not allowed: "
                f"the amount must be a whole number from {least} to {most}."
            )
        self.full_raise = self.reopening = max(self.full_raise, bet - self.high)
        self.high = bet
        self._pay(position, "raise", bet - self.bets[position], bet)
        self.waiting[:] = [other for other in self._able(position) if other != position]

    def why_no_raise(self, position: int) -> str | None:
        """The three cases in which `turns` offers no raise, in words."""
        if self.totals[position] <= self.high:
            return "a call is already all-in"
        if self.acted[position] and self.high - self.bets[position] < self.reopening:
            return "an all-in for less than a full raise does not reopen the betting"
        if not any(self.totals[other] > self.high for other in self.live if other != position):
            return "no opponent has the chips to answer a raise"
        return None
