"""Sets and changes a class's assignments. Each function is part of the current change, or refuses before it starts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.grading.assignment import Assignment
from holecard.rooms.classroom.options import Options, deadline_time, describe_changes, read_changes
from holecard.rooms.classroom.saved import ClassAssignment, Saved
from holecard.rooms.classroom.terms import Terms
from holecard.rooms.store import HistoryItem
from holecard.rooms.table import RoomApi

MOST_ASSIGNMENTS = 30
HOUR = 3600


class Draft(NamedTuple):
    """What a teacher sent, read and found sound."""

    options: Mapping[str, object]
    title: str | None = None
    edition: Assignment | None = None
    opponents: Sequence[HistoryItem] = ()
    follows: int = 0
    """The edition that it was made from."""
    new_goals: bool = False
    """It is not graded as that one is."""


def add(room: RoomApi, saved: Saved, draft: Draft) -> int:
    if len(saved.assignments) >= MOST_ASSIGNMENTS:
        raise HolecardError("too_many_assignments", f"A class can have {MOST_ASSIGNMENTS} assignments.")
    last = saved.assignments[-1].options
    options = Options(games=last.games, aliases=last.aliases, marks=last.marks)
    assignment = ClassAssignment(saved.assignments_made + 1, options=options)
    change(room, saved, assignment, draft, announce=False)
    saved.assignments_made += 1
    saved.assignments.append(assignment)
    room.announce("assignment_set", f"There is a new assignment: “{assignment.title}”.")
    return assignment.number


def change(room: RoomApi, saved: Saved, assignment: ClassAssignment, draft: Draft, *, announce: bool = True) -> None:
    old, edition = assignment.options, draft.edition
    new = read_changes(old, draft.options)
    if edition:
        if draft.follows != assignment.edition:
            raise HolecardError("bad_assignment", "Someone else has just changed this assignment. Look at it again.")
        new = replace(new, variant=edition.variant.to_json())
    elif assignment.edition and new.variant != old.variant:
        raise HolecardError("bad_option", "This assignment's goals are for its game. Change its 'game' with them.")
    terms = replace(assignment.terms, late_penalty=new.late_penalty)
    if new.deadline != old.deadline:
        terms = replace(terms, deadline_at=deadline_time(new.deadline) if new.deadline else None)

    assignment.title = draft.title or assignment.title
    if edition:
        assignment.edition += 1
        assignment.points_possible = edition.points_possible
        assignment.flags_due += bool(assignment.works)
        assignment.records.editions.add(room, assignment.edition, edition)
        for item in draft.opponents:
            room.add_history(item.kind, item.number, item.body)
        if draft.new_goals:
            terms, assignment.problem = replace(terms, edition=assignment.edition), None
    _set_options(saved, assignment, new, room.runtime.now())
    set_terms(saved, assignment, terms)
    changes = [describe_changes(old, new), "it has new goals" if draft.new_goals else ""]
    if announce and any(changes):
        what = f"“{assignment.title}”" if len(saved.assignments) > 1 else "the class"
        room.announce("rules_changed", f"The teacher changed {what}: {'; '.join(filter(None, changes))}.")


def remove(saved: Saved, assignment: ClassAssignment) -> None:
    if len(saved.assignments) == 1:
        raise HolecardError("not_allowed", "A class needs at least one assignment.")
    if assignment.graded or assignment.works:
        raise HolecardError("not_allowed", f"{quoted(assignment.title)} has hand-ins or grades, so it stays.")
    saved.assignments.remove(assignment)


def extend(saved: Saved, assignment: ClassAssignment, student: int, deadline: str | None) -> None:
    """Each student of a team gets it, or loses it, so that it lasts if the team splits."""
    terms = assignment.terms
    author = saved.student(student).author(terms)
    extensions = {one: time for one, time in terms.extensions.items() if one not in author.students}
    if deadline:
        extensions |= dict.fromkeys(author.students, deadline_time(deadline))
        if terms.deadline_at is None or extensions[student] <= terms.deadline_at:
            raise HolecardError("bad_option", "An extension must end after the assignment's own deadline.")
    set_terms(saved, assignment, replace(terms, extensions=extensions))


def set_terms(saved: Saved, assignment: ClassAssignment, terms: Terms) -> None:
    old, assignment.terms = assignment.terms, terms
    before = saved.authors(old)
    for number, author in saved.authors(terms).items():
        if number in assignment.works and (
            before.get(number) != author
            or (old.edition, old.late_penalty, old.deadline(author))
            != (terms.edition, terms.late_penalty, terms.deadline(author))
        ):
            assignment.ask_for_practice(author)


def _set_options(saved: Saved, assignment: ClassAssignment, new: Options, now: float) -> None:
    old, assignment.options = assignment.options, new
    if new.every_hours != old.every_hours:
        assignment.next_run_at = now + new.every_hours * HOUR if new.every_hours else None
    if new.variant != old.variant:
        # A version that works in one variant may fail in another.
        assignment.check_all_again(now)
        assignment.queue = tuple(replace(run, options=new) if run.entries is None else run for run in assignment.queue)
    assignment.changed_since_run |= (new.variant, new.games, new.marks) != (old.variant, old.games, old.marks)
    for other in saved.assignments:
        other.options = replace(other.options, aliases=new.aliases)
