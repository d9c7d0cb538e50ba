"""An assignment's grades, as the routes show them. Each method's caller has checked who is asking."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.grading.assignment import Assignment, Points
from holecard.grading.grades import Grade
from holecard.rooms.classroom import records
from holecard.rooms.classroom.gradings import why_none_counts
from holecard.rooms.classroom.request import ClassRequest
from holecard.rooms.classroom.saved import ClassAssignment, FinalGrading, Student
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


class ClassGrades:
    def __init__(self, request: ClassRequest, assignment: ClassAssignment | None = None) -> None:
        self._request, self._room, self._saved = request, request.room, request.saved
        self.assignment = assignment or request.assignment
        self._terms, self._records = self.assignment.terms, self.assignment.records
        self._editions = {0: Assignment(self.assignment.title, "", "", "one-chip", 0, 0, ())}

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
        by_hand = self._records.by_hand.get(self._room, student.number)
        by_hand = by_hand if by_hand and by_hand.points is not None else None
        if (final := self.assignment.graded) and (graded := self._final(author := student.author(final.terms))):
            return StudentGrade(student, author, self._edition(graded.edition), graded, final.terms, True, by_hand)
        author, terms = student.author(self._terms), self._terms
        work = self.assignment.work(author)
        graded = self._practice(author, work.counted)
        if not terms.edition:
            graded = records.Graded(0, reason="This assignment has no goals.", unfinished=True)
        elif not graded and work.practice_due:
            graded = records.Graded(terms.edition, reason="It is waiting to be graded.", unfinished=True)
        graded = graded or records.Graded(terms.edition, reason=why_none_counts(work.versions))
        return StudentGrade(student, author, self._edition(terms.edition), graded, terms, False, by_hand)

    def in_practice(self, student: Student, version: int) -> StudentGrade:
        author, terms = student.author(self._terms), self._terms
        if (graded := self._practice(author, version)) is None:
            raise HolecardError("unknown_version", f"Version {version} has no practice grade.")
        return StudentGrade(student, author, self._edition(terms.edition), graded, terms, is_final=False)

    def practice(self, author: Author) -> dict[int, dict[str, Any]]:
        """By version, for those that were graded on today's goals."""
        found = {}
        for graded in self.assignment.records_of(author).practice.all(self._room, self._request.runtime):
            if graded.version and graded.edition == self._terms.edition:
                grade = Grade("", results=graded.results, reason=graded.reason)
                shown = grade.for_student(self._edition(graded.edition))
                found[graded.version.version] = {key: shown[key] for key in ("points", "reason", "goals")}
        return found

    def circumstances(self, grade: StudentGrade) -> dict[str, object]:
        """What goes with a grade's own keys."""
        team = self._saved.names_in(grade.author)
        work = self.assignment.work(grade.student.author(self._terms))
        return {
            "team": team if len(team) > 1 else [],
            "waiting": work.practice_due or bool(work.next_check),
            "outdated": self._is_outdated(grade),
        }

    def _is_outdated(self, grade: StudentGrade) -> bool:
        """Whether grading again might give something else."""
        if not self.assignment.graded:
            return False
        author, terms = grade.student.author(self._terms), self._terms
        work, version = self.assignment.work(author), grade.graded.version
        if not grade.is_final:
            return bool(work.versions) or (terms.deadline(author) or 0) < self._request.runtime.now()
        now = grade._replace(author=author, terms=terms)
        return (
            grade.graded.unfinished
            or (author.number, terms.edition) != (grade.author.number, grade.terms.edition)
            or (now.days_late, now.penalty) != (grade.days_late, grade.penalty)
            or (not work.practice_due and work.counted != (version.version if version else 0))
        )

    def _final(self, author: Author) -> records.Graded | None:
        return self._records.final(self.final().number).get(self._room, author.number)

    def _practice(self, author: Author, version: int) -> records.Graded | None:
        graded = self.assignment.records_of(author).practice.get(self._room, version)
        return graded if graded and graded.edition == self._terms.edition else None

    def _edition(self, edition: int) -> Assignment:
        if edition not in self._editions:
            found = self._records.editions.require(self._room, edition)
            self._editions[edition] = replace(found, title=self.assignment.title)
        return self._editions[edition]
