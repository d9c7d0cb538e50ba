"""What a Python file imports and defines, read without running it."""

import ast
import re
import sys
from collections.abc import Set
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path

from holecard.agent_files.parsing import PARSE_ERRORS, parse
from holecard.agent_files.python_versions import note_on_syntax
from holecard.decoding import decode
from holecard.errors import HolecardError, quoted

LARGEST_SOURCE = 500_000
"""In bytes. A file is parsed outside the sandbox, and that can take 500 times its size in memory."""
BASE_CLASSES = frozenset({"PokerAgent", "MixedAgent"})
_MOVES = {"STAY", "FOLD", "raise_to"}


@dataclass
class Outline:
    problem: str | None = None
    encoding: str = "utf-8"
    description: str = ""
    imports: set[str] = field(default_factory=set)
    """Every part of every dotted name that is imported, but for the insides of Holecard and the standard library."""
    imports_built_ins: bool = False
    calls_equity: bool = False
    """As `view.equity()`, with no arguments."""
    calls_other_equity: bool = False
    bases: dict[str, set[str]] = field(default_factory=dict)
    """The names of each class's bases, with aliases undone."""
    deciders: list[str] = field(default_factory=list)
    """The classes that have a `decide`."""
    texts: set[str] = field(default_factory=set)
    """Its short strings, some of which may name data files."""
    defines: set[str] = field(default_factory=set)
    uses: dict[str, set[str]] = field(default_factory=dict)
    """For each module, the names that this file takes from it."""
    is_attempt: bool = False
    """It has something like `decide`, or an agent class that makes moves, whether or not it would load."""

    def agents(self, known: Set[str]) -> set[str]:
        """The classes here that descend from one of the `known` agent classes."""
        found: set[str] = set()
        while more := {name for name, bases in self.bases.items() if bases & (known | found)} - found:
            found |= more
        return found


def check_source_size(size: int) -> None:
    if size > LARGEST_SOURCE:
        most = f"A Python file can have at most {LARGEST_SOURCE // 1000} kB."
        raise HolecardError("bad_agent", f"{most} Keep data in a file of its own, such as JSON.")


def outline(path: Path) -> Outline:
    try:
        check_source_size(path.stat().st_size)
        text, encoding = decode(path.read_bytes())
        if not text.strip():
            return Outline("It is empty.")
        if "\0" in text or text.startswith("{\\rtf"):
            return Outline("It is not plain text. Save it from a code editor.")
        return replace(_outline_of(parse(text)), encoding=encoding)
    except HolecardError as error:
        return Outline(error.message)
    except OSError as error:
        return Outline(f"It cannot be read: {error.strerror}.")
    except SyntaxError as error:
        if re.match(r"\s*(!|%%?)[a-zA-Z]", error.text or ""):
            command = quoted((error.text or "").strip())
            return Outline(f"Line {error.lineno}, {command}, is a notebook's command, and not Python. Delete it.")
        return Outline(f"{type(error).__name__} on line {error.lineno}: {error.msg}{note_on_syntax(error)}")
    except PARSE_ERRORS:
        return Outline("Python cannot parse it: it is nested too deeply, or is not text.")


def _outline_of(tree: ast.Module) -> Outline:
    found = Outline(description=_first_line(tree))
    aliases: dict[str, str] = {}
    movers: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names) | ast.ImportFrom(names=names):
                for alias in names:
                    parts = f"{getattr(node, 'module', None) or ''}.{alias.name}".strip(".").split(".")
                    theirs = parts[0] == "holecard" or parts[0] in sys.stdlib_module_names
                    found.imports.update(parts[:1] if theirs else parts)
                    found.imports_built_ins |= parts[:3] == ["holecard", "poker", "agents"]
                    found.uses.setdefault(parts[0], set()).update(parts[1:])
                aliases.update({alias.asname: alias.name for alias in names if alias.asname})
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Name(id=other) | ast.Attribute(attr=other)):
                aliases[name] = other
            case ast.ClassDef(name=name, bases=bases, body=body):
                found.bases.setdefault(name, set()).update(_last_name(base) for base in bases)
                methods = [getattr(statement, "name", "").lower() for statement in body]
                found.is_attempt |= bool(get_close_matches("decide", methods, cutoff=0.8))
                deciding = ("decide", "chances") if "MixedAgent" in found.bases[name] else ("decide",)
                if any(getattr(statement, "name", None) in deciding for statement in body):
                    found.deciders.append(name)
                    found.description = _first_line(node) or found.description
                if any(_last_name(inner) in _MOVES for inner in ast.walk(node) if isinstance(inner, ast.expr)):
                    movers.add(name)
            case ast.Call(func=ast.Attribute(attr="equity"), args=[], keywords=[]):
                found.calls_equity = True
            case ast.Call(func=ast.Attribute(attr="equity") | ast.Name(id="equity")):
                found.calls_other_equity = True
            case ast.Attribute(value=ast.Name(id=name), attr=attribute):
                found.uses.setdefault(aliases.get(name, name), set()).add(attribute)
            case ast.Constant(value=str(text)) if len(text) < 256:
                found.texts.add(text)
    for names_of_bases in found.bases.values():
        names_of_bases.update([aliases[name] for name in names_of_bases if name in aliases])
    for statement in tree.body:
        stored = [
            inner.id for inner in ast.walk(statement) if isinstance(inner, ast.Name) and type(inner.ctx) is ast.Store
        ]
        found.defines.update([statement.name] if hasattr(statement, "name") else stored)
    found.is_attempt |= "decide" in found.defines or bool(movers & found.agents(BASE_CLASSES))
    return found


def _first_line(node: ast.Module | ast.ClassDef) -> str:
    return (ast.get_docstring(node) or "").partition("\n")[0][:160].encode(errors="replace").decode()


def _last_name(node: ast.expr) -> str:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Subscript(value=value):
            return _last_name(value)
    return ""
