"""What all the classes of one server share."""

from collections.abc import Iterator
from contextlib import contextmanager

from holecard.rooms.agents.hand_ins import HandIn, hand_in_address, read_hand_in
from holecard.rooms.classroom.queue import Queue
from holecard.rooms.classroom.records import WorkRecords
from holecard.rooms.kind import Services
from holecard.rooms.log import log_event
from holecard.rooms.poker_services import PokerServices, poker_services
from holecard.rooms.runtime import Priority
from holecard.sandbox.runner.isolation import sandbox_problem

_CHECK_SECONDS = 180
_SILENT_SECONDS = 300
_LARGE_BYTES = 256 * 1024
_BYTES_FOR_A_SECOND_OF_REST = 40_000_000


class ClassServices:
    """Checks and gradings do not wait for runs, because a run can take an hour."""

    def __init__(self, poker: PokerServices) -> None:
        self.poker = poker
        self.hidden = poker.agent_list.folder.hidden
        """Folders that agents must not see."""
        runtime = poker.runtime
        self.reading = runtime.lock()
        """Held while a request reads a class from the store."""
        self._storing = runtime.lock()
        # With two, one agent that uses all its time does not hold up everyone's checks.
        self.checks = Queue(runtime, at_once=2, places=4, timeout=_CHECK_SECONDS, priority=Priority.HIGH)
        self.gradings = Queue(runtime, at_once=2, places=6, timeout=_SILENT_SECONDS, priority=Priority.HIGH)
        self.runs = Queue(runtime, at_once=1, places=4, timeout=_SILENT_SECONDS, priority=Priority.MIDDLE)

    def start_waiting_jobs(self) -> None:
        if not sandbox_problem():
            for queue in (self.checks, self.gradings, self.runs):
                queue.start_waiting_jobs()

    @contextmanager
    def turn_to_store(self, size: int) -> Iterator[None]:
        """Large files go one at a time, with a rest after each, in which moves have the disk to themselves."""
        if size < _LARGE_BYTES:
            yield
            return
        with self._storing:
            yield
            self.poker.runtime.sleep(size / _BYTES_FOR_A_SECOND_OF_REST)

    def file(self, code: str, work: WorkRecords, version: int) -> HandIn | None:
        return read_hand_in(self.poker.store, hand_in_address(code, work.key, version))


def class_services(server: Services) -> ClassServices:
    if problem := sandbox_problem():
        log_event("no_sandbox", reason=problem, effect="Classes collect files, and run none.")
    return ClassServices(server.get(poker_services))
