"""Asks a worker process for exact odds, which take too long to work out on the event loop."""

from functools import lru_cache

from msgspec import json

from holecard.blackjack.coach import Situation, advise, strategy_chart
from holecard.blackjack.rules import HouseRules
from holecard.rooms.runtime import Runtime
from holecard.rooms.worker_calls import SharedWorker

_ANSWERS_KEPT = 256


class CoachClient:
    """Questions and answers are JSON. Recent answers are kept."""

    def __init__(self, runtime: Runtime) -> None:
        busy = "unavailable", "The coach is busy. Try again in a moment."
        worker = SharedWorker(runtime, failed="The coach could not work that out.", busy=busy, idle_seconds=300)
        self.advice = lru_cache(_ANSWERS_KEPT)(lambda situation: worker.call(_advice, situation))
        self.chart = lru_cache(_ANSWERS_KEPT)(lambda rules: worker.call(_chart, rules))


def _advice(situation: bytes) -> bytes:
    return json.encode(advise(json.decode(situation, type=Situation)))


# When a class opens the same chart at once, the server asks for it many times before it has the first answer.
@lru_cache(8)
def _chart(rules: bytes) -> bytes:
    return json.encode(strategy_chart(json.decode(rules, type=HouseRules)))
