"""Adds students to a class, and brings them up to date from a roster."""

import secrets
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.league.students.aliases import new_alias
from holecard.league.students.merging import Change, merge
from holecard.league.students.roster import RosterRow
from holecard.rooms.access.names import clean_text
from holecard.rooms.classroom.links import Links
from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.table import RoomApi

MOST_STUDENTS = 1_000
NEW, SKIP = "new", "skip"
_NAME_LENGTH = 100
_MOST_DETAILS = 4
_MOST_CELLS = 10


def student_name(text: object) -> str:
    name = clean_text(text, "name", _NAME_LENGTH)
    if not name:
        raise HolecardError("bad_name", "A student's name needs at least one visible character.")
    return name


def as_stored(roster: Sequence[RosterRow]) -> list[RosterRow]:
    """The rows as a class would keep them, or a refusal."""
    _require_places(len(roster))
    return list(map(_bounded, roster))


def refuse_owner(room: RoomApi, student: Student) -> None:
    """For whatever would end a student's link, in a class that was handed over to a student."""
    if student.member == room.owner():
        raise HolecardError("not_allowed", f"{student.name} is the host now, and keeps their link.")


def changes(saved: Saved, roster: Sequence[RosterRow]) -> list[Change]:
    return merge([student.row() for student in saved.students], roster)


def settle(saved: Saved, found: Sequence[Change], answers: Mapping[int, str]) -> list[tuple[Student | None, RosterRow]]:
    """Each row with its student, or with None if it is a new one.

    `answers` has, by its index, what the teacher says of each unclear row: `NEW`, `SKIP` or a student's number.
    """
    settled: list[tuple[Student | None, RosterRow]] = []
    for index, (kind, row, known) in enumerate(found):
        likely = {str(saved.students[at].number): saved.students[at] for at in known}
        if kind != "unclear":
            settled.append((next(iter(likely.values()), None), row))
        elif student := likely.get(answer := answers.get(index, "")):
            ids, logins = tuple(dict.fromkeys(row.ids + student.ids)), tuple(dict.fromkeys(row.logins + student.logins))
            settled.append((student, RosterRow(row.name, ids, logins, row.cells or student.cells)))
        elif answer == NEW:
            settled.append((None, row))
        elif answer != SKIP:
            message = f"It is not clear whether {quoted(row.name)} is in the class already. Say who it is."
            raise HolecardError("unclear_student", message)
    taken: set[int] = set()
    for student in (student for student, _ in settled if student):
        if student.number in taken:
            raise HolecardError("unclear_student", f"Two rows cannot both be {quoted(student.name)}.")
        taken.add(student.number)
    return settled


def enrol(
    room: RoomApi, saved: Saved, links: Links, rows: Sequence[tuple[Student | None, RosterRow]], system: str = ""
) -> list[Student]:
    """As part of the current change. Returns the new students."""
    _require_places(len(saved.students) + sum(student is None for student, _ in rows))
    aliases, before = {student.alias for student in saved.students}, len(saved.students)
    enrolled = []
    for student, row in [(student, _bounded(row)) for student, row in rows]:
        if student is None:
            aliases.add(alias := new_alias(secrets.token_hex(), aliases))
            saved.students_made += 1
            student = links.with_new_token(Student(saved.students_made, "", row.name, alias))
            student = replace(student, member=room.add_member(links.token(student)).member)
        # Another list's "ID" is not the course system's, and there it may be someone else's.
        if system or not student.system:
            student = replace(student, cells=row.cells, system=system)
        enrolled.append(replace(student, name=row.name, ids=row.ids, logins=row.logins))
    saved.put_students(enrolled)
    saved.roster_system = system or saved.roster_system
    room.log("enrolled", students=len(saved.students) - before)
    return saved.students[before:]


def _require_places(students: int) -> None:
    if students > MOST_STUDENTS:
        message = f"That would make {students:,} students, and a class can have {MOST_STUDENTS:,}."
        raise HolecardError("too_many_students", message)


def _bounded(row: RosterRow) -> RosterRow:
    ids, logins = (tuple(text[:_NAME_LENGTH] for text in texts[:_MOST_DETAILS]) for texts in (row.ids, row.logins))
    cells = tuple((heading[:_NAME_LENGTH], text[:_NAME_LENGTH]) for heading, text in row.cells[:_MOST_CELLS])
    return RosterRow(student_name(row.name), ids, logins, cells)
