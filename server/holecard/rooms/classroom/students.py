"""Adds students to a class."""

import secrets
from collections.abc import Sequence

from holecard.errors import HolecardError
from holecard.league.students.aliases import new_alias
from holecard.league.students.roster import RosterEntry, folded
from holecard.rooms.access.names import clean_text
from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.table import RoomApi

MOST_STUDENTS = 1_000
_NAME_LENGTH = 100
_MOST_DETAILS = 3


def student_name(text: object) -> str:
    name = clean_text(text, "name", _NAME_LENGTH)
    if not name:
        raise HolecardError("bad_name", "A student's name needs at least one visible character.")
    return name


def newcomers(saved: Saved, roster: Sequence[RosterEntry]) -> list[RosterEntry]:
    """Those on a roster who are not in the class yet, so that a teacher can send a longer list again."""
    known: dict[str, list[Student]] = {}
    for student in saved.students:
        known.setdefault(_name_key(student.name), []).append(student)

    def same(entry: RosterEntry, student: Student) -> bool:
        given, stored = {*entry.ids, *entry.logins}, {*student.ids, *student.logins}
        return not (given and stored) or bool(given & stored)

    return [entry for entry in roster if not any(same(entry, one) for one in known.get(_name_key(entry.name), ()))]


def enrol(room: RoomApi, saved: Saved, roster: Sequence[RosterEntry]) -> list[tuple[Student, str]]:
    """As part of the current change. Returns each new student with their token."""
    if (total := len(saved.students) + len(roster)) > MOST_STUDENTS:
        message = f"That would make {total:,} students, and a class can have {MOST_STUDENTS:,}."
        raise HolecardError("too_many_students", message)
    names = [student_name(entry.name) for entry in roster]
    aliases = {student.alias for student in saved.students}
    enrolled = []
    for entry, name in zip(roster, names, strict=True):
        welcome = room.add_member()
        aliases.add(alias := new_alias(secrets.token_hex(), aliases))
        saved.students_made += 1
        student = Student(saved.students_made, welcome.member, name, alias, _brief(entry.ids), _brief(entry.logins))
        saved.students.append(student)
        enrolled.append((student, welcome.token))
    return enrolled


def _name_key(name: str) -> str:
    return " ".join(sorted(map(folded, name.split())))


def _brief(details: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(detail[:_NAME_LENGTH] for detail in details[:_MOST_DETAILS])
