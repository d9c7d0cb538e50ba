"""Takes a student's file as their next version."""

import hashlib
import io
from pathlib import Path

from holecard.agent_files.source_scan import check_source_size
from holecard.agent_files.zips import check_zip
from holecard.errors import HolecardError, quoted
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom import records
from holecard.rooms.classroom.saved import Student
from holecard.rooms.table import RoomApi
from holecard.text import file_names

MOST_VERSIONS = 500
MOST_STORED_MEGABYTES = 250
MOST_WAITING = 10
_NAME_LENGTH = 100


def checked_hand_in(name: str, data: bytes) -> tuple[HandIn, str]:
    """The hand-in and its SHA-256, or a refusal. It reads a zip's list of files, so it belongs in a thread."""
    suffix = Path(name).suffix.lower()
    if suffix == ".ipynb":
        raise HolecardError("bad_file", "That is a notebook. Export it as a .py file, and hand that in.")
    if suffix not in (".py", ".zip"):
        given = f"not {quoted(name)}" if name else "and give its name, as in ?name=bot.py"
        raise HolecardError("bad_file", f"Hand in a .py or a .zip file, {given}.")
    if "/" in name or "\\" in name or len(name) > _NAME_LENGTH:
        raise HolecardError("bad_file", f"A file's name can have {_NAME_LENGTH} characters, and no folder.")
    if not data:
        raise HolecardError("bad_file", f"{quoted(name)} is empty. Save it, and hand it in again.")
    if suffix == ".zip":
        check_zip(io.BytesIO(data))
    else:
        check_source_size(len(data))
    return HandIn(file_names([Path(name).stem])[0] + suffix, data), hashlib.sha256(data).hexdigest()


def add_version(room: RoomApi, student: Student, hand_in: HandIn, sha256: str, key: str | None, *, checks: bool) -> int:
    """As part of the current change. `checks` says whether this server can check it."""
    if key and key == student.hand_in_key:
        return student.versions
    if checks and student.versions - student.checked >= MOST_WAITING:
        raise HolecardError("rate_limited", f"{MOST_WAITING} of your files are waiting for their check. Wait for them.")
    size, now = len(hand_in.data), room.runtime.now()
    if student.versions >= MOST_VERSIONS or student.stored_bytes + size > MOST_STORED_MEGABYTES * 1_000_000:
        message = f"A student can hand in {MOST_VERSIONS} versions, and {MOST_STORED_MEGABYTES} MB in all."
        raise HolecardError("too_many_versions", message)
    if student.versions == student.checked:
        student.waiting_since, student.lost_checks = now, 0
    student.versions += 1
    student.stored_bytes += size
    student.handed_in_at, student.hand_in_key = now, key
    version = records.Version(student.versions, now, hand_in.name, size, sha256, key=key)
    file = hand_in.stored(student.number, student.versions)
    room.add_history(file.kind, file.number, file.body)
    room.add_history(records.versions_of(student.number), student.versions, records.encode(version))
    room.log("handed_in", student=student.number, version=student.versions, bytes=size)
    return student.versions
