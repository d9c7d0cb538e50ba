"""Tells an author when an error may come from the workshop's Python being newer than this one."""

import re
import sys

from holecard.packing import WASM_PYTHON

# All that Python's grammar has gained since 3.11: freer f-strings, t-strings, type parameters, and `except A, B`.
_NEWER_SYNTAX = re.compile(r"(?i:\b(r?[ft]|[ft]r)[\"'])|^\s*(type \w|(async )?(def|class) \w+\[|except\*? [\w.]+,)")
_MODULE_LACKS = re.compile(r"AttributeError: module '(\w+)|ImportError: cannot import name '\w+' from '(\w+)")
# From 3.14, a function's annotations may name what is defined later.
_ANNOTATION = re.compile(r"NameError: .*\n +def [^\n]*\n[ ^~]*\n?NameError", re.DOTALL)


def note_on_syntax(error: SyntaxError) -> str:
    """To follow the error's message. Inside an f-string, its text is only the part in braces."""
    return _note() if error.msg.startswith("f-string") or _NEWER_SYNTAX.search(error.text or "") else ""


def note_on_error(message: str, trace: str) -> str:
    lacks = _MODULE_LACKS.match(message)
    in_standard_library = lacks and (lacks[1] or lacks[2]) in sys.stdlib_module_names
    return _note() if in_standard_library or _ANNOTATION.match(f"{message}\n{trace}") else ""


def _note() -> str:
    if sys.version_info >= WASM_PYTHON:
        return ""
    here, there = ("{}.{}".format(*version) for version in (sys.version_info, WASM_PYTHON))
    return f". If it runs in the workshop, it needs the workshop's Python {there}, and this computer has Python {here}."
