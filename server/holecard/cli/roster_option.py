"""The flags that say how to read a roster, and what a command tells the teacher of it."""

from pathlib import Path
from typing import Annotated

import typer

from holecard.errors import HolecardError
from holecard.league.students.roster import Roster, parse_roster
from holecard.league.students.sheet import MOST_BYTES
from holecard.text import counted, print_note

RosterFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The class list, as CSV or .xlsx: everyone gets a row.")
]
RosterColumns = Annotated[
    str | None,
    typer.Option(metavar="LIST", help="What each column of the roster holds: name, first, last, id, login or skip."),
]
RosterEncoding = Annotated[str | None, typer.Option(metavar="NAME", help="The roster's encoding, such as cp1250.")]

_FLAGS = "The flags are --roster-columns, as in last,first,skip,id, and --roster-encoding."


def read_roster(path: Path | None, columns: str | None, encoding: str | None) -> Roster:
    """What was passed over or guessed goes to standard error. Without a path, it is empty."""
    if path is None:
        if columns or encoding:
            raise HolecardError("bad_flags", "--roster-columns and --roster-encoding need --roster.")
        return Roster()
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    roles = [role.strip().lower().removeprefix("skip") for role in columns.split(",")] if columns else None
    try:
        roster = parse_roster(data, roles, encoding)
        if roster.problem:
            raise HolecardError("bad_roster", f"{roster.problem} {_FLAGS}")
    except HolecardError as error:
        raise HolecardError(error.code, f"{path}: {error.message}") from None
    lines = [f"Line {line} was passed over: {text}. {reason}" for line, text, reason in roster.passed_over]
    if roster.notes:
        lines += [*roster.notes, _FLAGS]
    if roster.has_headings and roles:
        lines.append(f"The headings are: {', '.join(column.heading for column in roster.columns)}.")
    for line in (f"{path} lists {counted(len(roster.students), 'student')}.", *(f"  {line}" for line in lines)):
        print_note(line)
    return roster
