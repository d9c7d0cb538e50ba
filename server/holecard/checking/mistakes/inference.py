"""Works out which values an expression can have, by following names back to what they were given.

It ignores the order of statements, and gives None wherever it is not sure. So it may miss a mistake, but what it
does say holds on every path through the code.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter, itemgetter, methodcaller
from typing import Any

from holecard.checking.mistakes.values import ATTRIBUTES, EQUITY, NAMES, NOTHING, OneOf, Several, Value
from holecard.poker.moves import raise_to

_Source = Callable[[], Value | None]
_SCOPES = (ast.Module, ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_CONTAINERS: dict[object, type | None] = {
    **dict.fromkeys((ast.List, ast.ListComp, "list", "sorted"), list),
    **dict.fromkeys((ast.Tuple, "tuple"), tuple),
    **dict.fromkeys((ast.Set, ast.SetComp, "set", "frozenset"), set),
    **dict.fromkeys((ast.GeneratorExp, "reversed"), None),
    "Counter": dict,
}
_TEXT_METHODS = ("lower", "upper", "title", "capitalize", "casefold", "strip")
_FOLLOWED_METHODS = ("append", "add", "get", "keys", "values", "items", "count", "index", "sort", "copy")
_USUAL_NAMES = ("view", "hand")


def own_attributes(tree: ast.Module) -> Iterator[str]:
    """The attributes of the author's own objects, which may have the same names as a view's."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
            case ast.ClassDef(body=body):
                for statement in body:
                    match statement:
                        case ast.AnnAssign(target=ast.Name(id=name)) | ast.FunctionDef(name=name):
                            yield name
            case ast.Call(func=ast.Name(id="namedtuple") | ast.Attribute(attr="namedtuple")):
                yield from "".join(letter if letter.isalnum() else " " for letter in ast.unparse(node)).split()


def item_of(value: Value | None) -> Value | None:
    return value.item if isinstance(value, Several) else None


def join(values: Iterable[Value | None]) -> Value | None:
    """The value of something that may be any of these."""
    options = [value for value in values if value != NOTHING]
    singles = [value for value in options if isinstance(value, OneOf)]
    several = [value for value in options if isinstance(value, Several)]
    if len(singles) == len(options):
        known = max(singles, key=lambda single: bool(single.kind), default=NOTHING)
        return replace(known, values=tuple(dict.fromkeys(each for single in singles for each in single.values)))
    if len(several) == len(options):
        containers = {value.container for value in several} - {object}
        return Several(join(value.item for value in several), containers.pop() if len(containers) == 1 else None)
    return None


