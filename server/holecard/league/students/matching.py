"""Finds the student on the roster who handed in each file, on evidence that cannot mean someone else."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from holecard.agent_files.agent_files import Author
from holecard.league.students.headings import is_download_number
from holecard.league.students.roster import Roster, RosterRow
from holecard.league.students.spelling import folded, plain_number, words
from holecard.text import listed

_MOST_WORDS = 12
# Beside a name, any other word may be part of somebody else's: ann_lee_park.py need not be Ann Lee's.
_NO_NAME = re.compile(
    r"(my|poker|holdem|bot|agent|player|final|new|copy|late|version|v|hw|homework|lab|project|assignment|submission)*\d*"
)
# A shorter one, or a year, is found in a file's name by chance.
_LONG_NUMBER = re.compile(r"(?!(19|20)\d\d$)\w*\d{4}\w*")

_Students = set[RosterRow]


class Match(NamedTuple):
    student: RosterRow | None = None
    candidates: tuple[RosterRow, ...] = ()
    """If nobody is credited: those whose it may be."""

    @property
    def on_roster(self) -> str:
        """For a gradebook's column."""
        unclear = f"unclear: {listed([one.name for one in self.candidates])}"
        return "yes" if self.student else unclear if self.candidates else "no"


def match(authors: Sequence[Author], roster: Roster, folders: Sequence[str] = ()) -> list[Match]:
    """One for each author. `folders` are those of the names that belong to a folder or a zip."""
    index = _Index(roster)
    numbers_agree = {system: index.numbers_agree(system, authors) for system in {one.system for one in authors}}
    starts = Counter(folder[: dash.end()] for folder in folders for dash in re.finditer("-", folder))
    shared = sorted((start for start, count in starts.items() if count > max(1, len(folders) / 2)), key=len)
    found = [
        index.from_system(one, numbers_agree[one.system])
        if one.system
        else index.from_file_name(one.name, shared if one.name in folders else ())
        for one in authors
    ]
    # To a course system, two numbers are two people. So one student cannot be both, and a name does not say which.
    people: defaultdict[RosterRow, set[tuple[str, str]]] = defaultdict(set)
    for author, one in zip(authors, found, strict=True):
        if one.student and author.system:
            people[one.student].add((author.number, author.login))
    return [
        Match(None, (one.student,))
        if one.student
        and len(people[one.student]) > 1
        and author.system
        and one.student not in index.by_details(author)
        else one
        for author, one in zip(authors, found, strict=True)
    ]


class _Index:
    def __init__(self, roster: Roster) -> None:
        self._system = roster.system
        self._order = {student: at for at, student in enumerate(roster.students)}
        self._students: defaultdict[tuple[str, str], _Students] = defaultdict(set)
        self._has_download_numbers = False
        for student in roster.students:
            parts = words(student.name)[:_MOST_WORDS]
            # Any word may come first, so "Ann Lee Smith" gives Canvas's "smithannlee".
            spellings = ["".join(parts[first:] + parts[:first]) for first in range(len(parts))]
            own = any(text and is_download_number(heading, roster.system) for heading, text in student.cells)
            self._has_download_numbers |= own
            keys = {
                "name": spellings,
                "full name": spellings if len(parts) > 1 else [],
                "number": map(plain_number, student.ids),
                "download number": map(plain_number, student.ids[:1] if own else ()),
                "login": [login.casefold() for login in student.logins],
                "user": [login.casefold().partition("@")[0] for login in student.logins],
            }
            for kind, values in keys.items():
                for value in filter(None, values):
                    self._students[kind, value].add(student)

    def numbers_agree(self, system: str, authors: Sequence[Author]) -> bool | None:
        """Whether the roster has the numbers that this system uses. None if too few files tell."""
        if system == self._system and self._has_download_numbers:
            return True
        people = {(one.name, one.number) for one in authors if one.system == system and one.number}
        named = [(self._having("name", folded(name)), self._having("number", plain_number(n))) for name, n in people]
        votes = Counter(bool(students & numbered) for students, numbered in named if any(one.ids for one in students))
        if votes[True] > votes[False]:
            return True
        # Moodle and Brightspace use numbers of their own, which few rosters have.
        return False if not votes[True] and (votes[False] > 1 or system in ("moodle", "brightspace")) else None

    def by_details(self, author: Author) -> _Students:
        own = author.system == self._system and self._has_download_numbers
        numbered = self._having("download number" if own else "number", plain_number(author.number))
        return self._having("login", author.login.casefold()) or numbered or self._by_user(author.login)

    def from_system(self, author: Author, numbers_agree: bool | None) -> Match:
        named, by_details = self._having("name", folded(author.name)), self.by_details(author)
        if students := self._having("login", author.login.casefold()):
            return self._one_of(students & named or students)
        if numbers_agree and author.number:
            if by_details:
                return self._one_of(by_details & named or by_details)
            return self._one_of(named, sure=not any(student.ids for student in named))
        if numbers_agree is False and not author.login:
            by_details = set()
        if named & by_details:
            return self._one_of(named & by_details)
        if by_details:
            # Without its receipt, a file from Blackboard has a user name and nothing else.
            sure = author.name == author.login or bool(_LONG_NUMBER.fullmatch(author.number or author.login))
            return self._one_of(named | by_details, sure=sure)
        return self._one_of(named) if named else self._in_words(author.name)

    def from_file_name(self, name: str, shared_starts: Iterable[str]) -> Match:
        """GitHub Classroom starts every folder with the assignment's name, and ends it with a user name."""
        for rest in (name, *(name.removeprefix(start) for start in shared_starts)):
            numbered = self._having("number", plain_number(rest)) if _LONG_NUMBER.fullmatch(rest) else set()
            logins = self._having("login", rest.casefold()) | self._having("user", rest.casefold())
            if students := self._having("name", folded(rest)) | logins | numbered:
                return self._one_of(students)
        return self._in_words(name)

    def _in_words(self, name: str) -> Match:
        """A full name or a long number among other words. The longest name counts: Ann Lee Park before Ann Lee."""
        parts = words(name)[:_MOST_WORDS]
        numbered = {
            one for part in parts if _LONG_NUMBER.fullmatch(part) for one in self._having("number", plain_number(part))
        }
        for length in range(len(parts), 0, -1):
            runs = [(at, self._having("full name", "".join(parts[at : at + length]))) for at in range(len(parts))]
            if runs := [(at, students) for at, students in runs if students and at + length <= len(parts)]:
                named = {student for _, students in runs for student in students}
                if numbered:
                    return self._one_of(named & numbered or named | numbered)
                rest = parts[: runs[0][0]] + parts[runs[0][0] + length :]
                return self._one_of(
                    named, sure=all(_NO_NAME.fullmatch(one) or self._by_user(one) == named for one in rest)
                )
        return self._one_of(numbered)

    def _by_user(self, login: str) -> _Students:
        """A user name is often the start of the address, or the student number."""
        return self._having("user", login.casefold().partition("@")[0]) or self._having("number", plain_number(login))

    def _having(self, kind: str, value: str) -> _Students:
        return self._students.get((kind, value), set())

    def _one_of(self, students: _Students, *, sure: bool = True) -> Match:
        in_order = sorted(students, key=self._order.__getitem__)
        return Match(in_order[0]) if sure and len(in_order) == 1 else Match(None, tuple(in_order))
