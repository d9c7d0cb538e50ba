"""Tells which of an author's files is the agent, and which others belong with it."""

import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from pathlib import Path

from holecard.agent_files.agent_files import MOST_FILES, MOST_MEGABYTES, AgentFiles, files_in
from holecard.agent_files.listing import is_package, is_python, readable, sha256_of
from holecard.agent_files.source_scan import BASE_CLASSES, LARGEST_SOURCE, Outline, outline
from holecard.agent_files.zips import is_zip
from holecard.errors import HolecardError
from holecard.poker.agents import BY_NAME

_MOST_SOURCE_MEGABYTES = 3


class Sources(dict[Path, Outline]):
    """Python files, each read at most once."""

    def __missing__(self, path: Path) -> Outline:
        return self.setdefault(path, outline(path))

    def imported(self, main: Path, among: Iterable[Path]) -> set[Path]:
        """The files and folders of `among` that `main` imports, itself or through one of them."""
        left = set(among) - {main}
        found: set[Path] = set()
        waiting = [main]
        while waiting:
            names = self[importer := waiting.pop()].imports
            for path in [path for path in left if names & _module_names(path) and not self.shadows(path, importer)]:
                left.remove(path)
                found.add(path)
                waiting.extend(_python_in(path))
        return found

    def has_agent(self, main: Path, among: Iterable[Path] = ()) -> bool:
        if not any(self[main].bases.values()):
            return False
        helpers = [self[file] for path in self.imported(main, among) for file in _python_in(path)]
        known = set(BASE_CLASSES)
        if any(source.imports_built_ins for source in (self[main], *helpers)):
            known.update(BY_NAME)
        while more := {name for helper in helpers for name in helper.agents(known)} - known:
            known |= more
        return bool(self[main].agents(known))

    def is_attempt(self, path: Path) -> bool:
        """Whether this is, or may be, somebody's attempt at an agent, and not a plain helper to share."""
        python = [file for file in _python_in(path) if file.stat().st_size]
        return _is_too_much_source(python) or any(self[file].problem or self[file].is_attempt for file in python)

    def shadows(self, module: Path, main: Path) -> bool:
        """Whether `main` means Python's module of this name, or an installed one, and not this file."""
        libraries = [folder for folder in sys.path if folder.endswith("-packages")]
        if module.stem not in sys.stdlib_module_names and not PathFinder.find_spec(module.stem, libraries):
            return False
        defined = {name for file in _python_in(module) for name in self[file].defines}
        return self.is_attempt(module) or not defined & self[main].uses.get(module.stem, set())


def from_file(path: Path, sources: Sources, helpers: Iterable[Path], data: Iterable[Path] = ()) -> AgentFiles:
    """The agent in one file, with those of the `helpers` that it imports and those of the `data` that it names."""
    helpers = list(helpers)
    if not sources.has_agent(path, helpers):
        raise _refusal(_why_no_agent(sources[path]))
    own = {path, *sources.imported(path, helpers)}
    texts = {text for item in own for file in _python_in(item) for text in sources[file].texts}
    named = {text.replace("\\", "/").removeprefix("./").split("/")[0] for text in texts}
    own.update(item for item in data if item.name in named and not _python_in(item))
    files = [file for item in sorted(own) for file in (files_in(item) if item.is_dir() else [item])]
    return _entry(path.stem, path.name, path.parent, path, files, sources, sha256_of(path))


