"""An assignment's grades and flags, as the routes show them. Each method's caller has checked who is asking."""

import re
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.grading.assignment import Assignment, Points
from holecard.grading.flags.flag import Flag
from holecard.grading.grades import Grade
from holecard.rooms.classroom import records
from holecard.rooms.classroom.editions import read_edition
from holecard.rooms.classroom.gradings import PRACTICE_SEED, why_none_counts
from holecard.rooms.classroom.saved import FinalGrading, Student
from holecard.rooms.classroom.stored_class import StoredClass
from holecard.rooms.classroom.terms import Author, Terms
from holecard.text import counted


class StudentGrade(NamedTuple):
    student: Student
    author: Author
    edition: Assignment
    graded: records.Graded
    terms: Terms
    is_final: bool
    by_hand: records.ByHand | None = None

    @property
    def grade(self) -> Grade:
        file, sha256 = (version.name, version.sha256) if (version := self.graded.version) else (None, None)
        student_id = next(iter(self.student.ids), None)
        return Grade(self.student.name, student_id, file, sha256, self.graded.results, self.graded.reason)

    @property
    def days_late(self) -> int:
        return self.terms.days_late(self.author, self.graded.version.time if self.graded.version else None)

    @property
    def earned(self) -> Points | None:
        """By its goals alone."""
        return None if self.graded.unfinished else self.grade.points(self.edition)

    @property
    def penalty(self) -> Points:
        return self.terms.penalty(self.earned or 0, self.days_late)

    @property
    def points(self) -> Points | None:
        if self.by_hand:
            return self.by_hand.points
        return None if self.earned is None else round(self.earned - self.penalty, 2)

    @property
    def final_points(self) -> Points | None:
        """Practice is never a grade."""
        return self.points if self.is_final or self.by_hand else None

    @property
    def lead(self) -> str:
        """The points and what has changed them, in words."""
        if self.points is None:
            return "No points yet."
        words = f"{self.points:g} of {self.edition.points_possible:g} points"
        if self.by_hand:
            return f"{words}, set by hand. {self.by_hand.note}"
        late = f" Being {counted(self.days_late, 'day')} late cost {self.penalty:g}." if self.penalty else ""
        return f"{words}{'' if self.is_final else ' in practice'}.{late}"

    def to_dict(self) -> dict[str, Any]:
        shown = self.grade.for_student(self.edition)
        if self.by_hand and not self.points:
            shown["reason"] = shown["reason"] or "The points were set by hand."
        elif self.penalty and not self.points:
            shown["reason"] = f"It was {counted(self.days_late, 'day')} late."
        return {
            **shown,
            "student": self.student.number,
            "final": self.is_final,
            "version": self.graded.version and self.graded.version.version,
            "points": self.points,
            "points_possible": self.edition.points_possible,
            "earned": self.earned,
            "days_late": self.days_late,
            "penalty": self.penalty,
            "by_hand": self.by_hand,
        }

    def in_detail(self) -> dict[str, Any]:
        shown = self.to_dict()
        for figures, (goal, result) in zip(shown["goals"], self.grade.by_goal(self.edition), strict=True):
            notes = [note._asdict() for note in result.fault_notes]
            figures.update(demand=goal.demand, advice=result.advice, fault_notes=notes, worst_hands=result.worst_hands)
        return shown


