"""The strategy chart: the best first move for each starting hand, from a fresh shoe."""

from collections import defaultdict
from itertools import combinations_with_replacement
from math import comb

from msgspec.structs import replace

from holecard.blackjack.coach.advice import Coach
from holecard.blackjack.coach.question import Advice, Situation, from_fresh_shoe, full_shoe
from holecard.blackjack.rules import MOST_HANDS, HouseRules

_UP_CARDS = (*range(2, 11), 1)
_CLOSE = 0.02


def chart(rules: HouseRules) -> dict[str, object]:
    rows = _rows(rules)
    columns = []
    for up in _UP_CARDS:
        coach = Coach()
        columns.append({row: _cell(coach, hands, up, rules) for row, hands in rows.items()})
    tables: dict[str, list[object]] = {"hard": [], "soft": [], "pairs": []}
    for table, hand in rows:
        moves, otherwise = zip(*(column[table, hand] for column in columns), strict=True)
        tables[table].append({"hand": hand, "moves": list(moves), "otherwise": list(otherwise)})
    return {"up": [_name(up) for up in _UP_CARDS], **tables}


def _name(value: int) -> str:
    return "A" if value == 1 else str(value)


def _rows(rules: HouseRules) -> dict[tuple[str, str], list[tuple[int, int]]]:
    """The two-card hands that make up each row. A 21 has no decision, and a pair that cannot be split is a total."""
    rows = defaultdict(list)
    for low, high in sorted(combinations_with_replacement(range(1, 11), 2), key=sum):
        if low == high and rules.casino:
            rows["pairs", f"{_name(low)} {_name(high)}"].append((low, high))
        elif low > 1:
            rows["hard", str(low + high)].append((low, high))
        elif high < 10:
            rows["soft", f"A {_name(high)}"].append((low, high))
    if rules.casino:
        rows["pairs", "A A"] = rows.pop(("pairs", "A A"))
    return rows


def _cell(coach: Coach, hands: list[tuple[int, int]], up: int, rules: HouseRules) -> tuple[str, str]:
    """The best move, and the better of hit and stand, over these hands weighted by how often each is dealt."""
    worth: dict[str, float] = defaultdict(float)
    left = list(full_shoe(rules.shoe_decks))
    left[up - 1] -= 1
    for low, high in hands:
        ways = comb(left[low - 1], 2) if low == high else left[low - 1] * left[high - 1]
        for move, value in _advise(coach, from_fresh_shoe((low, high), up, rules)).returns.items():
            worth[move] += ways * value
    return max(worth, key=worth.__getitem__), max(("stand", "hit"), key=worth.__getitem__)


def _advise(coach: Coach, situation: Situation) -> Advice:
    # Splitting again is most of the work of a chart. It only adds to a split that is right, and cannot save one that is
    # clearly wrong, so it is worked out for the near misses alone.
    if "split" in situation.moves:
        once = coach.advise(replace(situation, hands=MOST_HANDS - 1))
        if not 0 < once.cost("split") < _CLOSE:
            return once
    return coach.advise(situation)
