"""Tells whose each file is in a course system's download.

Canvas's names are those of its lib/content_zipper.rb and Attachment.make_unique_filename, and Moodle's of its
mod/assign/classes/downloader.php. The other three systems publish no source, so theirs follow real downloads.
"""

import re
from collections import Counter
from collections.abc import Sequence
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from holecard.agent_files.agent_files import Author
from holecard.agent_files.listing import is_python, readable
from holecard.agent_files.zips import is_zip
from holecard.decoding import open_text
from holecard.errors import HolecardError

_METADATA = "submission_metadata.yml"
INDEXES = ("index.html", _METADATA, "versions.csv")
"""What Brightspace, Gradescope and a class room put beside the students' files."""

_CANVAS_FILE = r"(?:(?P<order>\d{1,18})_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_FORMS = (
    ("moodle", r"(?P<name>[^_]+)(?:_(?P<number>\d+))?_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*))?"),
    ("blackboard", r"(?P<name>.+?_.+?)_[^\W\d_]+_(?P<order>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"),
    (
        "brightspace",
        r"(?P<number>\d+)-\d+ - (?P<name>.+?) ?- (?P<when>[^-]*?\d{4}.*?)(?: - (?P<file>.+)|(?P<page>\.zip))?",
    ),
    ("canvas", rf"(?P<late>LATE_)?(?P<name>anon)_(?P<number>[0-9A-Za-z]{{5}})_{_CANVAS_FILE}"),
    ("canvas", rf"(?P<name>[-\w\x80-\U0010ffff]+?)_(?P<late>LATE_|late_)?(?P<number>\d{{1,18}})_{_CANVAS_FILE}"),
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WHEN = re.compile(
    rf"(?:(\d\d?) )?({'|'.join(_MONTHS)})[a-z]*\.?(?: (\d\d?))?,? (\d{{4}}),? (\d\d?)\D?(\d\d)(?:\s?([ap])\.?m\.?)?"
)
# Canvas adds -1 to -7 to a name that it has seen before, and after that a UUID. A browser adds (1).
_COPY = re.compile(r"(?:-(\d{1,2})| ?\((\d{1,2})\)|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=(?:\.\w+)+$)")
# Every run of the autograder is in the metadata, and would take minutes to read.
_GRADING = re.compile(r"^  :(?:results|history):.*\n(?:(?:  [- ].*)?\n)*", re.MULTILINE)


class Label(NamedTuple):
    """What a download says of one file or folder."""

    authors: tuple[Author, ...]
    file: str
    """The name that the student gave it. It is empty for a folder, and for Blackboard's receipt."""
    order: int | None = 0
    """A later hand-in has a higher one. None if its date cannot be read."""


def read_download(items: Sequence[Path]) -> dict[Path, Label]:
    """Those of a folder's items that a course system named."""
    names = {item: readable(item.name) for item in items}
    # The end of a name is the student's own, and could look like another system's name for a classmate's file.
    fits = Counter(system for system, form in _FORMS for name in names.values() if re.fullmatch(form, name))
    usual = max(fits, key=fits.__getitem__, default="")
    labels = {item: label for item, name in names.items() if (label := read_label(name, usual))}
    # Among ordinary names, one such as bot_1_2_final.py only happens to look like Canvas's.
    if 2 * len(labels) < sum(item in labels or item.is_dir() or is_python(item) or is_zip(item) for item in items):
        labels = {item: label for item, label in labels.items() if label.authors[0].system != "canvas"}
    labels |= _blackboard({item: label for item, label in labels.items() if label.authors[0].system == "blackboard"})
    for metadata in (item for item in items if item.name == _METADATA):
        authors = _gradescope(metadata)
        labels |= {item: Label(authors[item.name], item.name) for item in items if authors.get(item.name)}
    return labels


def read_label(name: str, likeliest_system: str = "") -> Label | None:
    for system, form in sorted(_FORMS, key=lambda pair: pair[0] != likeliest_system):
        if found := re.fullmatch(form, name):
            parts = found.groupdict("")
            author = Author(parts["name"].strip(), parts.get("number", ""), bool(parts.get("late")), system=system)
            order = _minute(parts["when"]) if "when" in parts else int(parts.get("order", "").replace("-", "") or 0)
            return Label((author,), parts["file"] or parts.get("page", ""), order)
    return None


def original_name(file: str) -> tuple[str, int]:
    """The name that its author gave a file, and the number of the copy: `bot-2.py` gives `bot.py` and 2."""
    found = _COPY.search(file, 1)
    return (file[: found.start()] + file[found.end() :], int(found[1] or found[2] or 8)) if found else (file, 0)


def _minute(when: str) -> int | None:
    """Of Brightspace's "Mar 1, 2026 926 PM". strptime would follow this machine's language, and misread 126."""
    if not (found := _WHEN.fullmatch(when.lower())) or not (day := found[1] or found[3]):
        return None
    hour = int(found[5]) % 12 + 12 * (found[7] == "p") if found[7] else int(found[5])
    return int(f"{found[4]}{_MONTHS.index(found[2]):02}{day:0>2}{hour:02}{found[6]}")


def _blackboard(labels: dict[Path, Label]) -> dict[Path, Label]:
    """A name starts with the assignment's title and the user name, and either may have an underscore."""
    starts = {label.authors[0].name for label in labels.values()}
    title = commonprefix(list(starts)).rpartition("_")[0] + "_"  # noqa: RUF071 - these are not paths
    logins = {start: start.removeprefix(title) for start in starts}
    authors = {start: Author(login, login=login, system="blackboard") for start, login in logins.items()}
    for receipt, ((author,), file, _) in labels.items():
        if not file and (found := re.fullmatch(r"[^:]+: *(.+) \((.+)\)\s*", _first_line(receipt))):
            name, login = found.groups()
            if author.name.endswith(f"_{login}"):
                authors[author.name] = Author(name, login=login, system="blackboard")
    return {item: label._replace(authors=(authors[label.authors[0].name],)) for item, label in labels.items()}


def _first_line(path: Path) -> str:
    try:
        with open_text(path) as file:
            return file.readline(300)
    except (HolecardError, OSError):
        return ""


def _gradescope(metadata: Path) -> dict[str, tuple[Author, ...]]:
    """The submitters of each folder."""
    # Imported here, because the workshop's Python does not have it.
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        with open_text(metadata) as file:
            # The base loader leaves every value as text, so 007 keeps its zeros.
            folders = YAML(typ="base", pure=True).load(_GRADING.sub("", file.read()))
        return {
            folder: tuple(
                Author(one[":name"].strip(), one.get(":sid", ""), login=one.get(":email", ""), system="gradescope")
                for one in details[":submitters"]
            )
            for folder, details in folders.items()
        }
    except (HolecardError, YAMLError, LookupError, TypeError, AttributeError, RecursionError):
        raise HolecardError("bad_download", f"{_METADATA} is damaged. Export it from Gradescope again.") from None
