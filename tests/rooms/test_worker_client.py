from contextlib import nullcontext

import pytest

from holecard.errors import HolecardError
from holecard.rooms.worker_client import IdleWorkers, WorkerClient, WorkerLost
from holecard.rooms.worker_process import Message, Working
from support.fake_clock import FakeRuntime
from support.tournament_worker import WorkerInProcess


class Double(Message):
    number: int
    pauses: tuple[float, ...] = ()
    """Seconds of silence, with a sign of life after each."""


class Result(Message):
    number: int


class Runtime(FakeRuntime):
    def __init__(self):
        super().__init__(0.0)
        self.started = []

    def worker(self, module, _priority):
        self.started.append(SlowWorker(self))
        return self.started[-1]


class SlowWorker(WorkerInProcess):
    def __init__(self, clock):
        self.clock, self.pauses = clock, []
        super().__init__(Double, lambda server, _: lambda request: self.double(server, request))

    def double(self, server, request):
        if request.number < 0:
            raise HolecardError("bad_number", "It is negative.")
        self.pauses = list(request.pauses)
        for _ in request.pauses:
            server.send(Working())
        return Result(2 * request.number)

    def receive(self):
        if self.pauses:
            self.clock.advance(self.pauses.pop(0))
        return super().receive()


@pytest.fixture
def clock():
    return Runtime()


def started(clock, idle=None):
    client = WorkerClient(clock, "doubler", Result, timeout=10, idle=idle or IdleWorkers(clock, seconds=30))
    client.start()
    return client


def test_a_silent_worker_is_stopped_and_one_that_shows_life_is_not(clock):
    client = started(clock)
    assert client.request(Double(2, (9, 9, 9)), Result) == Result(4)
    clock.advance(100)
    assert client.alive
    with pytest.raises(WorkerLost, match="silent for 10 s"):
        client.request(Double(2, (9, 11)), Result)
    assert clock.started[0].stopped
    assert not client.alive


def test_a_refusal_is_raised_in_the_server_and_the_worker_lives_on(clock):
    client = started(clock)
    with pytest.raises(HolecardError, match="negative") as refusal:
        client.request(Double(-1), Result)
    assert refusal.value.code == "bad_number"
    assert client.request(Double(1), Result) == Result(2)


def test_idle_workers_are_stopped_in_time_or_oldest_first(clock):
    idle = IdleWorkers(clock, seconds=30, most=2)
    clients = [started(clock, idle) for _ in range(3)]
    for client in clients:
        client.stop_when_idle()
    assert [client.alive for client in clients] == [False, True, True]
    clients[1].request(Double(1), Result)
    clock.advance(31)
    assert [client.alive for client in clients] == [False, True, False]


@pytest.mark.parametrize(("deaths", "wanted", "processes"), [(2, True, 3), (9, True, 3), (9, False, 1)])
def test_lost_work_is_prepared_and_done_again_up_to_three_times_while_it_is_wanted(clock, deaths, wanted, processes):
    client, prepared = WorkerClient(clock, "doubler", Result, timeout=10, idle=IdleWorkers(clock, seconds=30)), []

    def work():
        if len(clock.started) <= deaths:
            clock.started[-1].stop()
        return client.request(Double(2), Result)

    with pytest.raises(WorkerLost) if deaths >= processes else nullcontext():
        assert client.run(work, lambda: prepared.append(clock.started[-1]), lambda: wanted) == Result(4)
    assert (len(prepared), prepared) == (processes, clock.started)


def test_a_new_process_that_falls_silent_is_not_waited_for_twice(clock):
    client = WorkerClient(clock, "doubler", Result, timeout=10, idle=IdleWorkers(clock, seconds=30))
    with pytest.raises(WorkerLost, match="silent"):
        client.run(lambda: client.request(Double(2, (11,)), Result))
    assert len(clock.started) == 1
