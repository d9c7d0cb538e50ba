"""Imports an author's file, with its helper modules, and makes the agent in it."""

from __future__ import annotations

import io
import marshal
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from holecard.poker.agent import PokerAgent
from holecard.poker.faults import Fault
from holecard.poker.mixed import MixedAgent
from holecard.sandbox import limits


class _Loader(SourceFileLoader):
    """Reads a file in the encoding that was found for it, and leaves no __pycache__ in anybody's folder."""

    def __init__(self, name: str, path: str, modules: OwnModules) -> None:
        super().__init__(name, path)
        self._modules, self._encoding = modules, modules.encodings.get(Path(path), "utf-8")

    def get_source(self, fullname: str) -> str:
        with io.FileIO(self.path) as file:
            text = file.readall().decode(self._encoding, "replace")
        return text.lstrip("\ufeff").rstrip("\x1a")

    def get_code(self, fullname: str, compiled: bytes = b"") -> CodeType:
        source = self.get_source(fullname)
        self._modules.use_global_random |= "random" in source.replace("self.random", "")
        code: CodeType | None = marshal.loads(compiled) if compiled else None
        # In a new sandbox, the file lies elsewhere.
        if code and code.co_filename == self.path:
            return code
        return compile(source, self.path, "exec", dont_inherit=True)


class OwnModules:
    """An import finder for one author's modules.

    Putting the folder on `sys.path` would let an agent in random.py or json.py import itself by mistake.
    """

    def __init__(self, home: Path, main: str, files: Iterable[str], encodings: Iterable[Sequence[str]] = ()) -> None:
        self.encodings = {home / file: encoding for file, encoding in encodings}
        self.main, self.folder, stem = str(home / main), str((home / main).parent), Path(main).stem
        free = stem.isidentifier() and stem not in {*sys.stdlib_module_names, *sys.modules, "numpy"}
        self.main_name = stem if free else "holecard_agent"
        self.use_global_random = False
        """Whether a module loaded so far speaks of `random`. Seeding it costs more than a simple decision does."""
        self._loader: Any = partial(_Loader, modules=self)
        self._folders: dict[str, Path] = {}
        # Of two modules with one name, the one nearer to the main file counts.
        for folder in (home / "src", *(home / parent for parent in reversed(Path(main).parents))):
            for path in (home / file for file in files if file != main and file.endswith(".py")):
                if folder in path.parents:
                    self._folders[path.relative_to(folder).parts[0].removesuffix(".py")] = folder
        self._folders.pop("holecard", None)
        self.names = {*self._folders, self.main_name}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package = name.partition(".")[0]
        for folder in path or ([str(self._folders[name])] if name in self._folders else []):
            if package in self.names and (spec := FileFinder(folder, (self._loader, [".py"])).find_spec(name)):
                # As in Python itself, a plain folder does not hide a module of the standard library.
                return spec if spec.loader or name not in sys.stdlib_module_names else None
        return None

    def take_out(self) -> dict[str, ModuleType]:
        """Remove from `sys.modules` everything that has one of these modules' names."""
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] in self.names}

    def empty_main(self) -> ModuleType:
        """The main file's module. Nothing of the file is read yet."""
        loader = _Loader(self.main_name, self.main, self)
        # As a package, so that `from .helper import …` works too.
        spec = spec_from_file_location(loader.name, self.main, loader=loader, submodule_search_locations=[self.folder])
        assert spec
        return module_from_spec(spec)


def code_of(module: ModuleType, compiled: bytes = b"") -> CodeType:
    """That of an `empty_main`. `compiled` is the `packed_code` of an earlier process."""
    assert isinstance(module.__loader__, _Loader)
    return module.__loader__.get_code(module.__name__, compiled)


def packed_code(code: CodeType) -> bytes:
    """For `code_of`. Nothing if it is long, or holds a set: `marshal` may reorder that, and so change a seeded game."""
    packed = b"" if _has_set(code) else marshal.dumps(code)
    return packed if len(packed) < limits.ANSWER_BYTES // 2 else b""


def _has_set(code: CodeType) -> bool:
    return any(isinstance(one, frozenset) or (isinstance(one, CodeType) and _has_set(one)) for one in code.co_consts)


def make_agent(module: ModuleType, code: CodeType | None = None) -> PokerAgent:
    """Run the file of an `empty_main`."""
    # A model that this file pickled while it ran as a script looks for its classes in __main__.
    sys.modules[module.__name__] = sys.modules["__main__"] = module
    exec(code or code_of(module), vars(module))
    return _agent_class(module)()


def _agent_class(module: ModuleType) -> type[PokerAgent]:
    classes = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, PokerAgent)]
    own = list(dict.fromkeys(kind for kind in classes if kind.__module__ == module.__name__))
    last = [kind for kind in own if not any(other is not kind and issubclass(other, kind) for other in own)]
    able = [kind for kind in last if kind.decide is not PokerAgent.decide]
    if not last:
        raise Fault("It defines no subclass of PokerAgent at its top level.")
    if not able:
        raise Fault(f"{last[0].__name__} has no decide(self, view).")
    if issubclass(able[0], MixedAgent) and (able[0].decide, able[0].chances) == (MixedAgent.decide, MixedAgent.chances):
        raise Fault(f"{able[0].__name__} has no chances(self, view).")
    if len(able) > 1:
        names = ", ".join(kind.__name__ for kind in able[:5])
        raise Fault(f"It defines {len(able)} agents ({names}). A file holds one: move the others out.")
    return able[0]
