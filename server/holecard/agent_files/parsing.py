"""Parses an author's code. The workshop uses this too, so it imports no library."""

import ast
import warnings

PARSE_ERRORS = (SyntaxError, RecursionError, MemoryError, ValueError)


def parse(text: str) -> ast.Module:
    """Without the warnings that Python would print of an author's code. It raises one of `PARSE_ERRORS`."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)
