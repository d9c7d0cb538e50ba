from functools import partial

from holecard.rooms.classroom.queue import Job, Queue
from holecard.rooms.runtime import Priority
from support.fake_clock import FakeRuntime


def test_classes_take_turns_and_a_job_that_can_wait_goes_last():
    clock, done = FakeRuntime(100), []
    queue = Queue(clock, at_once=1, workers=1, timeout=1, priority=Priority.HIGH)

    def source(*names):
        def job(since, name):
            return Job(since, name, lambda *_: (done.append(name), clock.sleep(1)), can_wait=name == "final")

        return lambda: [job(since, name) for since, name in names if name not in done]

    queue.sources["A"] = source((0, "final"), (1, "a1"), (2, "a2"), (3, "a3"))
    queue.sources["B"] = source((4, "b1"), (5, "b2"))
    queue.start_waiting_jobs()
    clock.advance(10)
    assert done == ["a1", "b1", "a2", "b2", "a3", "final"]


def test_slow_jobs_hold_up_the_others_only_briefly_and_one_class_never_has_every_worker():
    clock, began = FakeRuntime(100), {}
    queue = Queue(clock, at_once=1, workers=3, timeout=1, priority=Priority.HIGH)

    def source(since, *names):
        def run(name, *_):
            began[name] = clock.now() - 100
            clock.advance(1000)

        return lambda: [Job(since, name, partial(run, name)) for name in names if name not in began]

    queue.sources |= {"A": source(0, "a1", "a2", "a3"), "B": source(200, "b1")}
    queue.start_waiting_jobs()
    clock.advance(1)
    assert began == {"a1": 0, "a2": 15, "b1": 100}
    clock.advance(1)
    assert "a3" in began
