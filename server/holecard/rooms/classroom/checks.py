"""Has a class's hand-ins checked, and stores the results."""

from functools import partial

from holecard.errors import HolecardError
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import Job, JobWorker, pause_after
from holecard.rooms.classroom.records import Version
from holecard.rooms.classroom.saved import ClassAssignment
from holecard.rooms.classroom.terms import Author
from holecard.rooms.worker_client import WorkerLost


class Checks(Jobs):
    def waiting(self) -> list[Job]:
        return [
            Job(work.waiting_since, (one.number, author.number), partial(self._check, one, author, work.next_check))
            for one, author, work in self._waiting_works()
            if work.next_check
        ]

    def _check(self, assignment: ClassAssignment, author: Author, version: int, worker: JobWorker) -> None:
        options = assignment.options
        try:
            check = self._check_file(self._file(assignment.number, author, version), options, worker)
            if stored := assignment.records_of(author).versions.get(self._room, version):
                stored.check = check
            note = partial(self._note, stored)
        except (WorkerLost, HolecardError) as error:
            note = partial(self._postpone, str(error))

        def change(assignment: ClassAssignment) -> None:
            work = assignment.work(author)
            if version in (work.checked + 1, work.recheck) and assignment.options.variant == options.variant:
                assignment.change_work(author, checked=max(work.checked, version))
                note(assignment, author, version)

        self._change(assignment.number, change)

    def _note(self, stored: Version | None, assignment: ClassAssignment, author: Author, version: int) -> None:
        work, ok = assignment.work(author), bool(stored and stored.works)
        # Their next version goes to the back of the queue.
        assignment.change_work(author, waiting_since=self._room.runtime.now(), lost_checks=0)
        if ok:
            assignment.change_work(author, working=version, recheck=0)
            assignment.changed_since_run = True
        elif version == work.recheck:
            assignment.change_work(author, recheck=version - 1 if version - 1 > work.working else 0)
        assignment.ask_for_practice(author)
        assignment.flags_due += bool(assignment.edition)
        if stored:
            assignment.records_of(author).versions.add(self._room, version, stored)
        self._room.log("checked", assignment=assignment.number, student=author.number, version=version, ok=ok)

    def _postpone(self, reason: str, assignment: ClassAssignment, author: Author, version: int) -> None:
        """The fault was the server's, so it says nothing of the file."""
        losses = assignment.work(author).lost_checks + 1
        again_at = self._room.runtime.now() + pause_after(losses)
        assignment.change_work(author, recheck=version, lost_checks=losses, waiting_since=again_at)
        self._room.log("check_postponed", student=author.number, version=version, reason=reason)
