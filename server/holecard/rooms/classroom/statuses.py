"""What has become of an author's versions, in their checks and on the ladder."""

from holecard.rooms.classroom.records import Version
from holecard.rooms.classroom.request import ClassRequest
from holecard.rooms.classroom.saved import Work
from holecard.rooms.classroom.terms import Author
from holecard.sandbox.runner.isolation import sandbox_problem
from holecard.text import counted

CHECKING, OK, FAILED, UNCHECKED = "checking", "ok", "failed", "unchecked"


def status_of(request: ClassRequest, work: Work, version: Version) -> tuple[str, str | None]:
    """With the reason for it."""
    if work.waits_for(version.version) or (version.check is None and version.version < work.recheck):
        return _waiting(request, work)
    if version.check is None:
        return UNCHECKED, "A later version works, so this one was not checked."
    return OK if version.check.ok else FAILED, version.check.reason


def latest_status(request: ClassRequest, work: Work) -> str | None:
    if not work.versions:
        return None
    if work.waits_for(work.versions):
        return _waiting(request, work)[0]
    return OK if work.working == work.versions else FAILED


def on_the_ladder(request: ClassRequest, author: Author) -> int:
    """The version that the gradebook is about: that of the last run, or else of the next. 0 for none."""
    work, grades = request.assignment.work(author), request.run_grades
    return (grades and grades.entries.get(author.number)) or work.working or work.versions


def run_problem(request: ClassRequest, author: Author, version: int) -> str | None:
    """What went wrong for this version in the last run, though it passed its check."""
    grades = request.run_grades
    row = grades.rows.get(author.number) if grades and version == on_the_ladder(request, author) else None
    if row is None or (row["status"] == "played" and not row["faults"]):
        return None
    faults = f"had {counted(row.get('faults', 0), 'fault')}"
    what = {"played": faults, "retired": "was retired"}.get(row["status"], "did not play")
    return f"It {what} in run {request.assignment.ladder}. {row['note']}"


def _waiting(request: ClassRequest, work: Work) -> tuple[str, str | None]:
    if cause := sandbox_problem() or (request.room.closed and "the class is closed"):
        return UNCHECKED, f"It is stored, but the server has not run it, because {cause}."
    trouble = "It is stored. The server had trouble checking it, and will try again."
    return CHECKING, trouble if work.lost_checks else None
