"""An agent's time."""

from __future__ import annotations

import time
from dataclasses import dataclass

from holecard.sandbox import limits
from holecard.sandbox.runner.pipes import Pipes

QUICK_WAIT_SECONDS = 0.02
_SLICE_SECONDS = 0.25


@dataclass
class TimeBank:
    """Each turn adds `increment`, up to a ceiling that every time-out halves."""

    increment: float
    seconds: float = limits.BANK_SECONDS
    timeouts: int = 0

    def __post_init__(self) -> None:
        self.ceiling = max(limits.BANK_SECONDS, 10 * self.increment) / (1 << self.timeouts)

    def earn(self, turns: int) -> None:
        seconds = self.seconds + turns * self.increment
        self.seconds = seconds if seconds < self.ceiling else self.ceiling

    def time_out(self) -> None:
        self.timeouts += 1
        self.seconds = self.ceiling = self.ceiling / 2


def await_answer(pipes: Pipes, allowance: float) -> tuple[bytes | None, float]:
    """The next answer, or None if it is late, and the time to charge.

    Time spent waiting for a processor is not charged, within reason: nor is any beyond the slice that was asked for,
    which is this process's own lateness (a busy machine, or Ctrl-Z).
    """
    waited = excused = 0.0
    queued = None
    while True:
        left = max(allowance - waited + excused, 0.001)
        seconds = min(QUICK_WAIT_SECONDS if queued is None else _SLICE_SECONDS, left)
        started = time.perf_counter()
        answer = pipes.receive(seconds)
        waited += min(time.perf_counter() - started, seconds)
        # Nearly every answer comes within the first short wait, and then the fork server need not be asked.
        if queued is None and answer is None and waited >= QUICK_WAIT_SECONDS:
            queued = pipes.seconds_queued()
        elif queued is not None and (answer is not None or waited - excused >= allowance):
            excused = min(max(pipes.seconds_queued() - queued, 0), waited, limits.BUSY_MACHINE_SECONDS * pipes.slowness)
        if answer is not None or waited - excused >= allowance:
            return answer, waited - excused
