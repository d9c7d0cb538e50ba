"""One-chip betting: stay if that is expected to win more chips than it costs."""

from itertools import accumulate
from math import fsum, prod
from operator import mul

from holecard.poker.agents.champion.habits import Habits
from holecard.poker.agents.champion.ranges import opponents_ranges
from holecard.poker.agents.champion.spots import one_chip_spot
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY, Move

_FOLDS_WORST = 0.7
"""How far an opponent's later folds are the hands that would have lost anyway, rather than any hands."""
_PAID_BEFORE_FOLDING = 0.4
"""The share of the later rounds that a hand pays for before it is seen to have turned out badly."""
_MARGINS = {"preflop": 0.2, "flop": 0.3, "turn": 0.15, "river": 0}
"""If anyone else stays, the estimate is too hopeful by about this many chips. They were chosen by trial."""
_TIGHT, _TIGHT_MARGIN = 0.45, 1.5
"""Heads-up, it is more so against one who starts with fewer hands than this: 0.15 chips for each tenth fewer."""


def one_chip_move(view: View, habits: Habits) -> Move:
    return STAY if _worth_of_staying(view, habits) > 0 else FOLD


def _worth_of_staying(view: View, habits: Habits) -> float:
    rounds = view.variant.rounds
    later = rounds[rounds.index(view.round) + 1 :]
    names = dict(zip(view.setup.order, view.setup.names, strict=True))
    behind = view.setup.order[view.position + 1 :]
    # For each opponent: its chance to be still in after this round and each later one; the chips that it may yet pay;
    # and for each outcome, its chance to reach the showdown and win.
    still_in, may_pay, wins = [], [], []
    for seat, held in opponents_ranges(view, habits).items():
        now, *stays = [habits.expect(names[seat], one_chip_spot(round)).goes_on for round in (view.round, *later)]
        if seat in behind:
            held = held.after_going_on(view.round, now)
        else:
            now = 1
        still_in.append(list(accumulate(stays, mul, initial=now)))
        may_pay.append(still_in[-1][seat not in behind :])
        to_the_end = prod(stays)
        wins.append(
            [
                now * (_FOLDS_WORST * min(chance, to_the_end) + (1 - _FOLDS_WORST) * chance * to_the_end)
                for chance in held.chances_to_win()
            ]
        )
    contested = [1 - prod(1 - chance for chance in chances) for chances in zip(*still_in, strict=True)]
    results = []
    for threats in zip(*wins, strict=True):
        winning = prod(1 - threat for threat in threats)
        others_pay = fsum(
            (chance - threat) / (1.0001 - threat)
            for threat, chances in zip(threats, may_pay, strict=True)
            for chance in chances
        )
        # The winner gets its own chips back, so only a loser pays for the later rounds.
        to_the_end = winning * (view.pot + others_pay) - (1 - winning) * (1 + len(later))
        results.append(max(to_the_end, -1 - _PAID_BEFORE_FOLDING * fsum(contested[:-1])))
    return fsum(results) / len(results) - _margin(view, habits) * contested[0]


def _margin(view: View, habits: Habits) -> float:
    if len(view.setup.names) > 2:
        return _MARGINS[view.round]
    starts = habits.expect(view.setup.names[1 - view.position], one_chip_spot("preflop")).goes_on
    return _MARGINS[view.round] + _TIGHT_MARGIN * max(0, _TIGHT - starts)
