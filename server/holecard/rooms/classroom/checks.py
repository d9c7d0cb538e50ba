"""Has a class's hand-ins checked, and stores the results."""

from functools import partial
from typing import Any

from holecard.errors import HolecardError
from holecard.rooms.classroom import messages, records
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import Job, pause_after
from holecard.rooms.classroom.saved import ClassAssignment
from holecard.rooms.classroom.terms import Author
from holecard.rooms.worker_client import WorkerClient, WorkerLost


class Checks(Jobs):
    def waiting(self) -> list[Job]:
        return [
            Job(
                work.waiting_since,
                (self._room.code, assignment.number, author.number),
                partial(self._check, assignment.number, assignment.options.variant, author, work.next_check),
            )
            for assignment, author, work in self._works(lambda work: work.next_check)
        ]

    def _check(
        self,
        number: int,
        variant: str | dict[str, Any],
        author: Author,
        version: int,
        worker: WorkerClient,
        scratch: str,
    ) -> None:
        try:
            check = records.Check(ok=False, reason="The server's copy of this file is damaged. Hand it in again.")
            if hand_in := self._file(number, author.number, version):
                request = messages.CheckHandIn(hand_in, variant, scratch, self._services.hidden)
                check = worker.run(partial(worker.request, request, messages.Checked)).check
            kind = records.versions_of(number, author.number)
            if stored := records.read_one(self._room.history, kind, version, records.Version):
                stored.check = check
            note = partial(self._note, stored)
        except (WorkerLost, HolecardError) as error:
            note = partial(self._postpone, str(error))

        def change(assignment: ClassAssignment) -> None:
            work = assignment.changed_work(author)
            if version in (work.checked + 1, work.recheck) and assignment.options.variant == variant:
                work.checked = max(work.checked, version)
                note(assignment, author, version)

        self._change(number, change)

    def _note(self, stored: records.Version | None, assignment: ClassAssignment, author: Author, version: int) -> None:
        work, ok = assignment.work(author), bool(stored and stored.works)
        # Their next version goes to the back of the queue.
        work.waiting_since, work.lost_checks = self._room.runtime.now(), 0
        if ok:
            work.working, work.recheck, assignment.changed_since_run = version, 0, True
        elif version == work.recheck:
            work.recheck = version - 1 if version - 1 > work.working else 0
        assignment.ask_for_practice(work)
        assignment.flags_due += bool(assignment.edition)
        if stored:
            kind = records.versions_of(assignment.number, author.number)
            self._room.add_history(kind, version, records.encode(stored))
        self._room.log("checked", assignment=assignment.number, student=author.number, version=version, ok=ok)

    def _postpone(self, reason: str, assignment: ClassAssignment, author: Author, version: int) -> None:
        """The fault was the server's, so it says nothing of the file."""
        work = assignment.work(author)
        work.recheck = version
        work.lost_checks += 1
        work.waiting_since = self._room.runtime.now() + pause_after(work.lost_checks)
        self._room.log("check_postponed", student=author.number, version=version, reason=reason)