class Inference:
    def __init__(self, tree: ast.Module, attributes: Collection[str]) -> None:
        self._own_attributes = attributes
        self._parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self._sources: dict[tuple[ast.AST | None, str], list[_Source]] = defaultdict(list)
        self._functions: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        self._calls: dict[str, list[ast.Call]] = defaultdict(list)
        self._globals = {
            name for node in self._parents if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names
        }
        self._known: dict[ast.AST, Value | None] = {}
        for node in self._parents:
            self._note_binding(node)
        for node in self._parents:
            self._note_change(node)

    def of(self, node: ast.AST | None) -> Value | None:
        if node is None:
            return None
        if node not in self._known:
            # While it is being worked out it is unknown, which ends any circle of names.
            self._known[node] = None
            self._known[node] = self._work_out(node)
        return self._known[node]

    def _note_binding(self, node: ast.AST) -> None:
        match node:
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                self._sources[self._key(node, binding=True)].append(partial(self._assigned, node))
            case ast.arg(arg=name):
                function = self._parents[self._parents[node]]
                self._sources[function, name].append(partial(self._argument, function, name))
            case ast.FunctionDef(name=name):
                self._functions[name].append(node)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                self._calls[name].append(node)

    def _note_change(self, node: ast.AST) -> None:
        """Whatever is put into a collection later is among its items."""
        match node:
            case ast.Call(func=ast.Attribute(value=owner, attr="append" | "add"), args=[item]):
                added: ast.expr | None = item
            case ast.Subscript(value=owner, slice=added, ctx=ast.Store()):
                pass
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr=method))) if (
                method not in _FOLLOWED_METHODS
            ):
                added = None
            case _:
                return
        if isinstance(owner, ast.Name | ast.Attribute) and (key := self._key(owner)) in self._sources:
            self._sources[key].append(lambda: Several(self.of(added), object))

    def _key(self, node: ast.Name | ast.Attribute, binding: bool = False) -> tuple[ast.AST | None, str]:
        """A variable belongs to a scope. An attribute goes by its name alone."""
        if isinstance(node, ast.Attribute):
            return None, node.attr
        scope: ast.AST = node
        while scope in self._parents:
            scope = self._parents[scope]
            if binding and isinstance(scope, ast.ClassDef):
                return None, node.id
            if (
                isinstance(scope, _SCOPES)
                and node.id not in self._globals
                and (binding or (scope, node.id) in self._sources)
            ):
                break
        return scope, node.id

    def _assigned(self, target: ast.AST) -> Value | None:
        match parent := self._parents[target]:
            case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value) | ast.NamedExpr(value=value):
                return self.of(value)
            case ast.For(iter=items) | ast.comprehension(iter=items):
                return item_of(self.of(items))
            case ast.Tuple(elts=targets) | ast.List(elts=targets):
                match self._parents[parent]:
                    case ast.Assign(value=ast.Tuple(elts=values)) if len(values) == len(targets):
                        return self.of(dict(zip(map(id, targets), values, strict=True))[id(target)])
                return item_of(self._assigned(parent))
        return None

    def _argument(self, function: ast.AST, name: str) -> Value | None:
        if not isinstance(function, ast.FunctionDef) or len(self._functions[function.name]) > 1:
            return None
        names = [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]
        given: list[ast.expr | None] = [
            {**dict(zip(names, call.args, strict=False)), **{word.arg or "": word.value for word in call.keywords}}.get(
                name
            )
            for call in self._calls[function.name]
        ]
        return join(self.of(value) for value in given) if given else None

    def _work_out(self, node: ast.AST) -> Value | None:
        match node:
            case ast.Constant(value=constant):
                return OneOf((constant,))
            case ast.Name(id=name):
                if sources := self._sources.get(self._key(node)):
                    return join(source() for source in sources)
                return OneOf((NAMES[name],)) if name in NAMES else None
            case ast.Attribute():
                return self._attribute(node)
            case ast.Call():
                return self._call(node)
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return Several(join(map(self.of, items)), _CONTAINERS[type(node)])
            case ast.ListComp(elt=item) | ast.SetComp(elt=item) | ast.GeneratorExp(elt=item):
                return Several(self.of(item), _CONTAINERS[type(node)])
            case ast.Dict(keys=keys):
                return Several(join(self.of(key) for key in keys), dict)
            case ast.Starred(value=items):
                return item_of(self.of(items))
            case ast.IfExp(body=one, orelse=other):
                return join([self.of(one), self.of(other)])
            case (
                ast.NamedExpr(value=inner)
                | ast.JoinedStr(values=[ast.FormattedValue(value=inner, conversion=-1, format_spec=None)])
            ):
                return self.of(inner) if isinstance(node, ast.NamedExpr) else _applied(self.of(inner), format)
            case ast.BinOp(left=one, op=ast.Add() | ast.BitOr(), right=other) if isinstance(self.of(one), Several):
                return join([self.of(one), self.of(other)])
            case ast.Subscript(value=whole, slice=index):
                value = self.of(whole)
                if isinstance(value, Several):
                    return None if value.container is dict else value if isinstance(index, ast.Slice) else value.item
                return _applied(value, lambda text: itemgetter(_literal_index(index))(text))
        return None

    def _attribute(self, node: ast.Attribute) -> Value | None:
        owner, name = self.of(node.value), node.attr
        if isinstance(owner, OneOf) and owner.kind != "action" and not (owner.kind and name in ATTRIBUTES):
            return _applied(owner, attrgetter(name))
        owner_name = getattr(node.value, "id", "")
        if name in NAMES:
            return OneOf((NAMES[name],))
        if (
            name in ATTRIBUTES
            and owner_name != "self"
            and (name not in self._own_attributes or owner or owner_name in _USUAL_NAMES)
        ):
            return ATTRIBUTES[name]
        if owner_name == "self" and (sources := self._sources.get((None, name))):
            return join(source() for source in sources)
        return ATTRIBUTES[name] if owner_name == "self" and name == "cards" else None

    def _call(self, node: ast.Call) -> Value | None:
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        first = self.of(node.args[0]) if len(node.args) == 1 else None
        owner = self.of(node.func.value) if isinstance(node.func, ast.Attribute) else None
        if functions := self._functions.get(name):
            returns = [inner for function in functions for inner in ast.walk(function) if isinstance(inner, ast.Return)]
            return join(self.of(each.value) for each in returns) if returns else None
        if name in _CONTAINERS:
            return Several(item_of(first) if node.args else NOTHING, _CONTAINERS[name])
        match name:
            case "equity":
                return EQUITY
            case "raise_to":
                return OneOf((raise_to(0),))
            case "str" | "int":
                return _applied(first, str if name == "str" else int)
            case "min" | "max":
                return item_of(first) if len(node.args) == 1 else join(map(self.of, node.args))
            case "keys":
                return owner
            case "split" if isinstance(owner, OneOf) and not node.args and not owner.kind:
                return Several(OneOf(tuple(word for text in owner.values for word in str(text).split())), list)
        return _applied(owner, methodcaller(name)) if name in _TEXT_METHODS and not node.args else None


def _applied(value: Value | None, change: Callable[[Any], object]) -> Value | None:
    if not isinstance(value, OneOf) or value.kind in ("number", "equity", "action"):
        return None
    try:
        values = tuple(dict.fromkeys(map(change, value.values)))
    except (AttributeError, LookupError, TypeError, ValueError):
        return None
    return OneOf(values, value.kind, value.changed or values != value.values)


def _literal_index(index: ast.expr) -> object:
    if isinstance(index, ast.Slice):
        return slice(*(part and ast.literal_eval(part) for part in (index.lower, index.upper, index.step)))
    return ast.literal_eval(index)
