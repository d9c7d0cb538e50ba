"""Has the code of an assignment's hand-ins compared whenever it has changed, and stores the flags."""

from functools import partial

from holecard.grading.flags.flag import Flags
from holecard.rooms.classroom.editions import starter_of
from holecard.rooms.classroom.jobs import Jobs
from holecard.rooms.classroom.queue import Job, JobWorker
from holecard.rooms.classroom.records import Flagged
from holecard.rooms.classroom.saved import ClassAssignment, Work
from holecard.rooms.classroom.worker import ClassWorker
from holecard.rooms.worker_calls import in_worker

# It reads every author's files, so in a large class it rests this many times as long as it took.
_REST = 5


class Flagging(Jobs):
    _not_before = 0.0

    def waiting(self) -> list[Job]:
        due = [one for one in self._saved().assignments if one.flags_due]
        return [Job(self._not_before, "flags", partial(self._find, one.number)) for one in due]

    def _find(self, number: int, worker: JobWorker) -> None:
        def compare() -> Flags:
            began = now()
            self._enter(number, versions, worker)
            flags = in_worker(worker, ClassWorker.find_flags)(starter_of(self._room, assignment))
            self._not_before = now() + _REST * (now() - began)
            return flags

        def change(assignment: ClassAssignment) -> None:
            assignment.flags_due -= seen
            assignment.records.flags.add(self._room, 1, flagged)

        now, assignment = self._room.runtime.now, self._saved().assignment(number)
        seen, authors = assignment.flags_due, self._saved().authors(assignment.terms).values()
        versions = {author: version for author in authors if (version := _version(assignment.work(author)))}
        flagged = Flagged(self._try(worker, compare), {author.alias: version for author, version in versions.items()})
        self._change(number, change)


def _version(work: Work) -> int:
    """The one that counts, where that is known."""
    return (not work.practice_due and work.counted) or work.working or work.versions
