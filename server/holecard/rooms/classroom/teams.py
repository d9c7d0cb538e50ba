"""Puts a class's students into teams for one assignment. No hand-in is ever moved or lost by it.

A team takes over the hand-ins of one of its students. The others' own are there again if they leave it.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.rooms.classroom.assignments import set_terms
from holecard.rooms.classroom.saved import ClassAssignment, Saved
from holecard.rooms.classroom.terms import Author
from holecard.text import listed

MOST_IN_A_TEAM = 10


def set_teams(saved: Saved, assignment: ClassAssignment, teams: Sequence[Sequence[int]], keep: Collection[int]) -> None:
    """As part of the current change. Whoever is in none of `teams` works alone."""
    students, listed_in = {one.number: one for one in saved.students}, Counter(one for team in teams for one in team)
    for number, times in listed_in.items():
        if (student := saved.student(number)) and times > 1:
            raise HolecardError("bad_team", f"{quoted(student.name)} is listed twice. A student can be in one team.")
    if any(not 1 <= len(team) <= MOST_IN_A_TEAM for team in teams):
        raise HolecardError("bad_team", f"A team can have 1 to {MOST_IN_A_TEAM} students.")
    old, made = assignment.terms.teams, []
    # If the student who had a team's hand-ins has left the class, they go with the team's first student.
    brings = {one.students[0]: one for one in old if one.number not in students}
    settled = {one.number: set(one.students) for one in old}
    for team in (*teams, *([number] for number in students if number not in listed_in)):
        offers = {number: brings.get(number) or students[number].alone() for number in team}
        # Those whose hand-ins this team has already passed over are not asked about again.
        aside = {one for number, author in offers.items() for one in settled.get(author.number, {number}) - {number}}
        used = [number for number in team if assignment.work(offers[number]).versions]
        rivals = [number for number in used if number in keep] or [one for one in used if one not in aside] or used
        if len(rivals) > 1:
            names = listed([students[number].name for number in rivals])
            raise HolecardError("unclear_team", f"{names} have each handed in. Say whose hand-ins their team keeps.")
        reported = [number for number in team if assignment.work(offers[number]).report]
        chosen = offers[(rivals or reported or team)[0]]
        if (author := Author(chosen.number, chosen.alias, tuple(team))) != students[team[0]].alone():
            made.append(author)
    _replace_teams(saved, assignment, made)


def leave_team(saved: Saved, assignment: ClassAssignment, student: int) -> None:
    """For a student who is leaving the class. Their team keeps its deadline."""
    terms = assignment.terms
    for team in terms.teams:
        if student in team.students and (deadline := terms.deadline(team)) and deadline != terms.deadline_at:
            kept = dict.fromkeys(team.students, deadline)
            assignment.terms = replace(terms, extensions={**terms.extensions, **kept})
    teams = [replace(one, students=tuple(n for n in one.students if n != student)) for one in assignment.terms.teams]
    _replace_teams(saved, assignment, [team for team in teams if team.students])


def _replace_teams(saved: Saved, assignment: ClassAssignment, teams: Sequence[Author]) -> None:
    set_terms(saved, assignment, replace(assignment.terms, teams=tuple(teams)))
    assignment.handed_in = sum(bool(assignment.work(one.author(assignment.terms)).versions) for one in saved.students)
    assignment.changed_since_run = True
    assignment.flags_due += bool(assignment.works and (assignment.edition or assignment.ladder))
