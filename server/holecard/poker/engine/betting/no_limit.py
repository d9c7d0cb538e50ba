"""No-limit betting: forced bets, then raises of any size from the last full one to all-in."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add

from holecard.poker.engine.betting.structure import Betting, Turns, stays
from holecard.poker.engine.pots import Settlement, settle
from holecard.poker.engine.setup import Action, Setup, Turn, make
from holecard.poker.moves import FOLD, STAY
from holecard.poker.variants import Stakes, Variant, least_bet


class NoLimit(Betting):
    __slots__ = (
        "bets",
        "full_raise",
        "high",
        "least_bets",
        "opener",
        "raises",
        "reach",
        "reopening",
        "totals",
    )

    limited = False
    """Whether turns go through `_limit`."""

    def __init__(self, setup: Setup, variant: Variant) -> None:
        Betting.__init__(self, setup, variant)
        self.least_bets = _least_bets(variant, setup.stakes)
        self.opener = 0
        self._clear_bets()
        self._post_forced_bets(setup)

    def _clear_bets(self) -> None:
        self.bets = [0] * len(self.stacks)
        self.high = self.raises = 0

    def _post_forced_bets(self, setup: Setup) -> None:
        small, big, ante = setup.stakes
        if ante:
            self.post_antes([ante] * len(self.stacks))
        if not big:
            return
        position = setup.big_blind_position
        if not setup.dead_small_blind:
            self.post_blind(1 - position, small)
        self.post_blind(position, big)
        self.opener = position + 1

    def post_antes(self, antes: Sequence[int]) -> None:
        """Nobody pays a part of an ante that no other player pays."""
        due = list(map(min, antes, self.stacks))
        most = sorted(due)[-2]
        for position, ante in enumerate(due):
            if paid := min(ante, most):
                self._pay(position, "ante", paid, 0)

    def post_blind(self, position: int, blind: int) -> None:
        if paid := blind if blind < self.stacks[position] else self.stacks[position]:
            if paid > self.high:
                self.high = paid
            self._pay(position, "blind", paid, paid)

    def owed(self, position: int) -> int:
        return min(self.high - self.bets[position], self.stacks[position])

    def settle(self, paid: Sequence[int], strengths: Mapping[int, int]) -> Settlement:
        return settle(self.order, paid, strengths, self.dead)

    def turns(self) -> Turns:
        live, checks_in, limited = self.live, stays(self.order, self.names, 0), self.limited
        for round in self.variant.rounds:
            waiting = self._begin(round)
            bets, totals, high = self.bets, self.totals, self.high
            if len(waiting) == 1 and bets[waiting[0]] == high:
                continue
            acted, checks = [False] * len(bets), checks_in[round]
            while waiting:
                position = waiting.pop(0)
                most, owed = totals[position], high - bets[position]
                if most <= high:
                    owed = most - bets[position]
                    move = yield position, owed, 0, 0
                elif self.reach <= high or (acted[position] and owed < self.reopening):
                    move = yield position, owed, 0, 0
                else:
                    least = high + self.full_raise
                    if least > most:
                        least = most
                    move = yield self._limit(position, owed, least, most) if limited else (position, owed, least, most)
                acted[position] = True
                # With nobody left to answer, a fold could leave a side pot that nobody is in.
                if move is STAY or (move is FOLD and self.is_unopposed(position)):
                    if high:
                        self._pay(position, "stay", owed, bets[position] + owed)
                    else:
                        self.actions += checks[position]
                elif move is FOLD:
                    self._fold(position)
                    if len(live) == 1:
                        yield None
                        return
                else:
                    self._raise(position, high := move.to)
                    waiting = [other for other in self._able(position) if other != position]
        yield None

    def _limit(self, position: int, owed: int, least: int, most: int) -> Turn:
        """A turn of no-limit that offers a raise, cut down to what this structure allows."""
        return position, owed, least, most

    def _begin(self, round: str) -> list[int]:
        """Note the most that each could bet in this round, and return those who are to act."""
        # The least raise; and how much more a player who has acted must face before it may raise again.
        self.full_raise = self.reopening = self.least_bets[round]
        if round != "preflop":
            self.round = round
            # After a round of checks, all this is as it was.
            if self.high:
                self._clear_bets()
                self.totals = self.stacks[:]
                self._find_reach()
            return self._able(0)
        self.totals = list(map(add, self.stacks, self.bets))
        able, reach = self._able(self.opener), self._find_reach()
        # A blind that already covers all that any opponent has is left with nothing to decide.
        return able if reach > self.high else [position for position in able if self.bets[position] < reach]

    def _find_reach(self) -> int:
        """The highest bet that two of those still in could make in this round. Nobody could answer a raise of it."""
        totals = self.totals if len(self.live) == len(self.totals) else [self.totals[each] for each in self.live]
        self.reach = sorted(totals)[-2] if len(totals) > 1 else 0
        return self.reach

    def _able(self, first: int) -> list[int]:
        """Those who can still bet, clockwise from `first`."""
        able = [position for position in self.live if self.stacks[position]] if 0 in self.stacks else self.live
        if not first:
            return able[:]
        cut = bisect_left(able, first)
        return able[cut:] + able[:cut]

    def _pay(self, position: int, move: str, paid: int, bet: int) -> None:
        left = self.stacks[position] = self.stacks[position] - paid
        self.bets[position] = bet
        self.pot += paid
        action = (self.order[position], self.names[position], self.round, move, paid, bet, not left)
        self.actions += (make(Action, action),)

    def is_unopposed(self, position: int) -> bool:
        """Whether this player has nothing to call, and all others are all-in."""
        return self.bets[position] == self.high and not any(self.stacks[each] for each in self.live if each != position)

    def _fold(self, position: int) -> None:
        self.live.remove(position)
        if self.totals[position] >= self.reach:
            self._find_reach()
        self._pay(position, "fold", 0, self.bets[position])

    def _raise(self, position: int, bet: int) -> None:
        self.full_raise = max(self.full_raise, bet - self.high)
        self.reopening = max(self.reopening, bet - self.high)
        self.high = bet
        self.raises += 1
        self._pay(position, "raise", bet - self.bets[position], bet)


@lru_cache(maxsize=256)
def _least_bets(variant: Variant, stakes: Stakes) -> Mapping[str, int]:
    """By round."""
    return dict(zip(variant.rounds, variant.bets_at(stakes) or [least_bet(stakes)] * len(variant.rounds), strict=True))
