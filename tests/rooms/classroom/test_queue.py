from collections import Counter
from functools import partial

from holecard.rooms.classroom.queue import Job, Queue
from holecard.rooms.runtime import Priority
from support.fake_clock import FakeRuntime


def test_classes_take_turns_and_a_job_that_can_wait_goes_last():
    clock, done = FakeRuntime(100), []
    queue = Queue(clock, at_once=1, places=1, timeout=1, priority=Priority.HIGH)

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
    queue = Queue(clock, at_once=1, places=3, timeout=1, priority=Priority.HIGH)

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


def test_four_endless_runs_do_not_keep_a_fifth_class_waiting_and_all_five_get_a_like_share():
    clock, playing, played = FakeRuntime(0), {}, Counter()
    queue = Queue(clock, at_once=1, places=4, timeout=1, priority=Priority.HIGH)
    # The fake clock cannot leave a job under way, so the test asks for each, as its worker would.
    queue._run = lambda code, *_: playing.setdefault(code, True)

    def pass_seconds(count):
        queue.start_waiting_jobs()
        for _ in range(count):
            clock.advance(1)
            for code, went_on in playing.items():
                playing[code] = queue.may_go_on(code, "run", idle=not went_on)
                played[code] += playing[code]
            assert sum(playing.values()) <= 4

    queue.sources |= dict.fromkeys("ABCD", lambda: [Job(0, "run", None)])
    pass_seconds(200)
    assert playing == dict.fromkeys("ABCD", True)
    queue.sources["E"] = queue.sources["A"]
    pass_seconds(3)
    assert playing["E"]
    played.clear()
    pass_seconds(1000)
    assert min(played[code] for code in "ABCDE") > 0.9 * max(played.values()) > 500
