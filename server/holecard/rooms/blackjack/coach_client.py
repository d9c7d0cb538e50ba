"""Asks a worker process for exact odds, which take too long to work out on the event loop."""

from functools import lru_cache

from holecard.blackjack.coach import advise, strategy_chart
from holecard.blackjack.rules import HouseRules
from holecard.rooms.runtime import Runtime
from holecard.rooms.worker_calls import SharedWorker

_ANSWERS_KEPT = 256


class CoachClient:
    """Recent answers are kept."""

    def __init__(self, runtime: Runtime) -> None:
        busy = "unavailable", "The coach is busy. Try again in a moment."
        worker = SharedWorker(runtime, failed="The coach could not work that out.", busy=busy, idle_seconds=300)
        self.advice = lru_cache(_ANSWERS_KEPT)(lambda situation: worker.call(advise, situation))
        self.chart = lru_cache(_ANSWERS_KEPT)(lambda rules: worker.call(_chart, rules))


# When a class opens the same chart at once, the server asks for it many times before it has the first answer.
@lru_cache(8)
def _chart(rules: HouseRules) -> dict[str, object]:
    return strategy_chart(rules)
