"""Finds the student on the roster who handed in each file."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from holecard.league.students.roster import RosterEntry, folded
from holecard.league.students.submissions import Submission

_MOST_WORDS = 12


def match(submissions: Sequence[Submission], roster: Sequence[RosterEntry]) -> list[list[RosterEntry]]:
    """For each submission, the students whom it could be from: one, none, or several who cannot be told apart.

    The name counts first, because Moodle's number in a file's name is not the student number of most rosters. The
    number decides between students of one name, and finds a student whose name is written differently.
    """
    by_name: defaultdict[str, list[RosterEntry]] = defaultdict(list)
    by_number: defaultdict[str, list[RosterEntry]] = defaultdict(list)
    for student in roster:
        for spelling in _spellings(student):
            by_name[spelling].append(student)
        for number in set(map(_plain_number, student.ids)):
            by_number[number].append(student)

    def numbered(submission: Submission) -> list[RosterEntry]:
        # In a name such as bot_2.py, a short number is a version.
        name, number, _ = submission.student
        words = [number] if number else [word for word in _words(name) if len(word) > 3]
        return list(dict.fromkeys(student for word in words for student in by_number.get(_plain_number(word), ())))

    named = [next((by_name[run] for run in _runs(one.student.name) if run in by_name), []) for one in submissions]
    found_by_name = {students[0] for students in named if len(students) == 1}
    matches = []
    for submission, students in zip(submissions, named, strict=True):
        if students:
            matches.append([student for student in students if student in numbered(submission)] or students)
        else:
            matches.append([student for student in numbered(submission) if student not in found_by_name])
    return matches


def _spellings(student: RosterEntry) -> set[str]:
    """The name with any of its words first, so "Ann Lee Smith" gives Canvas's "smithannlee"; and each login."""
    words = _words(student.name)
    spellings = {"".join(words[first:] + words[:first]) for first in range(len(words))}
    return (spellings | {folded(login.partition("@")[0]) for login in student.logins}) - {""}


def _runs(name: str) -> list[str]:
    """Each run of neighbouring words, joined. The longest come first, so "ann_lee" is Ann Lee before it is Ann."""
    words = _words(name)
    runs = ["".join(words[first:end]) for first in range(len(words)) for end in range(first + 1, len(words) + 1)]
    return sorted(runs, key=len, reverse=True)


def _words(name: str) -> list[str]:
    words = map(folded, re.split(r"[\s_,.()-]+", unicodedata.normalize("NFC", name)))
    return list(filter(None, words))[:_MOST_WORDS]


def _plain_number(number: str) -> str:
    # A spreadsheet drops the zeros at the front.
    return folded(number).lstrip("0")
