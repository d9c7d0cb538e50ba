"""An assignment's text and goals, in a class's history. Each change is a new edition, and the old ones stay.

In an edition, an own opponent is only a hash. Its files are a record apart, which only a grading reads.
"""

from hashlib import sha256

import msgspec
from msgspec.structs import replace

from holecard.agent_files.starter import starter_source
from holecard.grading.assignment import Assignment, OwnOpponent
from holecard.poker.variants import read_variant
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
            items.append(HistoryItem(records.opponent(digest), 1, records.encode(opponent)))
    return replace(assignment, own_opponents=opponents), items


def read_edition(history: records.ReadHistory, assignment: int, edition: int) -> Assignment:
    return records.require(history, records.editions_of(assignment), edition, Assignment)


def starter_of(history: records.ReadHistory, assignment: ClassAssignment) -> str:
    if not assignment.edition:
        return starter_source(read_variant(assignment.options.variant), "MyAgent", "")
    return read_edition(history, assignment.number, assignment.edition).starter


def with_opponents(history: records.ReadHistory, edition: Assignment) -> Assignment:
    opponents = {
        name: records.require(history, records.opponent(one.main), 1, OwnOpponent)
        for name, one in edition.own_opponents.items()
    }
    return replace(edition, own_opponents=opponents)


def graded_alike(one: Assignment, other: Assignment) -> bool:
    return replace(one, title=other.title, text=other.text, starter=other.starter) == other
