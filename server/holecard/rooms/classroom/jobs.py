"""What the kinds of work that a class gives to workers have in common."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom.options import Options
from holecard.rooms.classroom.queue import JobWorker
from holecard.rooms.classroom.records import Check, WorkRecords
from holecard.rooms.classroom.saved import ClassAssignment, Saved, Work
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.classroom.terms import Author
from holecard.rooms.classroom.worker import ClassWorker
from holecard.rooms.store import StoreDamaged
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_calls import in_worker

T = TypeVar("T")


class Jobs:
    """`saved` gives the class as it is now: a failed write replaces it."""

    def __init__(self, room: RoomApi, services: ClassServices, saved: Callable[[], Saved]) -> None:
        self._room, self._services, self._saved = room, services, saved

    def _waiting_works(self) -> Iterator[tuple[ClassAssignment, Author, Work]]:
        saved = self._saved()
        for assignment in saved.assignments:
            for number, work in assignment.waiting_works().items():
                if author := saved.find_author(assignment.terms, number):
                    yield assignment, author, work

    def _change(self, number: int, action: Callable[[ClassAssignment], None]) -> None:
        """Store what a job found, unless its assignment has been removed."""

        def change() -> None:
            if assignment := self._saved().find(number):
                action(assignment)
                self._saved().revision += 1
                self._room.after_store(self._services.start_waiting_jobs)

        self._room.change(change)

    def _file(self, assignment: int, author: Author, version: int) -> HandIn | None:
        """None if it is damaged."""
        try:
            return self._services.file(self._room.code, WorkRecords(assignment, author.number), version)
        except StoreDamaged:
            return None

    def _check_file(self, hand_in: HandIn | None, options: Options, worker: JobWorker) -> Check:
        if hand_in is None:
            return Check(ok=False, reason="The server's copy of this file is damaged. Hand it in again.")
        return self._try(worker, partial(in_worker(worker, ClassWorker.check), hand_in, options))

    def _try(self, worker: JobWorker, work: Callable[[], T], wanted: Callable[[], bool] = lambda: True) -> T:
        """As `WorkerClient.run`."""

        def afresh() -> T:
            in_worker(worker, ClassWorker.begin)(worker.scratch, self._services.hidden)
            return work()

        return worker.run(afresh, wanted=wanted)

    def _enter(self, assignment: int, versions: Mapping[Author, int], worker: JobWorker) -> None:
        for author, version in versions.items():
            if hand_in := self._file(assignment, author, version):
                in_worker(worker, ClassWorker.enter)(author.alias, hand_in)
