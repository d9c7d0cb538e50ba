"""Pages that stand alone: a student's feedback, and what the teacher should look at."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from holecard.grading.assignment import Assignment
from holecard.grading.flags.code import Sources, shared_lines
from holecard.grading.flags.flag import Flags
from holecard.grading.grades import Grade
from holecard.poker.reports.page import render

_TEMPLATES = Path(__file__).with_name("templates")
_MOST_LINES = 2000


def feedback_html(assignment: Assignment, grade: Grade, lead: str | None = None, notes: Sequence[str] = ()) -> str:
    """It shows neither the flags nor the seed. A `lead` replaces the points, as where a penalty has changed them."""
    lead = lead or f"{grade.points(assignment):g} of {assignment.points_possible:g} points."
    return render("feedback.html", _TEMPLATES, assignment=assignment, grade=grade, lead=lead, notes=notes)


def flags_html(assignment: Assignment, flags: Flags, links: Mapping[frozenset[str], str]) -> str:
    """For the teacher. `links` has the address of each pair's `copy_html`."""
    rows = [(name, flag, links.get(frozenset((name, flag.other or "")))) for name in flags for flag in flags[name]]
    return render("flags.html", _TEMPLATES, assignment=assignment, rows=rows)


def copy_html(assignment: Assignment, pair: Mapping[str, Sources]) -> str:
    """For the teacher: two agents side by side, by name, with the lines that they share marked."""
    one, other = pair.values()
    sides = []
    for name, own, theirs in zip(pair, (one, other), (other, one), strict=True):
        marked = shared_lines(own, theirs, assignment.starter)
        files = {
            file: [(line, (file, number) in marked) for number, line in enumerate(text.expandtabs(4).split("\n"), 1)]
            for file, text in own.items()
        }
        sides.append((name, files))
    return render("copy.html", _TEMPLATES, sides=sides, most_lines=_MOST_LINES)
