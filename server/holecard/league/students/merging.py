"""How a roster that is sent again fits the students whom a class has already."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from holecard.league.students.headings import ID, role_of
from holecard.league.students.roster import RosterRow
from holecard.league.students.spelling import plain_number, words


class Change(NamedTuple):
    kind: Literal["same", "updated", "new", "unclear"]
    row: RosterRow
    """The student as they should now be stored."""
    known: tuple[int, ...] = ()
    """Which of the known students it is, or, if that is unclear, may be."""


def merge(known: Sequence[RosterRow], rows: Sequence[RosterRow]) -> list[Change]:
    """One change for each row. A number or an address counts before a name, and no student is given to two rows."""
    index: defaultdict[str, list[int]] = defaultdict(list)
    for at, student in enumerate(known):
        for key in {*_numbers(student), *_logins(student), _spoken(student.name), _written(student.name)}:
            index[key].append(at)

    def having(keys: set[str]) -> set[int]:
        return {at for key in keys for at in index.get(key, ())}

    def by_details(row: RosterRow) -> set[int]:
        # Two lists may each number their students from 1, so a number needs a word of the name beside it.
        alike = {at for at in having(_numbers(row)) if set(words(known[at].name)) & set(words(row.name))}
        found = alike | having(_logins(row))
        return {at for at in found if _spoken(known[at].name) == _spoken(row.name)} or found

    sure = list(map(by_details, rows))
    taken = set().union(*sure)
    named = [
        {at for at in having({_spoken(row.name)}) - taken if not _has_another_number(row, known[at])} for row in rows
    ]
    found = [by_detail or by_name for by_detail, by_name in zip(sure, named, strict=True)]
    claims = Counter(at for students in found for at in students)
    changes = []
    for row, students, by_detail in zip(rows, found, sure, strict=True):
        if not students:
            near = {at for at in having({_written(row.name)}) if not _has_another_number(row, known[at])}
            doubts = (near | having(_numbers(row))) - claims.keys()
            changes.append(Change("unclear" if doubts else "new", row, tuple(sorted(doubts))))
        elif len(students) > 1 or claims[at := min(students)] > 1 or (row.ids and known[at].ids and not by_detail):
            changes.append(Change("unclear", row, tuple(sorted(students))))
        else:
            updated = _updated(known[at], row)
            changes.append(Change("same" if updated == known[at] else "updated", updated, (at,)))
    return changes


def _updated(old: RosterRow, new: RosterRow) -> RosterRow:
    name = old.name if _spoken(old.name) == _spoken(new.name) else new.name
    ids = old.ids if _numbers(new) <= _numbers(old) else tuple(dict.fromkeys(new.ids + old.ids))
    logins = old.logins if _logins(new) <= _logins(old) else tuple(dict.fromkeys(new.logins + old.logins))
    return RosterRow(name, ids, logins, new.cells if new.ids or new.logins else old.cells)


def _has_another_number(row: RosterRow, other: RosterRow) -> bool:
    """Under the same heading. Numbers under different headings may be two systems' numbers for one student."""
    theirs = dict(other.cells)
    return any(
        text and theirs.get(heading) not in (None, "", text) for heading, text in row.cells if role_of(heading) == ID
    )


def _numbers(row: RosterRow) -> set[str]:
    return {f"number {plain_number(number)}" for number in row.ids}


def _logins(row: RosterRow) -> set[str]:
    return {f"login {login.casefold()}" for login in row.logins}


def _spoken(name: str) -> str:
    """ "Lee, Ann" is Ann Lee, but Li Wei is not Wei Li."""
    last, _, first = name.partition(",")
    return f"spoken {' '.join(words(first) + words(last)) or name}"


def _written(name: str) -> str:
    return f"written {' '.join(words(name)) or name}"
