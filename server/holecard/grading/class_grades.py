"""The grades of a folder of hand-ins: who gets which, and the files that `--out` writes."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from holecard.agent_files.discovery import Discovery
from holecard.agent_files.listing import python_sources
from holecard.grading.assignment import Assignment
from holecard.grading.exports import Column, Row, grades_csv, system_csv
from holecard.grading.flags.code import flag_code
from holecard.grading.grades import Grade
from holecard.grading.pages import copy_html, feedback_html, flags_html
from holecard.grading.results import GoalResult
from holecard.league.students.gradebook import credits
from holecard.league.students.hand_ins import hand_ins_of
from holecard.league.students.roster import Roster, RosterRow
from holecard.text import file_names, listed

DATA, SHEET, FLAGS, FEEDBACK = "grades.json", "grades.csv", "flags.html", "feedback"
_COPIES = "copies"
_MOST_COPY_PAGES = 200


class Line(NamedTuple):
    """One author of one hand-in, or a student without one."""

    grade: Grade
    student: RosterRow
    on_roster: str
    late: bool = False
    doubt: str | None = None
    """Why only the teacher can say what this student's points are."""


class ClassGrades:
    def __init__(
        self,
        assignment: Assignment,
        seed: int,
        discovery: Discovery,
        results: Sequence[Sequence[GoalResult]],
        roster: Roster,
    ) -> None:
        """`results` go with the discovery's entries."""
        self._assignment, self._seed, self._roster = assignment, seed, roster
        # A helper that lies in the class's folder for all to import is nobody's own work.
        users = Counter(entry.root / file for entry in discovery.entries for file in entry.files)
        shared = tuple(path for path, count in users.items() if count > 1)
        self._sources = {entry.name: python_sources(entry.without(shared)) for entry in discovery.entries}
        self.flags = flag_code(self._sources, assignment.starter)
        self.lines = self._lines(discovery, dict(zip(self._sources, results, strict=True)))

    def to_dict(self) -> dict[str, Any]:
        """For the teacher."""
        task, grades = self._assignment, [line.grade for line in self.lines]
        students = [{**one.for_student(task), "flags": msgspec.to_builtins(list(one.flags))} for one in grades]
        return {"title": task.title, "seed": self._seed, "points_possible": task.points_possible, "students": students}

    def write(self, out: Path) -> str | None:
        """It replaces an earlier run's files. Returns the name of the file for a course system, if there is one."""
        assignment = self._assignment
        names = file_names(line.grade.name for line in self.lines)
        feedback = [f"{FEEDBACK}/{name}.html" for name in names]
        files = {file: feedback_html(assignment, line.grade) for file, line in zip(feedback, self.lines, strict=True)}
        copies = [(name, flag.other) for name, own in self.flags.items() for flag in own if flag.kind == "copy"]
        pairs = [(one, other) for one, other in copies if other and one < other][:_MOST_COPY_PAGES]
        links = {}
        for pair, name in zip(pairs, file_names(f"{one} and {other}" for one, other in pairs), strict=True):
            links[frozenset(pair)] = file = f"{_COPIES}/{name}.html"
            files[file] = copy_html(assignment, {one: self._sources[one] for one in pair})
        files[FLAGS] = flags_html(assignment, self.flags, links)
        columns = [Column(assignment.title, assignment.points_possible)]
        files[SHEET] = self._sheet(columns, feedback)
        once = {line.student: line for line in self.lines if line.on_roster == "yes"}
        rows = [Row(one, [None if line.doubt else line.grade.points(assignment)]) for one, line in once.items()]
        for_system = f"{self._roster.system}.csv"
        if text := system_csv(self._roster.system, columns, rows):
            files[for_system] = text
        for file in earlier.files if (earlier := _earlier(out)) else ():
            if out.resolve() in (path := (out / file).resolve()).parents:
                path.unlink(missing_ok=True)
        files = {DATA: json.dumps({**self.to_dict(), "files": list(files)}, indent=2) + "\n", **files}
        for file, content in files.items():
            (out / file).parent.mkdir(parents=True, exist_ok=True)
            (out / file).write_text(content, encoding="utf-8", errors="replace", newline="")
        return for_system if text else None

    def _lines(self, discovery: Discovery, results: Mapping[str, Sequence[GoalResult]]) -> list[Line]:
        found = credits(hand_ins_of(discovery), self._roster)
        counts = Counter(credit.match.student for credit in found)
        lines = []
        for hand_in, author, match in found:
            doubt = None
            if (student := match.student) and counts[student] > 1:
                doubt = f"{student.name} has {counts[student]} hand-ins. Keep the one that counts."
            if not student:
                name = author.name if len(hand_in.authors) > 1 else hand_in.name
                student = RosterRow(name, (author.number,), (author.login,))
            played, flags = (results[hand_in.name], self.flags.get(hand_in.name, ())) if hand_in.entry else ((), ())
            sha256 = hand_in.sha256 or None
            grade = Grade(student.name, _id(student), hand_in.file, sha256, played, hand_in.reason, flags)
            lines.append(Line(grade, student, match.on_roster if self._roster.students else "", author.late, doubt))
        for student in self._roster.students:
            if not counts[student]:
                files = [credit.hand_in.file for credit in found if student in credit.match.candidates]
                doubt = f"It is unclear whether {listed(files, 'or')} is by {student.name}." if files else None
                reason = "A hand-in may be theirs, but its name does not tell." if files else "Nothing was handed in."
                lines.append(Line(Grade(student.name, _id(student), reason=reason), student, "yes", doubt=doubt))
        return sorted(lines, key=lambda line: line.grade.name.casefold())

    def _sheet(self, columns: Sequence[Column], feedback: Sequence[str]) -> str:
        assignment, rows = self._assignment, []
        for (grade, student, on_roster, late, doubt), page in zip(self.lines, feedback, strict=True):
            goals = grade.by_goal(assignment)
            more = [
                *(goal.points if result.met else 0 for goal, result in goals),
                ", ".join(goal.name for goal, result in goals if result.close),
                doubt or grade.why_no_points(assignment),
                " ".join(dict.fromkeys(flag.kind for flag in grade.flags)),
                *(on_roster, "yes" if late else "no", grade.file, grade.sha256, page),
            ]
            rows.append(Row(student, [None if doubt and not grade.file else grade.points(assignment)], more))
        others = ("close", "reason", "flags", "on_roster", "late", "file", "sha256", "feedback")
        return grades_csv(columns, rows, [*(goal.name for goal in assignment.goals), *others])


class _Earlier(msgspec.Struct):
    """What is read of an earlier run's grades.json."""

    title: str
    seed: int
    files: list[str]


def earlier_seed(out: Path, assignment: Assignment) -> int | None:
    """That of an earlier grading of this assignment into `out`."""
    return earlier.seed if (earlier := _earlier(out)) and earlier.title == assignment.title else None


def _earlier(out: Path) -> _Earlier | None:
    with suppress(OSError, ValueError, msgspec.ValidationError):
        return msgspec.convert(json.loads((out / DATA).read_bytes()), _Earlier)
    return None


def _id(student: RosterRow) -> str | None:
    return next(filter(None, student.ids), None)
