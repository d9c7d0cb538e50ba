"""Pairs that pass chips, as a league's games show.

The chips alone cannot tell: a loose agent honestly loses most to the next loosest. But an agent's cards have nothing to
do with who else is in, so one that ignores names folds as often beside one opponent as beside another.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import sqrt
from typing import NamedTuple

from holecard.grading.flags.flag import Flag, Flags
from holecard.league.choices import Choices

_LEAST_ERRORS = 5
"""Standard errors. Chance gives so many once in over a million tries, and a class of 100 has 40,000."""
_LEAST_GAP = 0.4
"""An agent that learns its opponents treats them a little differently too."""
_TIMES_AS_OFTEN = 2
_WHOLE_GAP = 0.9
"""With this, the pots need not go one way: if it folds on the river to one alone, or if two play only together."""


class _Difference(NamedTuple):
    """In how often an agent folds in one round, when an opponent is still in and when it is not."""

    errors: float
    gap: float
    opponent: str
    round: str


def flag_collusion(choices: Mapping[str, Choices], names: Mapping[str, str]) -> Flags:
    """Both go by the agents' names in the league. `names` has the students' agents only, as the teacher knows them."""
    flags: Flags = defaultdict(list)
    clearest = {name: found for name in sorted(choices.keys() & names.keys()) if (found := _clearest(choices[name]))}
    for giver, found in clearest.items():
        if (taker := found.opponent) not in names:
            continue
        lost, won = choices[giver].lost_to[taker], choices[taker].lost_to[giver]
        one_way = lost - won > _LEAST_ERRORS * sqrt(lost + won) and lost > _TIMES_AS_OFTEN * won
        gives_up = found.round == "river" and found.gap >= _WHOLE_GAP
        back = clearest.get(taker)
        together = back and back.opponent == giver and max(found.gap, back.gap) <= -_WHOLE_GAP
        if one_way or gives_up or (together and lost > won):
            one, other = names[giver], names[taker]
            message = (
                f"On the ladder, {one} {'folds' if found.gap > 0 else 'stays in'} far more often when {other} is "
                f"still in ({found.round}). It lost {lost:,} pots to {other}, and won {won:,} back."
            )
            flags[one].append(Flag("collusion", message, other))
            flags[other].append(Flag("collusion", message, one))
    return dict(flags)


def _clearest(own: Choices) -> _Difference | None:
    """One only, since to treat one opponent differently is also to treat the rest unlike that one."""
    clear = (one for one in _differences(own) if abs(one.gap) >= _LEAST_GAP and one.errors >= _LEAST_ERRORS)
    return max(clear, default=None)


def _differences(own: Choices) -> Iterator[_Difference]:
    """Like situations are compared with like, by the Cochran-Mantel-Haenszel test."""
    sums: defaultdict[tuple[str, str], list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for (situation, opponent), beside in own.decisions.items():
        total = own.decisions[situation, None]
        if opponent is not None and beside < total:
            share, weight = own.folds[situation, None] / total, beside * (total - beside) / total
            row = sums[opponent, situation.round]
            row[0] += own.folds[situation, opponent] - share * beside
            row[1] += weight * share * (1 - share) * total / (total - 1)
            row[2] += weight
    for (opponent, round_name), (more_folds, variance, weight) in sums.items():
        if variance:
            yield _Difference(abs(more_folds) / sqrt(variance), more_folds / weight, opponent, round_name)
