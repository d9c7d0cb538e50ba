"""Has a class's uploads checked, and stores the results."""

from collections.abc import Callable
from functools import partial

from holecard.rooms.classroom import history, messages
from holecard.rooms.classroom.queue import Job
from holecard.rooms.classroom.saved import Saved
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.poker.uploads import read_upload, upload_address
from holecard.rooms.store import StoreDamaged
from holecard.rooms.table import RoomApi
from holecard.rooms.worker_client import WorkerClient, WorkerLost

_TRIES = 2


class Checks:
    """`saved` gives the snapshot as it is now: a failed write replaces it."""

    def __init__(self, room: RoomApi, services: ClassServices, saved: Callable[[], Saved]) -> None:
        self._room, self._services, self._saved = room, services, saved

    def waiting(self) -> list[Job]:
        return [
            Job(one.waiting_since, (self._room.code, one.number), partial(self._check, one.number, one.checked + 1))
            for one in self._saved().students
            if one.checked < one.versions
        ]

    def _check(self, student: int, version: int, worker: WorkerClient, scratch: str) -> None:
        try:
            upload = read_upload(self._services.poker.store, upload_address(self._room.code, student, version))
        except StoreDamaged:
            upload = None
        check = history.Check(ok=False, reason="The server's copy of this file is damaged. Hand it in again.")
        for _ in range(_TRIES if upload else 0):
            assert upload
            hidden = self._services.poker.agent_list.folder.hidden
            request = messages.CheckUpload(upload, self._saved().options.variant, scratch, hidden)
            try:
                if not worker.alive:
                    worker.start()
                check = worker.request(request, messages.Checked).check
                break
            except WorkerLost as error:
                check = history.Check(ok=False, reason=f"The process that checked it failed: {error}.")
        kind = history.versions_of(student)
        if stored := history.read_one(self._room.history, kind, version, history.Version):
            stored.check = check
        self._room.change(partial(self._note, student, version, stored))

    def _note(self, number: int, checked: int, version: history.Version | None) -> None:
        saved = self._saved()
        student = next((one for one in saved.students if one.number == number), None)
        if student is None or student.checked != checked - 1:
            return
        # Their next version goes to the back of the queue.
        student.checked, student.waiting_since = checked, self._room.runtime.now()
        saved.revision += 1
        if version and version.check:
            if version.check.ok:
                student.working, saved.changed_since_run = checked, True
            self._room.add_history(history.versions_of(number), checked, history.encode(version))
            self._room.log("checked", student=number, version=checked, ok=version.check.ok)
        self._room.after_store(self._services.start_waiting_jobs)
