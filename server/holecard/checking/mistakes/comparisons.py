"""Comparisons with a view that come out the same way whatever the cards are, such as `card.rank == "A"`."""

import ast
import operator
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from holecard.checking.mistakes.inference import Inference, item_of
from holecard.checking.mistakes.values import OneOf, Several, Value, advice, misspells_a_preset

_SET_METHODS = ("intersection", "isdisjoint", "issubset", "issuperset")
_NEVER, _ALWAYS = "is never true.", "is always true."


def wrong_comparisons(tree: ast.Module, inference: Inference) -> Iterator[tuple[ast.expr | ast.pattern, str]]:
    of = inference.of
    for node in ast.walk(tree):
        match node:
            case ast.Compare(left=first, ops=tests, comparators=others):
                for test, (left, right) in zip(tests, pairwise([first, *others]), strict=True):
                    if found := _compared(of(left), test, of(right)):
                        yield node, found
            case ast.Match(subject=subject, cases=cases):
                for pattern in (inner for case in cases for inner in _alternatives(case.pattern)):
                    if found := _unequal(of(subject), of(pattern.value)):
                        yield pattern, f"never matches. {found}"
            case ast.Call(func=ast.Attribute(value=owner, attr=method), args=[first, *_]):
                if found := _called(of(owner), method, of(first)):
                    yield node, f"never finds anything. {found}"
            case ast.Subscript(value=owner, slice=key, ctx=ast.Load()) if getattr(of(owner), "container", None) is dict:
                if found := _unequal(of(key), item_of(of(owner))):
                    yield node, f"never finds anything. {found}"
            case ast.BinOp(left=left, op=ast.BitAnd(), right=right):
                if found := _unequal(item_of(of(left)), item_of(of(right))):
                    yield node, f"is always empty. {found}"


def _alternatives(pattern: ast.pattern) -> list[ast.MatchValue]:
    patterns = pattern.patterns if isinstance(pattern, ast.MatchOr) else [pattern]
    return [each for each in patterns if isinstance(each, ast.MatchValue)]


def _compared(left: Value | None, test: ast.cmpop, right: Value | None) -> str | None:
    verdict = _ALWAYS if isinstance(test, ast.NotEq | ast.IsNot | ast.NotIn) else _NEVER
    if isinstance(test, ast.In | ast.NotIn) and isinstance(right, Several):
        if found := _unequal(left, right.item):
            return f"{verdict} {found}"
        options = right.item.values if isinstance(right.item, OneOf) and not right.item.kind else ()
        never = (_unequal(left, OneOf((option,))) for option in options if isinstance(left, OneOf) and left.kind)
        return next((f"has a choice that never matches. {found}" for found in never if found), None)
    if isinstance(test, ast.In | ast.NotIn):
        found = _never(left, lambda part, text: part in text, right)
    elif isinstance(test, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
        if isinstance(left, Several):
            found = _unequal(left.item, item_of(right)) if left.container is set else None
        else:
            found = _out_of_range(left, right)
            verdict = "comes out the same way every time."
    else:
        found = _unequal(left, right)
    return found and f"{verdict} {found}"


def _called(owner: Value | None, method: str, argument: Value | None) -> str | None:
    if method in ("count", "get"):
        return _unequal(item_of(owner), argument)
    if method in _SET_METHODS:
        return _unequal(item_of(owner), item_of(argument))
    if method in ("startswith", "endswith"):
        return _never(owner, lambda text, part: getattr(text, method)(part), item_of(argument) or argument)
    return None


def _unequal(left: Value | None, right: Value | None) -> str | None:
    """The advice, if these can never be equal."""
    for one, other in ((left, right), (right, left)):
        if isinstance(one, Several) and isinstance(one.item, OneOf) and one.item.kind:
            if isinstance(other, OneOf) and other.values:
                return f"One side is a collection: use `in` to look into it, or `not` for none. {advice(one.item)}"
            if isinstance(other, Several) and None not in (one.container, other.container):
                if one.container is not other.container:
                    kinds = [side.container.__name__ for side in (one, other) if side.container]
                    return f"A {kinds[0]} never equals a {kinds[1]}. Put {kinds[1]}(…) around the {kinds[0]}."
                return _unequal(one.item, other.item)
        if isinstance(one, OneOf) and one.kind in ("number", "equity") and isinstance(other, OneOf):
            is_number = any(isinstance(value, int | float) for value in other.values)
            return None if is_number or not other.values else _never(one, operator.eq, other)
    return _never(left, operator.eq, right)


def _out_of_range(left: Value | None, right: Value | None) -> str | None:
    """Only for a limit beyond all values, as in `equity > 60`. One at the very end is often meant."""
    for known, limit in ((left, right), (right, left)):
        if isinstance(known, OneOf) and isinstance(limit, OneOf) and known.kind in ("rank", "category", "equity"):
            numbers = [value for value in (*known.values, *limit.values) if isinstance(value, int | float)]
            own, limits = numbers[: len(known.values)], numbers[len(known.values) :]
            if not limit.kind and len(limits) == len(limit.values) == 1 and limits[0] > max(own):
                return advice(known)
    return None


def _never(left: Value | None, test: Callable[[Any, Any], Any], right: Value | None) -> str | None:
    if not (isinstance(left, OneOf) and isinstance(right, OneOf) and left.values and right.values):
        return None
    if not (left.kind or right.kind):
        return None
    try:
        if any(test(one, other) for one in left.values for other in right.values):
            return None
    except (AttributeError, TypeError):
        # The agent would meet the same error, which speaks for itself.
        return None
    known, other = (left, right) if left.kind else (right, left)
    if known.kind == "game" and not misspells_a_preset(other.values[0]):
        return None
    return advice(known, None if other.kind else other.values[0])
