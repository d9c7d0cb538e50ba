"""How long the coach takes over a hand from eight decks, with nothing remembered from an earlier question."""

import os
from itertools import combinations_with_replacement
from statistics import median
from time import process_time

# As in a server's worker: idle threads of the matrix library would otherwise count as CPU time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from benchmarks.figures import delays, spread, target
from holecard.blackjack import HouseRules
from holecard.blackjack.coach import Situation, advise, dealer, strategy_chart
from holecard.blackjack.coach.question import from_fresh_shoe

LIMIT_MS = 200
REPEATS = 5


def milliseconds(situation: Situation) -> float:
    dealer._endings.cache_clear()
    began = process_time()
    advise(situation)
    return (process_time() - began) * 1000


def main() -> None:
    # A hand of three or more cards is a part of the search for its first two, so those are the slowest.
    times = {
        situation: milliseconds(situation)
        for hit_soft_17 in (False, True)
        for hand in combinations_with_replacement(range(1, 11), 2)
        for up in range(1, 11)
        for situation in [from_fresh_shoe(hand, up, HouseRules(rules="casino", decks=8, hit_soft_17=hit_soft_17))]
    }
    print("The coach, in CPU time: every two cards against every up card, eight decks, both rules for soft 17")
    print(f"  {delays(list(times.values()))}")
    suspects = sorted(times, key=times.__getitem__)[-5:]
    repeated = {situation: [milliseconds(situation) for _ in range(REPEATS)] for situation in suspects}
    slowest = max(suspects, key=lambda situation: median(repeated[situation]))
    first, second, up = ("A" if value == 1 else value for value in (*slowest.hand, slowest.up))
    print(f"  Slowest, {first} {second} against {up}: {spread(repeated[slowest], unit=' ms')}")
    target(f"any hand in under {LIMIT_MS} ms", max(*times.values(), *repeated[slowest]) < LIMIT_MS)

    charts = []
    for _ in range(REPEATS):
        began = process_time()
        strategy_chart(HouseRules(rules="casino"))
        charts.append((process_time() - began) * 1000)
    print(f"A strategy chart for six decks: {spread(charts, unit=' ms')}")


if __name__ == "__main__":
    main()
