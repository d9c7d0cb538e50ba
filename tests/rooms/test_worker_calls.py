import pytest

from holecard.errors import HolecardError
from holecard.rooms.store import HistoryItem
from holecard.rooms.worker_calls import SharedWorker
from support.fake_clock import FakeRuntime


def renumbered(item: HistoryItem, *, by: int = 1) -> HistoryItem:
    if by < 0:
        raise HolecardError("bad_number", "It is negative.")
    return HistoryItem(item.kind, item.number + by, item.body)


ITEM = HistoryItem("hand", 1, b"\xff\n")


def refusal(worker, **arguments):
    with pytest.raises(HolecardError) as raised:
        worker.call(renumbered, ITEM, **arguments)
    return raised.value.code, raised.value.message


def test_arguments_results_and_refusals_keep_their_types():
    worker = SharedWorker(FakeRuntime(0), failed="No.", idle_seconds=30)
    assert worker.call(renumbered, ITEM) == HistoryItem("hand", 2, b"\xff\n")
    assert worker.call(renumbered, by=5, item=ITEM).number == 6
    assert refusal(worker, by=-1) == ("bad_number", "It is negative.")


def test_it_starts_when_needed_and_replaces_a_process_that_died():
    clock, started = FakeRuntime(0), []
    clock.worker = lambda *asked: started.append(FakeRuntime.worker(clock, *asked)) or started[-1]
    worker = SharedWorker(clock, failed="No.", idle_seconds=30)
    assert not started
    assert worker.call(renumbered, ITEM).number == 2
    started[0].stop()
    assert worker.call(renumbered, ITEM, by=2).number == 3
    clock.advance(31)
    assert [one.stopped for one in started] == [True, True]


def test_a_user_is_told_of_a_process_that_fails_and_of_a_long_queue():
    def broken(*_):
        meanwhile.add(refusal(worker))
        raise OSError("too many")

    clock, busy, meanwhile = FakeRuntime(0), ("rate_limited", "Wait."), set()
    clock.worker = broken
    worker = SharedWorker(clock, failed="No: {reason}.", busy=busy, idle_seconds=30, most_waiting=1)
    assert [refusal(worker), refusal(worker)] == [("unavailable", "No: it did not start: too many.")] * 2
    assert meanwhile == {busy}
