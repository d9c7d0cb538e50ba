from holecard.rooms.classroom.queue import Job, Queue
from holecard.rooms.runtime import Priority
from support.fake_clock import FakeRuntime


def test_classes_take_turns_and_a_job_that_can_wait_goes_last():
    clock, done = FakeRuntime(100), []
    queue = Queue(clock, workers=1, timeout=1, priority=Priority.HIGH)

    def source(*names):
        def job(since, name):
            return Job(since, name, lambda *_: (done.append(name), clock.sleep(1)), can_wait=name == "final")

        return lambda: [job(since, name) for since, name in names if name not in done]

    queue.sources["A"] = source((0, "final"), (1, "a1"), (2, "a2"), (3, "a3"))
    queue.sources["B"] = source((4, "b1"), (5, "b2"))
    queue.start_waiting_jobs()
    clock.advance(10)
    assert done == ["a1", "b1", "a2", "b2", "a3", "final"]
