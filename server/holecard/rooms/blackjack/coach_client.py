"""Asks a worker process for exact odds, which take too long to work out on the event loop."""

from holecard.errors import HolecardError
from holecard.rooms.runtime import Runtime, Timer, Worker

_ANSWERS_KEPT = 256
_QUEUE_LIMIT = 100
_IDLE_SECONDS = 300


class CoachClient:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._turn = runtime.lock()
        self._worker: Worker | None = None
        self._dismissal: Timer | None = None
        self._answers: dict[bytes, bytes] = {}
        self._queued = 0

    def advice(self, situation: bytes) -> bytes:
        return self._ask(b"advice " + situation)

    def chart(self, rules: bytes) -> bytes:
        return self._ask(b"chart " + rules)

    def _ask(self, question: bytes) -> bytes:
        if answer := self._answers.get(question):
            return answer
        if self._queued >= _QUEUE_LIMIT:
            raise HolecardError("unavailable", "The coach is busy. Try again in a moment.")
        self._queued += 1
        try:
            with self._turn:
                # A second try, in case the worker has died since the last question.
                answer = self._answers.get(question) or self._consult(question) or self._consult(question)
        finally:
            self._queued -= 1
        if not answer:
            raise HolecardError("unavailable", "The coach could not work that out.")
        if len(self._answers) >= _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        self._answers[question] = answer
        return answer

    def _consult(self, question: bytes) -> bytes:
        if self._dismissal:
            self._dismissal.cancel()
        self._worker = self._worker or self._runtime.worker("holecard.rooms.blackjack.coach_worker")
        self._worker.send(question)
        answer = self._worker.receive().strip()
        if answer:
            self._dismissal = self._runtime.later(_IDLE_SECONDS, self._dismiss)
        else:
            self._dismiss()
        return answer

    def _dismiss(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None
