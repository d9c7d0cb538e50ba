"""Takes a student's file as their next version, or as their report."""

import hashlib
import io
from pathlib import Path

from msgspec.structs import astuple

from holecard.agent_files.source_scan import check_source_size
from holecard.agent_files.zips import check_zip
from holecard.errors import HolecardError, quoted
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom.records import Version
from holecard.rooms.classroom.saved import ClassAssignment, Report, Student
from holecard.rooms.classroom.terms import Author
from holecard.rooms.table import RoomApi
from holecard.sandbox.runner.isolation import sandbox_problem
from holecard.text import file_names, listed

MOST_VERSIONS = 500
MOST_STORED_MEGABYTES = 250
MOST_WAITING = 10
_NAME_LENGTH = 100
_REPORTS = (".pdf", ".ipynb", ".docx", ".odt", ".md", ".txt")


def checked_hand_in(name: str, data: bytes, time: float, key: str | None) -> tuple[HandIn, Version]:
    """The hand-in and its record, or a refusal. It reads a zip's list of files, so it belongs in a thread."""
    suffix = Path(name).suffix.lower()
    if suffix == ".ipynb":
        raise HolecardError("bad_file", "That is a notebook. Export it as a .py file, and hand that in.")
    if suffix not in (".py", ".zip"):
        given = f"not {quoted(name)}" if name else "and give its name, as in ?name=bot.py"
        raise HolecardError("bad_file", f"Hand in a .py or a .zip file, {given}.")
    hand_in = _named(name, suffix, data)
    if suffix == ".zip":
        check_zip(io.BytesIO(data))
    else:
        check_source_size(len(data))
    return hand_in, Version(0, time, hand_in.name, len(data), hashlib.sha256(data).hexdigest(), key=key)


def checked_report(name: str, data: bytes) -> HandIn:
    if (suffix := Path(name).suffix.lower()) not in _REPORTS:
        raise HolecardError(
            "bad_file", f"A report's name must end in {listed(_REPORTS, 'or')}, as in ?name=report.pdf."
        )
    return _named(name, suffix, data)


def _named(name: str, suffix: str, data: bytes) -> HandIn:
    if "/" in name or "\\" in name or len(name) > _NAME_LENGTH:
        raise HolecardError("bad_file", f"A file's name can have {_NAME_LENGTH} characters, and no folder.")
    if not data:
        raise HolecardError("bad_file", f"{quoted(name)} is empty. Save it, and hand it in again.")
    return HandIn(file_names([Path(name).stem])[0] + suffix, data)


def add_version(room: RoomApi, assignment: ClassAssignment, student: Student, hand_in: HandIn, version: Version) -> int:
    """As part of the current change. It gives the version its number."""
    work = assignment.work(author := student.author(assignment.terms))
    if version.key and version.key == work.hand_in_key:
        return work.versions
    if work.versions - work.checked >= MOST_WAITING and not sandbox_problem():
        raise HolecardError("rate_limited", f"{MOST_WAITING} of your files are waiting for their check. Wait for them.")
    size, kept = version.size, assignment.records_of(author)
    _take_room_for(size, work.versions, assignment, author)
    if work.versions == work.checked:
        assignment.change_work(author, waiting_since=room.runtime.now(), lost_checks=0)
    if (number := work.versions + 1) == 1:
        assignment.handed_in += len(author.students)
    assignment.change_work(author, versions=number, handed_in_at=version.time, hand_in_key=version.key)
    assignment.ask_for_practice(author)
    version.version, version.by = number, None if student.number == author.number else student.number
    room.add_history(*astuple(hand_in.stored(kept.key, number)))
    kept.versions.add(room, number, version)
    room.log("handed_in", assignment=assignment.number, student=student.number, version=number, bytes=size)
    return number


def add_report(room: RoomApi, assignment: ClassAssignment, student: Student, file: HandIn) -> Report:
    """As part of the current change."""
    author = student.author(assignment.terms)
    number = earlier.number if (earlier := assignment.work(author).report) else 0
    _take_room_for(len(file.data), number, assignment, author)
    report = Report(number + 1, file.name, room.runtime.now(), len(file.data))
    assignment.change_work(author, report=report)
    room.add_history(assignment.records_of(author).reports, report.number, file.data)
    return report


def _take_room_for(size: int, so_far: int, assignment: ClassAssignment, author: Author) -> None:
    in_all = assignment.work(author).stored_bytes + size
    if so_far >= MOST_VERSIONS or in_all > MOST_STORED_MEGABYTES * 1_000_000:
        message = (
            f"For one assignment, you can hand in {MOST_VERSIONS} versions, and {MOST_STORED_MEGABYTES} MB in all."
        )
        raise HolecardError("too_many_versions", message)
    assignment.change_work(author, stored_bytes=in_all)
