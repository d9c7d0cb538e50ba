"""Has the code of an assignment's hand-ins compared whenever it has changed, and stores the flags."""

from functools import partial

from holecard.errors import HolecardError
from holecard.rooms.classroom import messages, records
from holecard.rooms.classroom.editions import starter_of
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import Job, pause_after
from holecard.rooms.classroom.saved import ClassAssignment, Work
from holecard.rooms.log import log_event
from holecard.rooms.worker_client import WorkerClient, WorkerLost

# It reads every author's files, so in a large class it rests this many times as long as it took.
_REST = 5


class Flagging(Jobs):
    _not_before = 0.0
    _losses = 0

    def waiting(self) -> list[Job]:
        return [
            Job(self._not_before, (self._room.code, "flags"), partial(self._find, assignment.number))
            for assignment in self._saved().assignments
            if assignment.flags_due
        ]

    def _find(self, number: int, worker: WorkerClient, scratch: str) -> None:
        def request() -> tuple[messages.FlagsFound, float]:
            # This forgets any agents from a try that failed, and a new process has started before the clock does.
            worker.request(messages.FindFlags(""), messages.FlagsFound)
            began = now()
            self._enter(number, versions, worker, scratch)
            return worker.request(messages.FindFlags(starter), messages.FlagsFound), began

        def change(assignment: ClassAssignment) -> None:
            assignment.flags_due -= seen
            self._room.add_history(records.kind_in(number, records.FLAGS), 1, records.encode(flagged))

        now, assignment = self._room.runtime.now, self._saved().assignment(number)
        seen, authors = assignment.flags_due, self._saved().authors(assignment.terms).values()
        versions = {author: version for author in authors if (version := _version(assignment.work(author)))}
        starter = starter_of(self._room.history, assignment)
        try:
            found, began = worker.run(request)
        except (WorkerLost, HolecardError) as error:
            self._losses += 1
            self._not_before = now() + pause_after(self._losses)
            log_event("flags_postponed", room=self._room.code, reason=str(error))
            return
        self._losses, self._not_before = 0, now() + _REST * (now() - began)
        flagged = records.Flagged(found.flags, {author.alias: version for author, version in versions.items()})
        self._change(number, change)


def _version(work: Work) -> int:
    """The one that counts, where that is known."""
    return (not work.practice_due and work.counted) or work.working or work.versions
