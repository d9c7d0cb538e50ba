import pytest

from holecard.errors import HolecardError
from holecard.rooms.store import HistoryItem
from holecard.rooms.worker_calls import FunctionWorker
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
    worker = FunctionWorker(FakeRuntime(0), failed="No.", idle_seconds=30)
    assert worker.call(renumbered, ITEM) == HistoryItem("hand", 2, b"\xff\n")
    assert worker.call(renumbered, by=5, item=ITEM).number == 6
    assert refusal(worker, by=-1) == ("bad_number", "It is negative.")


def test_a_user_is_told_of_a_worker_that_is_lost_or_busy():
    def broken(*_):
        raise OSError("no more processes")

    clock, busy = FakeRuntime(0), ("rate_limited", "Wait.")
    clock.worker = broken
    assert refusal(FunctionWorker(clock, failed="No.", busy=busy, idle_seconds=30)) == ("unavailable", "No.")
    assert refusal(FunctionWorker(clock, failed="No.", busy=busy, idle_seconds=30, most_waiting=0)) == busy
