"""`holecard grade`: grades one agent or a class on an assignment's goals."""

import json
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from holecard.agent_files.discovery import Discovery, discover
from holecard.cli.options import JobsOption, TrustedOption
from holecard.cli.progress import ProgressDisplay
from holecard.cli.roster_option import RosterColumns, RosterEncoding, RosterFile, read_roster
from holecard.errors import HolecardError
from holecard.grading.assignment import Assignment
from holecard.grading.assignment_file import AssignmentFile
from holecard.grading.cache import DiskCache
from holecard.grading.class_grades import FEEDBACK, FLAGS, SHEET, ClassGrades, earlier_seed
from holecard.grading.grader import Grader
from holecard.grading.grades import Grade
from holecard.grading.match import OpponentError
from holecard.league.run import no_agents
from holecard.league.settings import random_seed
from holecard.poker.reports.folder import make_out_folder
from holecard.sandbox.runner.launcher import RunOptions
from holecard.text import counted, print_note, printable, table


def command(
    path: Annotated[Path, typer.Argument(metavar="FILE|DIR|ZIP", help="One agent, or a class's hand-ins.")],
    assignment_path: Annotated[Path, typer.Option("--assignment", metavar="FILE", help="The assignment.toml.")],
    roster: RosterFile = None,
    roster_columns: RosterColumns = None,
    roster_encoding: RosterEncoding = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Chooses the deals. By default, the last one in --out, or random.")
    ] = None,
    jobs: JobsOption = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Play unchanged work again too.")] = False,
    trusted: TrustedOption = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the grades as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the grades, and a page for each student, here.")
    ] = None,
) -> None:
    """Grade agents on an assignment's goals, against its fixed opponents."""
    file = AssignmentFile(assignment_path)
    assignment = file.assignment
    students = read_roster(roster, roster_columns, roster_encoding)
    if seed is None and out and (seed := earlier_seed(out, assignment)) is not None:
        print_note(f"The deals are those of the last grading in {out}. For others, give --seed or another --out.")
    seed = random_seed() if seed is None else seed
    with ExitStack() as stack:
        display = stack.enter_context(closing(ProgressDisplay()))
        discovery = _students_only(stack.enter_context(discover(path)), path, file)
        if not discovery.entries and all(one.stray for one in discovery.rejected):
            raise no_agents(discovery.rejected)
        if out:
            make_out_folder(out)
        run_options = RunOptions.here(trusted, [path, assignment_path.parent, *([out] if out else [])])
        grader = stack.enter_context(closing(Grader(assignment, run_options, jobs)))
        try:
            results = grader.grade(discovery.entries, seed, DiskCache(run_options, fresh=fresh), display.show)
        except OpponentError as error:
            raise HolecardError(error.code, printable(f"{error.message} {error.detail}")) from None
        grades = ClassGrades(assignment, seed, discovery, results, students)
    for_system = grades.write(out) if out else None
    print(json.dumps(grades.to_dict(), indent=2) if as_json else _text(assignment, seed, grades))
    _tell_doubts(assignment, grades)
    if out and not as_json:
        print(printable(f"In {out}: {SHEET}, {FLAGS} for you, and a page for each student in {FEEDBACK}."))
        if for_system:
            print(f"Import {for_system} into {for_system.removesuffix('.csv').capitalize()}.")


def _students_only(discovery: Discovery, path: Path, file: AssignmentFile) -> Discovery:
    """The assignment may lie among the hand-ins. Its files are then no student's, and no student gets an opponent's."""
    entries, rejected = discovery.entries, discovery.rejected
    if path.is_dir():
        entries = [one for one in entries if (one.root / one.main).resolve() not in file.paths]
        rejected = [
            one for one in rejected if not any(own.is_relative_to(path.resolve() / one.file) for own in file.paths)
        ]
    return Discovery([one.without(tuple(file.secrets)) for one in entries], rejected)


def _text(assignment: Assignment, seed: int, grades: ClassGrades) -> str:
    lines = [f"{assignment.title}: {assignment.variant.title}, {assignment.points_possible:g} points, seed {seed}", ""]
    if len(grades.lines) == 1:
        lines += _one_student(assignment, grades.lines[0].grade)
    else:
        lines += _whole_class(assignment, [line.grade for line in grades.lines])
    if grades.flags:
        lines += ["", "Worth a look. It changes no grade:"]
        lines += [f"  {name}: {flag.message}" for name, flags in grades.flags.items() for flag in flags]
    return "\n".join(map(printable, lines))


def _one_student(assignment: Assignment, grade: Grade) -> list[str]:
    lines = []
    for goal, result in grade.by_goal(assignment) if grade.results else ():
        verdict = f"{'met' if result.met else 'not met'}{', and close' if result.close else ''}"
        lines += [f"{goal.name} ({goal.points:g} points): {verdict}", f"  Goal: {goal.demand}", f"  {result.summary}"]
        if result.faults and not result.reason:
            lines.append(f"  {counted(result.faults, 'fault')}. The first: {result.fault_notes[0].message}")
    total = f"{grade.name}: {grade.points(assignment):g} of {assignment.points_possible:g} points."
    return [*(lines or [grade.reason or ""]), "", total]


def _whole_class(assignment: Assignment, grades: list[Grade]) -> list[str]:
    rows = [["Student", "Points", *(f"Goal {number}" for number, _ in enumerate(assignment.goals, 1))]]
    for grade in grades:
        marks = [("met" if one.met else "-") + " ~" * one.close for _, one in grade.by_goal(assignment)]
        rows.append([grade.name, f"{grade.points(assignment):g}", *marks])
    lines = [*table(rows, left=(0, *range(2, len(rows[0])))).split("\n"), ""]
    lines += [f"Goal {number}: {goal.name}. {goal.demand}" for number, goal in enumerate(assignment.goals, 1)]
    if any(result.close for grade in grades for result in grade.results):
        lines.append("~: close. It is too near the line to be sure, so the estimate decided.")
    if reasons := [f"  {one.name}: {reason}" for one in grades if (reason := one.why_no_points(assignment))]:
        lines += ["", "No points:", *reasons]
    return lines


def _tell_doubts(assignment: Assignment, grades: ClassGrades) -> None:
    for doubt in dict.fromkeys(line.doubt for line in grades.lines if line.doubt):
        print_note(f"{doubt} Until then, a file for a course system has no grade for this student.")
    if strangers := [line.grade.file or "" for line in grades.lines if line.on_roster not in ("yes", "")]:
        print_note(f"Credited to nobody on the roster: {', '.join(strangers)}. Name each file after its student.")
    for number, goal in enumerate(assignment.goals):
        if faults := sum(line.grade.by_goal(assignment)[number][1].opponent_faults for line in grades.lines):
            print_note(f"Your opponents made {counted(faults, 'fault')} in {goal.name}. Run `holecard check` on them.")
