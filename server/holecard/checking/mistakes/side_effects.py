"""Code that works on its author's machine, and not in an agent's isolated process."""

import ast
from collections.abc import Iterator

_WRITING = {"write_text", "write_bytes", "savez", "savez_compressed", "savetxt", "tofile", "to_csv", "to_pickle"}
_WRITING_IN = {("np", "save"), ("numpy", "save"), ("torch", "save"), ("joblib", "dump"), ("shelve", "open")}
_STARTING = {"Pool", "Process", "ProcessPoolExecutor"}

_LOST_WRITE = (
    "writes to a copy of your folder, which is thrown away after the games. "
    "Keep what you learn on `self`, and use print() for what you want to read later."
)
_NO_PROCESSES = (
    "starts more processes. That may fail in a league, and an agent gets no extra time from them. "
    "Write a plain loop, such as list(map(work, items))."
)


def lost_side_effects(tree: ast.Module) -> Iterator[tuple[ast.expr, str]]:
    for call in _calls_in_play(tree):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        owner = getattr(getattr(call.func, "value", None), "id", "")
        logs = name == "FileHandler" or (name == "basicConfig" and "filename" in [word.arg for word in call.keywords])
        if logs or name in _WRITING or (owner, name) in _WRITING_IN or (name == "open" and _opens_to_write(call)):
            yield call, _LOST_WRITE
        elif name in _STARTING and any(word in _imports(tree) for word in ("multiprocessing", "concurrent")):
            yield call, _NO_PROCESSES


def _calls_in_play(tree: ast.Module) -> Iterator[ast.Call]:
    """Those that can run when the file is loaded as an agent: not under its `__main__` guard, nor only used there."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    guards = [node for node in tree.body if isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)]
    rest = [node for node in tree.body if node not in guards and not isinstance(node, ast.FunctionDef)]
    only_as_script = _reached(guards, functions) - _reached(rest, functions)
    for statement in (*rest, *(function for name, function in functions.items() if name not in only_as_script)):
        yield from (node for node in ast.walk(statement) if isinstance(node, ast.Call))


def _reached(statements: list[ast.stmt] | list[ast.If], functions: dict[str, ast.FunctionDef]) -> set[str]:
    reached: set[str] = set()
    waiting: list[ast.stmt] = [*statements]
    while waiting:
        names = {node.id for node in ast.walk(waiting.pop()) if isinstance(node, ast.Name)} & functions.keys()
        waiting += [functions[name] for name in names - reached]
        reached |= names
    return reached


def _opens_to_write(call: ast.Call) -> bool:
    modes = call.args[1:2] if isinstance(call.func, ast.Name) or len(call.args) > 1 else call.args
    modes = [*modes, *(word.value for word in call.keywords if word.arg == "mode")]
    texts = [set(mode.value) for mode in modes if isinstance(mode, ast.Constant) and isinstance(mode.value, str)]
    return any(letters <= set("rwxabt+") and letters & set("wxa+") for letters in texts)


def _imports(tree: ast.Module) -> str:
    return " ".join(ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
