"""An opponent's range: how likely it is to hold each hand, after what it has done in this game.

A player who raises one time in five is taken to do so with about the best fifth of its range, and with some bluffs.
Sums use `fsum`, because the last digit of `sum` depends on the version of Python.
"""

from collections.abc import Sequence
from math import fsum
from operator import mul

from holecard.poker.agents.champion.habits import Habits
from holecard.poker.agents.champion.sampled_deals import SampledDeals, sampled_deals
from holecard.poker.agents.champion.spots import Spot, choices
from holecard.poker.game import View

_STEPS = 50
_ANY_CARDS = 0.06
"""The share of calls that have nothing to do with the cards, so that no hand is ever ruled out."""
_SLOW_PLAYS = 0.3
"""The share of hands good enough for a raise that only check or call."""


class Range:
    def __init__(self, deals: SampledDeals, weights: list[float]) -> None:
        self._deals = deals
        self._weights = weights

    def after_going_on(self, round: str, chance: float) -> "Range":
        return self._after(round, _top(chance, _ANY_CARDS))

    def after_raising(self, round: str, chance: float, bluffs: float) -> "Range":
        return self._after(round, _top(chance, bluffs))

    def after_staying(self, round: str, spot: Spot, bluffs: float) -> "Range":
        pairs = zip(_top(spot.goes_on, _ANY_CARDS), _top(spot.raises, bluffs), strict=True)
        return self._after(round, [max(0.01, goes_on - (1 - _SLOW_PLAYS) * raises) for goes_on, raises in pairs])

    def chances_to_win(self) -> list[float]:
        """How often this range beats one's own hand at the showdown, for each outcome of the deals."""
        weights, losses = self._weights, self._deals.losses
        return [fsum(map(mul, weights[run], losses[run])) / fsum(weights[run]) for run in self._deals.outcomes]

    def _after(self, round: str, chances: Sequence[float]) -> "Range":
        """`chances` are those of making the move, from the best part of the range to the worst."""
        weights = self._weights[:]
        scale, better = (_STEPS - 0.001) / fsum(weights), 0.0
        for deal in self._deals.best_first[round]:
            weight = weights[deal]
            weights[deal] = weight * chances[int(better * scale)]
            better += weight
        return Range(self._deals, weights)


def opponents_ranges(view: View, habits: Habits) -> dict[int, Range]:
    """By seat, for those who are still in."""
    deals = sampled_deals(view.variant, view.cards, view.board)
    out = {view.seat, *(action.seat for action in view.actions if action.move == "fold")}
    ranges = {seat: Range(deals, deals.weights) for seat in view.setup.order if seat not in out}
    for action, usual, huge in choices(view.setup, view.actions):
        if held := ranges.get(action.seat):
            spot, bluffs = habits.expect(action.agent, usual), habits.bluffs(action.agent)
            if action.move == "raise":
                held = held.after_raising(action.round, spot.raises_huge if huge else spot.raises, bluffs)
            else:
                held = held.after_staying(action.round, spot, bluffs)
            ranges[action.seat] = held
    return ranges


def _top(share: float, any_cards: float) -> list[float]:
    """The chance that each part of a range makes a move that about `share` of it makes. The edge is a slope."""
    slope = 0.02 + min(share, 1 - share)
    picked = [min(1.0, max(0.0, 0.5 + (share - (step + 0.5) / _STEPS) / slope)) for step in range(_STEPS)]
    return [(1 - any_cards) * chance + any_cards * share for chance in picked]
