"""Finds the agents in a class folder. None of their code is run."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from holecard.arena.files.agent_files import KEEP_TOGETHER, AgentFiles
from holecard.arena.files.author_files import Sources, from_file, from_folder, is_python, neighbours, readable
from holecard.errors import HolecardError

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

    def to_dict(self) -> dict[str, str]:
        return {"file": self.file, "reason": self.reason}


@dataclass
class Discovery:
    entries: list[AgentFiles] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)


def find_agents(path: Path) -> Discovery:
    """Every agent in a class folder, or the one in a file, and why each other thing there is not one."""
    if not path.exists():
        raise HolecardError("no_such_path", f"There is no file or folder {path}.")
    in_class = path.is_dir()
    items = [item for item in neighbours(path) if not _is_report(item)] if in_class else [path]
    sources = Sources()
    # In a class, a file may import a module that lies beside it, but never a classmate's agent.
    shared = [item for item in items if in_class and _is_module(item) and not sources.plays(item)]
    found: dict[Path, AgentFiles | Rejected] = {}
    for item in items:
        try:
            found[item] = _find(item, sources, shared if in_class else None)
        except HolecardError as error:
            found[item] = Rejected(readable(item.name), error.message, error.code == "stray_file")
        except OSError as error:
            found[item] = Rejected(readable(item.name), f"It cannot be read: {error.strerror}.")
    used = {helper for item in items if item.is_file() and is_python(item) for helper in sources.imported(item, shared)}
    kept = [result for item, result in found.items() if item not in used or _extends_built_in(item, result, sources)]
    entries = [result for result in kept if isinstance(result, AgentFiles)]
    if in_class and len(entries) == 1 and entries[0].root == path.resolve():
        # One author's own folder, then: there is nobody to keep its data from.
        entries = [agent_files_for(path / entries[0].main)]
    own = {readable(file.split("/")[0]) for entry in entries if entry.root == path.resolve() for file in entry.files}
    return Discovery(numbered(entries), [one for one in kept if isinstance(one, Rejected) and one.file not in own])


def agent_files_for(path: Path) -> AgentFiles:
    """The one agent in a file, or in one author's folder."""
    if not path.exists():
        raise HolecardError("bad_agent", f"There is no file {path}.")
    try:
        return _find(path, Sources(), None)
    except HolecardError as error:
        raise HolecardError("bad_agent", f"{path}: {error.message}") from None


def numbered(entries: list[AgentFiles], taken: frozenset[str] = frozenset()) -> list[AgentFiles]:
    """The same entries, with a number after each name that an earlier one has."""
    originals = {entry.name.casefold() for entry in entries}
    given = {name.casefold() for name in taken}
    result = []
    for entry in entries:
        name, number = entry.name, 1
        while name.casefold() in given or (number > 1 and name.casefold() in originals):
            number += 1
            name = f"{entry.name} {number}"
        given.add(name.casefold())
        result.append(replace(entry, name=name))
    return result


def _find(item: Path, sources: Sources, shared: list[Path] | None) -> AgentFiles:
    if item.is_dir():
        return from_folder(item, sources)
    if not item.is_file():
        raise HolecardError("bad_agent", "It is not an ordinary file, or is a link that leads nowhere.")
    if not is_python(item):
        if advice := _ADVICE.get(item.suffix.lower()):
            raise HolecardError("bad_agent", advice)
        if ".py" in item.name.lower() or _mentions_agent(item):
            raise HolecardError("bad_agent", "Its name must end in .py.")
        raise HolecardError("stray_file", "It is not a Python file.")
    if shared is None:
        beside = neighbours(item.parent)
        return from_file(item, sources, filter(_is_module, beside), beside)
    if not sources.has_agent(item, shared):
        others = [other for other in neighbours(item.parent) if _is_module(other) and other not in shared]
        if sources.has_agent(item, others):
            raise HolecardError("bad_agent", f"It extends an agent in another file. {KEEP_TOGETHER}")
    prefixes = (f"{item.stem}.", f"{item.stem}_", f"{item.stem}-")
    return from_file(item, sources, shared, (one for one in neighbours(item.parent) if one.name.startswith(prefixes)))


def _is_module(item: Path) -> bool:
    is_code = item.is_dir() or (is_python(item) and item.is_file())
    return is_code and item.stem.isidentifier() and item.stem != "holecard"


def _is_report(item: Path) -> bool:
    """Whether this is what an earlier run wrote with --out."""
    try:
        return (item / "report.json").is_file() and (item / "standings.csv").is_file()
    except OSError:
        return False


def _mentions_agent(item: Path) -> bool:
    if item.suffix.lower() not in ("", ".txt") or item.stem.lower() == "readme":
        return False
    with item.open("rb") as file:
        return b"(PokerAgent):" in file.read(100_000)


def _extends_built_in(item: Path, result: AgentFiles | Rejected, sources: Sources) -> bool:
    """Such a class can play with no `decide` of its own, so being imported does not take it out of the class."""
    return isinstance(result, AgentFiles) and item.is_file() and not sources[item].agents({"PokerAgent"})
