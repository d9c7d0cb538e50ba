"""Finds the agents in a class folder. None of their code is run."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from holecard.agent_files.agent_files import KEEP_TOGETHER, AgentFiles, Author, files_in
from holecard.agent_files.author_files import Sources, from_file, from_folder
from holecard.agent_files.downloads import INDEXES, read_download
from holecard.agent_files.hand_ins import HandInPart, assemble, holds_only_a_zip, without_wrapper
from holecard.agent_files.listing import is_package, is_python, neighbours, readable, sha256_of
from holecard.agent_files.source_scan import BASE_CLASSES
from holecard.agent_files.zips import is_zip, unpack
from holecard.errors import HolecardError
from holecard.poker.tournament.seating import numbered
from holecard.text import listed

_DOWNLOAD_MEGABYTES = 2_000
_DOWNLOAD_FILES = 50_000
_REPORTS = (("report.json", "standings.csv"), ("grades.json", "grades.csv"))

_ARCHIVE = "It is an archive. Unpack it into a folder of its own."
_ADVICE = {
    **dict.fromkeys((".zip", ".tar", ".gz", ".tgz", ".7z", ".rar"), _ARCHIVE),
    ".ipynb": "It is a notebook. Export it as a .py file.",
    ".pyc": "It is compiled. Hand in the .py file.",
}


@dataclass(frozen=True)
class Rejected:
    file: str
    reason: str
    stray: bool = False
    """It does not look like an attempt at an agent: a README, say."""
    authors: tuple[Author, ...] = ()
    sha256: str = ""

    def to_dict(self) -> dict[str, str]:
        return {"file": self.file, "reason": self.reason}


@dataclass
class Discovery:
    entries: list[AgentFiles] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)


@contextmanager
def discover(path: Path) -> Iterator[Discovery]:
    """`find_agents`, for zips and course downloads too. What had to be unpacked lasts as long as the `with`."""
    with tempfile.TemporaryDirectory(prefix="holecard-", ignore_cleanup_errors=True) as scratch:
        discovery = find_agents(path, Path(scratch).resolve())
        # An empty one goes at once, so that a command that is killed does not leave it behind.
        with suppress(OSError):
            Path(scratch).rmdir()
        yield discovery


def find_agents(path: Path, scratch: Path | None = None) -> Discovery:
    """Every agent in a class folder, or the one in a file, and why each other thing there is not one.

    With an empty `scratch` folder to work in, zips are unpacked, and a student's files in a download come together.
    """
    if not path.exists():
        raise HolecardError("no_such_path", f"There is no file or folder {path}.")
    if scratch and is_zip(path):
        try:
            unpack(path, scratch / path.stem, _DOWNLOAD_MEGABYTES, _DOWNLOAD_FILES)
        except HolecardError as error:
            raise HolecardError(error.code, f"{path}: {error.message}") from None
        path = without_wrapper(scratch / path.stem)
    in_class = path.is_dir() and not is_package(path)
    items = [item for item in neighbours(path) if not _is_report(item)] if in_class else [path]
    hand_ins = _hand_ins(items) if scratch and in_class else []
    taken = {part.item for _, parts in hand_ins for part in parts}
    loose = [item for item in items if item not in taken and not (in_class and item.name in INDEXES)]
    sources = Sources()
    # In a class, a file may import a module that lies beside it, but never a classmate's agent.
    shared = [item for item in loose if in_class and _is_module(item) and not sources.is_attempt(item)]
    found: dict[Path, AgentFiles | Rejected] = {}
    for item in loose:
        try:
            found[item] = _find(item, sources, shared if in_class else None, items)
        except (HolecardError, OSError) as error:
            found[item] = _rejected(item, error, _hash([item]))
    for number, (authors, parts) in enumerate(hand_ins):
        assert scratch
        item, result = _from_hand_in(authors, parts, scratch / ".students" / str(number), shared)
        found[item] = result
    used = {helper for item in items if item.is_file() and is_python(item) for helper in sources.imported(item, shared)}
    in_order = [(item, found[item]) for item in items if item in found]
    kept = [result for item, result in in_order if item not in used or _extends_built_in(item, result, sources)]
    entries = [result for result in kept if isinstance(result, AgentFiles)]
    is_lone_file = len(entries) == 1 and entries[0].root == path.resolve() and "/" not in entries[0].main
    if in_class and is_lone_file and not any(result.authors for result in kept):
        # One author's own folder, then: there is nobody to keep its data from.
        entries = [agent_files_for(path / entries[0].main)]
    own = {readable(file.split("/")[0]) for entry in entries if entry.root == path.resolve() for file in entry.files}
    return Discovery(
        with_unique_names(entries), [one for one in kept if isinstance(one, Rejected) and one.file not in own]
    )


def agent_files_for(path: Path) -> AgentFiles:
    """The one agent in a file, or in one author's folder."""
    if not path.exists():
        raise HolecardError("bad_agent", f"There is no file {path}.")
    try:
        return _find(path, Sources(), None, [])
    except HolecardError as error:
        raise HolecardError("bad_agent", f"{path}: {error.message}") from None


