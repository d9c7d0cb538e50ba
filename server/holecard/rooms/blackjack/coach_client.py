"""Asks a worker process for exact odds, which take too long to work out on the event loop."""

from functools import lru_cache

from msgspec import Raw

from holecard.errors import HolecardError
from holecard.rooms.blackjack.coach_messages import AdviceRequest, ChartRequest, CoachReply, CoachRequest
from holecard.rooms.log import log_event
from holecard.rooms.runtime import Runtime
from holecard.rooms.worker_client import SharedWorker, WorkerBusy, WorkerLost

_MODULE = "holecard.rooms.blackjack.coach_worker"
_ANSWERS_KEPT = 256


class CoachClient:
    """Questions and answers are JSON. Recent answers are kept."""

    def __init__(self, runtime: Runtime) -> None:
        self._worker = SharedWorker(runtime, _MODULE, CoachReply, timeout=60, idle_seconds=300, most_waiting=100)
        self.advice = lru_cache(_ANSWERS_KEPT)(self._advice)
        self.chart = lru_cache(_ANSWERS_KEPT)(self._chart)

    def _advice(self, situation: bytes) -> bytes:
        return self._ask(AdviceRequest(Raw(situation)))

    def _chart(self, rules: bytes) -> bytes:
        return self._ask(ChartRequest(Raw(rules)))

    def _ask(self, request: CoachRequest) -> bytes:
        try:
            return bytes(self._worker.request(request, CoachReply).answer)
        except WorkerBusy:
            raise HolecardError("unavailable", "The coach is busy. Try again in a moment.") from None
        except WorkerLost as error:
            log_event("coach_failed", reason=str(error))
            raise HolecardError("unavailable", "The coach could not work that out.") from None
