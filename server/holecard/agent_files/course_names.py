"""Reads the names that Canvas and Moodle give to students' files in a download.

The forms are those of Canvas's lib/content_zipper.rb and Attachment.make_unique_filename, and of Moodle's
mod/assign/classes/downloader.php.
"""

import re
from typing import NamedTuple

from holecard.agent_files.agent_files import Student

_CANVAS_FILE = r"(?:(?P<upload>\d{1,18})_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_CANVAS_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<number>[0-9A-Za-z]{{5}})_{_CANVAS_FILE}")
_CANVAS = re.compile(rf"(?P<name>[\w-]+?)_(?P<late>LATE_|late_)?(?P<number>\d{{1,18}})_{_CANVAS_FILE}")
_MOODLE = re.compile(r"(?P<name>[^_]+)(?:_(?P<number>\d+))?_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*))?")
# Canvas adds -1 to -7 to a name that it has seen before, and after that a UUID. A browser adds (1).
_COPY = re.compile(r"(?:-(\d{1,2})| ?\((\d{1,2})\)|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=(?:\.\w+)+$)")


class CourseName(NamedTuple):
    student: Student
    file: str
    """The name of the upload, without the student. It is empty for a folder of Moodle's."""
    upload: int
    """Canvas numbers uploads as they arrive. Moodle does not, so there it is 0."""


def read_course_name(name: str) -> CourseName | None:
    found = _MOODLE.fullmatch(name) or _CANVAS_ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name)
    if not found:
        return None
    parts = found.groupdict("")
    student = Student(parts["name"].strip(), parts["number"], bool(parts.get("late")))
    return CourseName(student, parts["file"] or parts.get("page", ""), int(parts.get("upload") or 0))


def original_name(file: str) -> tuple[str, int]:
    """The name that its author gave a file, and the number of the copy: `bot-2.py` gives `bot.py` and 2."""
    found = _COPY.search(file, 1)
    return (file[: found.start()] + file[found.end() :], int(found[1] or found[2] or 8)) if found else (file, 0)