def with_unique_names(entries: list[AgentFiles], taken: frozenset[str] = frozenset()) -> list[AgentFiles]:
    """The same entries under names that differ, in any letter case, from each other and from those `taken`."""
    names = numbered([*taken, *(entry.name for entry in entries)], str.casefold)[len(taken) :]
    return [replace(entry, name=name) for entry, name in zip(entries, names, strict=True)]


def _hand_ins(items: list[Path]) -> list[tuple[tuple[Author, ...], list[HandInPart]]]:
    """Each student's files in a course download, and each other zip by itself."""
    labels = read_download(items)
    by_authors: dict[object, tuple[tuple[Author, ...], list[HandInPart]]] = {}
    for item, (authors, file, order) in sorted(labels.items(), key=lambda pair: pair[1].order or 0):
        key = tuple((author.name.casefold(), author.number, author.login) for author in authors)
        by_authors[key] = authors, [*by_authors.get(key, ((), []))[1], HandInPart(item, file, order)]
    zips = [item for item in items if item not in labels and (is_zip(item) or holds_only_a_zip(item))]
    return [*by_authors.values(), *(((), [HandInPart(item, item.name)]) for item in zips)]


def _from_hand_in(
    authors: tuple[Author, ...], parts: list[HandInPart], folder: Path, shared: list[Path]
) -> tuple[Path, AgentFiles | Rejected]:
    sha256 = _hash([part.item for part in parts])
    try:
        entry, (item, *_) = assemble(parts, folder, shared)
    except (HolecardError, PermissionError) as error:
        item = max(reversed(parts), key=lambda part: is_python(part.item) or is_zip(part.item)).item
        return item, replace(_rejected(item, error, sha256), authors=authors)
    name, file = readable(item.name if item.is_dir() else item.stem), readable(item.name)
    if authors and authors[0].system not in ("canvas", "moodle"):
        # These systems' names for a file hold a long date, or no student at all.
        name = listed([author.name for author in authors]) or name
    shown = file if is_python(item) else f"{file}/{entry.main}"
    return item, replace(entry, name=name, file=shown, authors=authors, sha256=sha256)


def _rejected(item: Path, error: HolecardError | OSError, sha256: str) -> Rejected:
    if isinstance(error, OSError):
        return Rejected(readable(item.name), f"It cannot be read: {error.strerror}.")
    return Rejected(readable(item.name), error.message, error.code == "stray_file", sha256=sha256)


def _hash(items: list[Path]) -> str:
    with suppress(OSError):
        files = [file for item in items for file in (files_in(item) if item.is_dir() else [item]) if file.is_file()]
        return sha256_of(*files, root=items[0] if len(items) == 1 else items[0].parent)
    return ""


def _find(item: Path, sources: Sources, shared: list[Path] | None, class_items: list[Path]) -> AgentFiles:
    if item.is_dir():
        return from_folder(item, sources)
    if not item.is_file():
        raise HolecardError("bad_agent", "It is not an ordinary file, or is a link that leads nowhere.")
    if not is_python(item):
        if advice := _ADVICE.get(item.suffix.lower()):
            raise HolecardError("bad_agent", advice)
        if _is_misnamed_agent(item):
            raise HolecardError("bad_agent", "Its name must end in .py.")
        raise HolecardError("stray_file", "It is not a Python file.")
    if shared is None:
        beside = neighbours(item.parent)
        return from_file(item, sources, filter(_is_module, beside), beside)
    if not sources.has_agent(item, shared):
        others = [other for other in class_items if _is_module(other) and other not in shared]
        if sources.has_agent(item, others):
            raise HolecardError("bad_agent", f"It extends an agent in another file. {KEEP_TOGETHER}")
    return from_file(item, sources, shared, _own_data(item, class_items))


def _own_data(item: Path, class_items: list[Path]) -> Iterator[Path]:
    """The files beside a student's file whose names start with its name, unless they are a classmate's."""
    beside = [other for other in class_items if other.name.startswith(item.stem)]
    owners = [other.stem for other in beside if is_python(other)]
    for other in beside:
        owner = max(
            (stem for stem in owners if other.name.startswith((f"{stem}.", f"{stem}_", f"{stem}-"))),
            key=len,
            default="",
        )
        if owner == item.stem and other.suffix.lower() not in (".ipynb", ".pyc") and not _is_misnamed_agent(other):
            yield other


def _is_module(item: Path) -> bool:
    is_code = item.is_dir() or (is_python(item) and item.is_file())
    return is_code and item.stem.isidentifier() and item.stem != "holecard"


def _is_report(item: Path) -> bool:
    """Whether this is what an earlier run wrote with --out."""
    try:
        return any(all((item / name).is_file() for name in names) for names in _REPORTS)
    except OSError:
        return False


def _is_misnamed_agent(item: Path) -> bool:
    if ".py" in item.name.lower():
        return True
    if not item.is_file() or item.suffix.lower() not in ("", ".txt") or item.stem.lower() == "readme":
        return False
    with item.open("rb") as file:
        return b"(PokerAgent):" in file.read(100_000)


def _extends_built_in(item: Path, result: AgentFiles | Rejected, sources: Sources) -> bool:
    """Such a class can play with no `decide` of its own, so being imported does not take it out of the class."""
    return isinstance(result, AgentFiles) and item.is_file() and not sources[item].agents(BASE_CLASSES)
