"""An agent's time."""

import time
from dataclasses import dataclass

from holecard.sandbox import limits
from holecard.sandbox.runner.pipes import Pipes, Usage

QUICK_WAIT_SECONDS = 0.02
_SLICE_SECONDS = 0.25
_TRIES_TO_FIND_IT_IDLE = 3


@dataclass
class TimeBank:
    """Each turn adds `increment`, up to a ceiling that every time-out halves."""

    increment: float
    seconds: float = limits.BANK_SECONDS
    timeouts: int = 0
    patient: bool = False
    """Whether a verdict hangs on it, so that a busy machine is waited for much longer."""
    starved: bool = False
    """Whether even that was not enough. What happened then says nothing of the agent."""

    def __post_init__(self) -> None:
        self.ceiling = max(limits.BANK_SECONDS, 10 * self.increment) / (1 << self.timeouts)

    def earn(self, turns: int) -> None:
        seconds = self.seconds + turns * self.increment
        self.seconds = seconds if seconds < self.ceiling else self.ceiling

    def time_out(self) -> None:
        self.timeouts += 1
        self.seconds = self.ceiling = self.ceiling / 2


class Stopwatch:
    """The agent's own time in one wait: on a processor or asleep, but not waiting for a processor."""

    def __init__(self, pipes: Pipes) -> None:
        self._pipes = pipes
        self._first: Usage | None = None
        self._started = 0.0
        self._own_wakes = 0

    def start_before_request(self) -> None:
        """Otherwise it starts after a first short wait, which is charged in full but costs the system nothing."""
        for _ in range(_TRIES_TO_FIND_IT_IDLE):
            self._start()
            if not (self._first and self._first.ready):
                break
        self._own_wakes = 1

    def await_answer(self, allowance: float, patience: float) -> tuple[bytes | None, float]:
        """The next answer or None, and the time to charge. With None, that is under `allowance` if patience ran out."""
        quick = 0.0
        if not self._started:
            while quick < min(QUICK_WAIT_SECONDS, allowance):
                answer, seconds = self._receive(min(QUICK_WAIT_SECONDS, allowance) - quick)
                quick += seconds
                if answer is not None:
                    return answer, quick
            self._start()
        waited, own, allowed = 0.0, 0.0, allowance - quick
        while True:
            answer, seconds = self._receive(min(_SLICE_SECONDS, allowed - own))
            waited += seconds
            own += seconds
            gives_up = waited >= allowed + patience
            if answer is not None or own >= allowed or gives_up:
                own = self._own_seconds(waited, answer is not None)
                if answer is not None or own >= allowed or gives_up:
                    self._started, self._own_wakes = 0.0, 0
                    return answer, allowance if answer is None and own >= allowed else quick + own

    def _start(self) -> None:
        self._first, self._started = self._pipes.usage(), time.perf_counter()

    def _receive(self, seconds: float) -> tuple[bytes | None, float]:
        """Time beyond what was asked for is this process's own lateness (a busy machine, or Ctrl-Z)."""
        seconds, started = max(seconds, 0.001), time.perf_counter()
        answer = self._pipes.receive(seconds)
        return answer, min(time.perf_counter() - started, seconds)

    def _own_seconds(self, waited: float, answered: bool) -> float:
        if not (first := self._first):
            return waited
        if not (last := self._pipes.usage()):
            # Whatever tells of it has had no processor either.
            return waited if answered else 0.0
        running = min(last.running - first.running, time.perf_counter() - self._started)
        slept = last.wakes - first.wakes > self._own_wakes
        # One that has answered may have lain idle until this process got a processor, so only real sleep counts.
        if (answered and not slept) or (not answered and last.ready):
            return running
        return max(running, waited - (last.queued - first.queued))
