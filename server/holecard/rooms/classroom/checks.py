"""Has a class's hand-ins checked, and stores the results."""

from collections.abc import Callable
from functools import partial

from holecard.errors import HolecardError
from holecard.rooms.agents.hand_ins import hand_in_address, read_hand_in
from holecard.rooms.classroom import messages, records
from holecard.rooms.classroom.queue import Job
from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.store import StoreDamaged
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_client import WorkerClient, WorkerLost

_LONGEST_PAUSE_SECONDS = 600


class Checks:
    """`saved` gives the snapshot as it is now: a failed write replaces it."""

    def __init__(self, room: RoomApi, services: ClassServices, saved: Callable[[], Saved]) -> None:
        self._room, self._services, self._saved = room, services, saved

    def repeat_all(self) -> None:
        """As part of the current change, because a version that works in one variant may fail in another."""
        for student in self._saved().students:
            student.recheck, student.working, student.lost_checks = student.checked, 0, 0
            student.waiting_since = self._room.runtime.now()
        self._room.after_store(self._services.start_waiting_jobs)

    def waiting(self) -> list[Job]:
        return [
            Job(one.waiting_since, (self._room.code, one.number), partial(self._check, one.number, one.next_check))
            for one in self._saved().students
            if one.next_check
        ]

    def _check(self, student: int, version: int, worker: WorkerClient, scratch: str) -> None:
        options, stored = self._saved().options, None
        try:
            check = self._request(student, version, worker, scratch)
            if stored := records.read_one(self._room.history, records.versions_of(student), version, records.Version):
                stored.check = check
            note = partial(self._note, stored)
        except (WorkerLost, HolecardError) as error:
            note = partial(self._postpone, str(error))

        def change() -> None:
            saved = self._saved()
            one = next((one for one in saved.students if one.number == student), None)
            if one and version in (one.checked + 1, one.recheck) and saved.options.variant == options.variant:
                one.checked = max(one.checked, version)
                note(one, version)
                saved.revision += 1
                self._room.after_store(self._services.start_waiting_jobs)

        self._room.change(change)

    def _request(self, student: int, version: int, worker: WorkerClient, scratch: str) -> records.Check:
        poker, variant = self._services.poker, self._saved().options.variant
        try:
            hand_in = read_hand_in(poker.store, hand_in_address(self._room.code, student, version))
        except StoreDamaged:
            hand_in = None
        if hand_in is None:
            return records.Check(ok=False, reason="The server's copy of this file is damaged. Hand it in again.")
        request = messages.CheckHandIn(hand_in, variant, scratch, poker.agent_list.folder.hidden)
        return worker.run(partial(worker.request, request, messages.Checked)).check

    def _note(self, stored: records.Version | None, student: Student, version: int) -> None:
        # Their next version goes to the back of the queue.
        student.waiting_since, student.lost_checks = self._room.runtime.now(), 0
        ok = bool(stored and stored.check and stored.check.ok)
        if ok:
            student.working, student.recheck, self._saved().changed_since_run = version, 0, True
        elif version == student.recheck:
            student.recheck = version - 1 if version - 1 > student.working else 0
        if stored:
            self._room.add_history(records.versions_of(student.number), version, records.encode(stored))
        self._room.log("checked", student=student.number, version=version, ok=ok)

    def _postpone(self, reason: str, student: Student, version: int) -> None:
        """The fault was the server's, so it says nothing of the file. The pause grows in case the file causes it."""
        student.recheck = version
        student.lost_checks += 1
        student.waiting_since = self._room.runtime.now() + min(2**student.lost_checks - 2, _LONGEST_PAUSE_SECONDS)
        self._room.log("check_postponed", student=student.number, version=version, reason=reason)