def from_folder(folder: Path, sources: Sources) -> AgentFiles:
    """The agent in one author's folder, with everything else there."""
    files = list(files_in(folder))
    check_size(files)
    python = [file for file in files if is_python(file)]
    agents = [file for file in python if sources.has_agent(file, python)]
    agents = [file for file in agents if not file.stem.startswith("test_")] or agents
    bases = {base for file in agents for base in sources.imported(file, agents) if _extends(sources, file, base)}
    agents = [file for file in agents if file not in bases] or agents
    if len(agents) > 1:
        chosen = [file for file in agents if file.stem.casefold() in ("agent", folder.name.casefold())]
        if len(chosen) != 1:
            listed = ", ".join(file.relative_to(folder).as_posix() for file in agents[:5])
            raise _refusal(f"It holds {len(agents)} agents ({listed}). Keep one, or name the one to play agent.py.")
        agents = chosen
    broken = [file for file in python if sources[file].problem and file.stat().st_size]
    # An old draft must not play in the place of an agent.py that does not parse.
    if not agents or any(file.stem.casefold() == "agent" for file in broken):
        if not python and (zips := [readable(file.name) for file in files if is_zip(file)]):
            raise _refusal(f"It holds no Python file, but another zip, {zips[0]}. Hand in the files that are in that.")
        if not python:
            notebook = any(file.suffix.lower() == ".ipynb" for file in files)
            raise _refusal("It holds no Python file." + notebook * " Export the notebook as a .py file.")
        likeliest = min(broken or python, key=lambda file: (file.stem != "agent", not sources[file].deciders))
        raise _refusal(f"{likeliest.relative_to(folder).as_posix()}: {_why_no_agent(sources[likeliest])}")
    name = folder.resolve().name if folder.name in ("", "..") else folder.name
    return _entry(
        name,
        f"{name}/{agents[0].relative_to(folder).as_posix()}",
        folder.parent if is_package(folder) else folder,
        agents[0],
        files,
        sources,
        sha256_of(*files, root=folder),
    )


def _module_names(path: Path) -> set[str]:
    """The names by which this is imported. A project keeps its packages in src."""
    return {"src", *(item.stem for item in path.iterdir())} if path.name == "src" and path.is_dir() else {path.stem}


def _python_in(path: Path) -> list[Path]:
    return [file for file in (files_in(path) if path.is_dir() else [path]) if is_python(file) and file.is_file()]


def _extends(sources: Sources, file: Path, base: Path) -> bool:
    return bool(sources[file].agents(set(sources[base].bases)))


def _why_no_agent(source: Outline) -> str:
    if source.problem:
        return source.problem
    if source.deciders:
        name = source.deciders[0]
        return f"{name} is not a subclass of PokerAgent. Write: class {name}(PokerAgent)"
    return "It holds no subclass of PokerAgent."


def check_size(files: list[Path]) -> None:
    if len(files) > MOST_FILES or sum(file.stat().st_size for file in files) > MOST_MEGABYTES * 1_000_000:
        raise _refusal(f"An agent may bring at most {MOST_FILES:,} files and {MOST_MEGABYTES} MB.")
    if _is_too_much_source(files):
        raise _refusal(f"An agent may bring at most {_MOST_SOURCE_MEGABYTES} MB of Python. Keep data in other files.")


def _is_too_much_source(files: list[Path]) -> bool:
    sizes = (file.stat().st_size for file in files if is_python(file))
    # A larger file is not parsed, so it costs nothing here.
    return sum(size for size in sizes if size <= LARGEST_SOURCE) > _MOST_SOURCE_MEGABYTES * 1_000_000


def _entry(
    name: str, shown: str, root: Path, main: Path, files: list[Path], sources: Sources, sha256: str
) -> AgentFiles:
    check_size(files)
    encodings = {file.relative_to(root).as_posix(): sources[file].encoding for file in files if is_python(file)}
    return AgentFiles(
        encodings=tuple((file, encoding) for file, encoding in encodings.items() if encoding not in ("ascii", "utf-8")),
        name=readable(name).strip() or "agent",
        file=readable(shown),
        root=root.resolve(),
        main=main.relative_to(root).as_posix(),
        files=tuple(file.relative_to(root).as_posix() for file in files),
        sha256=sha256,
        description=sources[main].description,
        uses_numpy=any("numpy" in sources[file].imports for file in files if is_python(file)),
        uses_equity=any(sources[file].calls_equity for file in files if is_python(file)),
        uses_other_equity=any(sources[file].calls_other_equity for file in files if is_python(file)),
    )


def _refusal(reason: str) -> HolecardError:
    return HolecardError("bad_agent", reason)
