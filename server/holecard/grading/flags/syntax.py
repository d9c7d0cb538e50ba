"""An agent's code without what a copy changes at no cost: names, comments, layout, and the order of statements."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from holecard.agent_files.parsing import PARSE_ERRORS, parse

_DEPTH = 3
"""A piece is a node with so many levels below it."""
_NOT_PLAY = {"annotation", "returns", "type_comment", "type_params", "ctx", "kind"}
_NAMES = {"id", "attr", "arg", "name"}
_OUR_METHODS = {"decide", "remember", "chances"}
_MOST_CHARACTERS = 500_000

Piece = int


class Code(NamedTuple):
    nodes: list[ast.AST]
    """All but docstrings and the tests under `if __name__ == "__main__"`."""
    pieces: dict[Piece, tuple[str, int]]
    """With the file and the line of each."""
    outline: tuple[object, ...]
    """The same for two agents that differ only in names, comments and layout."""


def read_code(sources: Mapping[str, str]) -> Code:
    """`sources` are texts by file. One that does not parse is left out."""
    found: list[tuple[str, ast.AST]] = []
    room = _MOST_CHARACTERS
    for file, source in sorted(sources.items(), key=lambda pair: len(pair[1])):
        if (room := room - len(source)) >= 0:
            with suppress(*PARSE_ERRORS):
                found += [(file, node) for node in _walk(parse(source))]
    nodes = [node for _, node in found]
    own, imported = _own_names(nodes), _imported_names(nodes)
    numbers: dict[str, int] = {}

    def label(node: ast.AST, exact: bool) -> tuple[object, ...]:
        words: list[object] = [type(node).__name__]
        for field, value in ast.iter_fields(node):
            if field in _NAMES and isinstance(value, str):
                is_own = value in own[field == "attr"]
                words.append(numbers.setdefault(value, len(numbers)) * exact if is_own else imported.get(value, value))
            elif isinstance(node, ast.Constant) and field == "value":
                words.append((type(value), value) if exact or isinstance(value, bool) else isinstance(value, str))
        return tuple(words)

    def shape(node: ast.AST, depth: int) -> tuple[object, ...]:
        below = [child for child in _children(node) if not isinstance(child, ast.stmt)] if depth else []
        return (*label(node, exact=False), *(shape(child, depth - 1) for child in below))

    pieces: dict[Piece, tuple[str, int]] = {}
    seen: Counter[object] = Counter()
    played = [
        (file, node)
        for file, node in found
        if not isinstance(node, ast.Import | ast.ImportFrom | ast.alias | ast.Module)
    ]
    for file, node in played:
        if isinstance(node, ast.stmt | ast.expr) and (children := list(_children(node))):
            own_shape = shape(node, _DEPTH)
            values = [
                one.value for one in children if isinstance(one, ast.Constant) and type(one.value) in (int, float)
            ]
            for piece in (own_shape, *((own_shape, value) for value in values)):
                # A second use of a piece is a piece of its own, so that a set can count.
                seen[piece] += 1
                pieces[hash((piece, seen[piece]))] = file, node.lineno
    numbers.clear()
    return Code(nodes, pieces, tuple(label(node, exact=True) for _, node in played))


def _walk(tree: ast.AST) -> Iterator[ast.AST]:
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(list(_children(node)))


def _children(node: ast.AST) -> Iterator[ast.AST]:
    for field, value in ast.iter_fields(node):
        if field not in _NOT_PLAY:
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and not _is_idle(child):
                    yield child


def _is_idle(node: ast.AST) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return True
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            return True
    return False


def _own_names(nodes: list[ast.AST]) -> tuple[set[str], set[str]]:
    """The plain names, and the attributes, that the author chose."""
    names, attributes = set(), set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                names.add(name)
            case ast.Attribute(_, name, ast.Store()):
                attributes.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) if name not in _OUR_METHODS:
                names.add(name)
                attributes.add(name)
    return names, attributes


def _imported_names(nodes: list[ast.AST]) -> dict[str, str]:
    return {node.asname: node.name for node in nodes if isinstance(node, ast.alias) and node.asname}
