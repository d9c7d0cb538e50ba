"""Pairs that pass chips, as a league's standings show."""

from collections import defaultdict
from collections.abc import Mapping
from statistics import median, quantiles

from holecard.grading.flags.flag import Flag, Flags

Against = Mapping[str, Mapping[str, float]]
"""A standing's `against`: for each opponent, the `games` and the chips won from it `per_100`."""

_LEAST_OTHERS = 2
_LEAST_GAMES = 100
_TIMES_THEIR_OWN, _TIMES_THE_CLASS = 2.5, 2


def flag_collusion(against: Mapping[str, Against], names: Mapping[str, str]) -> Flags:
    """Both go by the agents' names in the league. `names` has the students' agents only, as the teacher knows them."""
    flows = {
        one: {other: met["per_100"] for other, met in row.items() if met["games"] >= _LEAST_GAMES}
        for one, row in against.items()
    }
    flags: Flags = defaultdict(list)
    for taker in flows.keys() & names.keys():
        for giver, flow in flows[taker].items():
            if giver in names and _stands_out(flows, taker, giver):
                one, other = names[taker], names[giver]
                message = (
                    f"On the ladder, {other} lost {flow:,.0f} chips per 100 games to {one}, far more than to others."
                )
                flags[one].append(Flag("collusion", message, other))
                flags[other].append(Flag("collusion", message, one))
    return dict(flags)


def _stands_out(flows: Mapping[str, Mapping[str, float]], taker: str, giver: str) -> bool:
    """A weak agent loses to many, and a strong one wins from many. Neither makes a pair stand out."""
    lost = [-flow for other, flow in flows.get(giver, {}).items() if other != taker and flow]
    won = [flow for other, flow in flows[taker].items() if other != giver]
    if min(len(lost), len(won)) < _LEAST_OTHERS:
        return False
    usual = max(max(lost), median(map(abs, lost)), median(map(abs, won)))
    if flows[taker][giver] <= _TIMES_THEIR_OWN * usual:
        return False
    # Between two quiet agents, a small flow can be many times their usual one by chance.
    others = [abs(flow) for one, row in flows.items() if one not in (taker, giver) for flow in row.values()]
    return len(others) > 1 and flows[taker][giver] > _TIMES_THE_CLASS * quantiles(others)[-1]
