"""An assignment's text and goals, in a class's history. Each change is a new edition, and the old ones stay.

In an edition, an own opponent is only a hash. Its files are a record apart, which only a grading reads.
"""

from hashlib import sha256

import msgspec
from msgspec.structs import replace

from holecard.agent_files.starter import starter_source
from holecard.grading.assignment import Assignment, OwnOpponent
from holecard.rooms.classroom import records
from holecard.rooms.classroom.saved import ClassAssignment
from holecard.rooms.store import HistoryItem


def split(assignment: Assignment) -> tuple[Assignment, list[HistoryItem]]:
    """The edition, and the records of those opponents that are not stored yet. It belongs in a thread."""
    opponents, items = dict(assignment.own_opponents), []
    for name, opponent in assignment.own_opponents.items():
        if opponent.files:
            digest = sha256(msgspec.json.encode(opponent)).hexdigest()
            opponents[name] = OwnOpponent(digest, {})
            items.append(records.opponent(digest).item(1, opponent))
    return replace(assignment, own_opponents=opponents), items


def latest(room: records.AnyRoom, assignment: ClassAssignment) -> Assignment | None:
    return assignment.records.editions.require(room, assignment.edition) if assignment.edition else None


def starter_of(room: records.AnyRoom, assignment: ClassAssignment) -> str:
    edition = latest(room, assignment)
    return edition.starter if edition else starter_source(assignment.options.played, "MyAgent", "")


def with_opponents(room: records.AnyRoom, edition: Assignment) -> Assignment:
    opponents = {name: records.opponent(one.main).require(room, 1) for name, one in edition.own_opponents.items()}
    return replace(edition, own_opponents=opponents)


def graded_alike(one: Assignment, other: Assignment) -> bool:
    return replace(one, title=other.title, text=other.text, starter=other.starter) == other
