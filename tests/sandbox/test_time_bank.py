"""A busy machine is played by a clock and a process that are made up, so that nothing here waits."""

from types import SimpleNamespace

import pytest

from holecard.sandbox.runner import time_bank
from holecard.sandbox.runner.pipes import Usage
from holecard.sandbox.runner.time_bank import Stopwatch


class Process:
    """After a request it goes through `steps`, and answers. Whoever waits for that notices it `late`."""

    def __init__(self, steps, late):
        self.steps, self.late, self.now, self.asked = steps, late, 1.0, None

    def receive(self, seconds):
        self.asked = self.asked or self.now
        left = self.asked + sum(self.steps.values()) - self.now
        self.now += seconds if left > seconds else max(left, 0) + self.late
        return None if left > seconds else b"{}"

    def usage(self):
        if not self.asked:
            return Usage(0, 0)
        left, done, present = self.now - self.asked, {}, None
        for step, seconds in self.steps.items():
            done[step] = min(left, seconds)
            if (left := left - seconds) < -1e-9:
                present = step
                break
        # As on Linux, a wait for a processor shows only when it is over.
        queued = 0 if present == "queued" else done.get("queued", 0)
        wakes = 1 + ("asleep" in done and present != "asleep")
        return Usage(done.get("running", 0), queued, wakes, present in ("queued", "running"))


@pytest.fixture
def timed(monkeypatch):
    def timed(late=0, before=True, **steps):
        process = Process(steps, late)
        monkeypatch.setattr(time_bank, "time", SimpleNamespace(perf_counter=lambda: process.now))
        stopwatch = Stopwatch(process)
        if before:
            stopwatch.start_before_request()
        answer, seconds = stopwatch.await_answer(allowance=4, patience=30)
        return bool(answer), round(seconds, 3)

    return timed


def test_neither_sides_wait_for_a_processor_is_charged(timed):
    assert timed(queued=0.015, running=0.002) == (True, 0.002)
    assert timed(queued=20, running=0.002) == (True, 0.002)
    assert timed(running=0.002, late=0.2) == (True, 0.002)
    assert timed(queued=20, running=0.002, late=0.2, before=False) == (True, 0.022)


def test_work_and_sleep_are_charged_on_a_busy_machine_too(timed):
    assert timed(queued=1, running=0.06) == (True, 0.06)
    assert timed(queued=1, running=0.03, asleep=0.2) == (True, 0.23)
    assert timed(asleep=0.2, before=False) == (True, 0.2)
    assert timed(queued=10, running=1000) == timed(queued=10, asleep=1000) == (False, 4)


def test_a_process_that_never_gets_a_processor_has_not_used_its_time(timed):
    assert timed(running=0.5, queued=1000) == (False, 0.5)
