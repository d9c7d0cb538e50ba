"""Run by Pyodide during the build. It compiles the standard modules that the workshop loads at every start.

Pyodide ships them as source, and compiling them took a browser most of its start. Compiled code is larger, so the
other modules stay as source.
"""

import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

# These, with all that they import. One that is missing here still works, and only loads more slowly.
LOADED = "ast dataclasses datetime decimal difflib hashlib json secrets statistics string tempfile traceback uuid"


def compile_stdlib(result: Path) -> None:
    for name in LOADED.split():
        importlib.import_module(name)
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    # Its files are stored plain, since the whole compresses better than its parts.
    with zipfile.ZipFile(stdlib) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            # A browser has no processes, and the whole download must stay under 8 MB.
            if name.startswith("multiprocessing/"):
                continue
            contents = old.read(name)
            if f"{stdlib}/{name}" in loaded:
                name, contents = f"{name}c", _compiled(contents, f"{stdlib}/{name}")
            new.writestr(zipfile.ZipInfo(name), contents)


def _compiled(source: bytes, name: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", name, doraise=True, optimize=2, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()


compile_stdlib(Path("/stdlib.zip"))