class ClassGrades(StoredClass):
    def final(self) -> FinalGrading:
        if self.assignment.graded is None:
            raise HolecardError("not_graded", f"“{self.assignment.title}” has had no final grading yet.")
        return self.assignment.graded

    def final_version(self, author: Author) -> int:
        graded = self._final(author)
        return graded.version.version if graded and graded.version else 0

    @property
    def points_possible(self) -> Points:
        """When the grades were made."""
        return self._edition((self.assignment.graded or self.assignment).terms.edition).points_possible

    def of(self, student: Student) -> StudentGrade:
        """The final grade if they have one, and else what the version that counts earns in practice."""
        by_hand = self.read(records.BY_HAND, student.number, records.ByHand)
        by_hand = by_hand if by_hand and by_hand.points is not None else None
        if (final := self.assignment.graded) and (graded := self._final(author := self._final_authors[student.number])):
            return StudentGrade(student, author, self._edition(graded.edition), graded, final.terms, True, by_hand)
        author, terms = self.authors[student.number], self.assignment.terms
        work = self.assignment.work(author)
        graded = self._practice(author, work.counted)
        if not terms.edition:
            graded = records.Graded(0, reason="This assignment has no goals.", unfinished=True)
        elif not graded and work.practice_due:
            graded = records.Graded(terms.edition, reason="It is waiting to be graded.", unfinished=True)
        graded = graded or records.Graded(terms.edition, reason=why_none_counts(work.versions))
        return StudentGrade(student, author, self._edition(terms.edition), graded, terms, False, by_hand)

    def in_practice(self, student: Student, version: int) -> StudentGrade:
        author, terms = self.authors[student.number], self.assignment.terms
        if (graded := self._practice(author, version)) is None:
            raise HolecardError("unknown_version", f"Version {version} has no practice grade.")
        return StudentGrade(student, author, self._edition(terms.edition), graded, terms, is_final=False)

    def practice(self, author: Author) -> dict[int, dict[str, Any]]:
        """By version, for those that were graded on today's goals."""
        found = {}
        for graded in self.read_all(records.practice_of(self.assignment.number, author.number), records.Graded):
            if graded.version and graded.edition == self.assignment.terms.edition:
                shown = Grade("", results=graded.results, reason=graded.reason).for_student(
                    self._edition(graded.edition)
                )
                found[graded.version.version] = {key: shown[key] for key in ("points", "reason", "goals")}
        return found

    def circumstances(self, grade: StudentGrade) -> dict[str, object]:
        """What goes with a grade's own keys."""
        team = [self._students[one].name for one in grade.author.students if one in self._students]
        work = self.assignment.work(self.authors[grade.student.number])
        return {
            "team": team if len(team) > 1 else [],
            "waiting": work.practice_due or bool(work.next_check),
            "outdated": self._is_outdated(grade),
        }

    def for_teacher(self) -> dict[str, object]:
        def entry(student: Student) -> dict[str, object]:
            grade = self.of(student)
            flags = [{"kind": one.kind, "message": one.message} for one in self._flags.get(grade.author.alias, ())]
            return {**grade.to_dict(), **self.circumstances(grade), "flags": flags}

        final, students = self.assignment.graded, list(self.services.poker.paced(map(entry, self.saved.students)))
        return {
            "assignment": self.assignment.number,
            "title": self.assignment.title,
            "seed": self.assignment.seed if final else PRACTICE_SEED,
            "final": bool(final),
            "graded_at": final and final.time,
            "outdated": any(one["outdated"] for one in students),
            "points_possible": self.points_possible,
            "students": students,
        }

    def flags(self) -> list[dict[str, object]]:
        """A pair is listed once for each kind."""
        by_alias = {author.alias: author for author in self._names}
        found: dict[object, dict[str, object]] = {}
        for alias, flags in self._flags.items():
            for flag in flags:
                pair = [by_alias[one] for one in (alias, flag.other) if one]
                authors = [
                    {"student": one.students[0], "name": self._names[one], "version": self._flagged_version(one)}
                    for one in pair
                ]
                shown: dict[str, object] = {"kind": flag.kind, "message": flag.message, "authors": authors}
                found.setdefault((flag.kind, frozenset(pair)), shown)
        return list(found.values())

    def _is_outdated(self, grade: StudentGrade) -> bool:
        """Whether grading again might give something else."""
        if not self.assignment.graded:
            return False
        author, terms = self.authors[grade.student.number], self.assignment.terms
        work, version = self.assignment.work(author), grade.graded.version
        if not grade.is_final:
            return bool(work.versions) or (terms.deadline(author) or 0) < self.runtime.now()
        now = grade._replace(author=author, terms=terms)
        return (
            grade.graded.unfinished
            or (author.number, terms.edition) != (grade.author.number, grade.terms.edition)
            or (now.days_late, now.penalty) != (grade.days_late, grade.penalty)
            or (not work.practice_due and work.counted != (version.version if version else 0))
        )

    def _final(self, author: Author) -> records.Graded | None:
        kind = records.final_grades(self.assignment.number, self.final().number)
        return records.read_one(self.room.history, kind, author.number, records.Graded)

    def _practice(self, author: Author, version: int) -> records.Graded | None:
        kind = records.practice_of(self.assignment.number, author.number)
        graded = records.read_one(self.room.history, kind, version, records.Graded)
        return graded if graded and graded.edition == self.assignment.terms.edition else None

    def _edition(self, edition: int) -> Assignment:
        if edition not in self._editions:
            found = read_edition(self.room.history, self.assignment.number, edition)
            self._editions[edition] = replace(found, title=self.assignment.title)
        return self._editions[edition]

    @cached_property
    def _editions(self) -> dict[int, Assignment]:
        return {0: Assignment(self.assignment.title, "", "", "one-chip", 0, 0, ())}

    @cached_property
    def _final_authors(self) -> dict[int, Author]:
        return self.saved.authors_by_student(self.final().terms)

    @cached_property
    def _students(self) -> dict[int, Student]:
        return {student.number: student for student in self.saved.students}

    @cached_property
    def _names(self) -> dict[Author, str]:
        return self.saved.author_names(self.assignment.terms)

    @cached_property
    def _flagged(self) -> records.Flagged:
        return self.read(records.FLAGS, 1, records.Flagged) or records.Flagged({}, {})

    def _flagged_version(self, author: Author) -> int:
        return self._flagged.versions.get(author.alias) or self.assignment.work(author).versions

    @cached_property
    def _flags(self) -> dict[str, list[Flag]]:
        """By alias, with real names in their messages. Not those about someone who has left, or joined a team."""

        def named(alias: str, flag: Flag) -> Flag:
            pair = "|".join(re.escape(one) for one in sorted((alias, flag.other or alias), key=len, reverse=True))
            return Flag(flag.kind, re.sub(pair, lambda found: names[found[0]], flag.message), flag.other)

        names = {author.alias: name for author, name in self._names.items()}
        stored = (self._flagged.flags, self.run_grades.flags if self.run_grades else {})
        return {
            alias: [
                named(alias, flag)
                for flags in stored
                for flag in flags.get(alias, ())
                if (flag.other or alias) in names
            ]
            for alias in names
        }
