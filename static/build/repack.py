"""Run by Pyodide during the build. It makes the standard library and the wheels smaller, and quicker to start.

Pyodide ships its standard modules as source, and compiling them took a browser most of its start. Compiled code is
larger, so only those that are loaded at every start are compiled.
"""

import importlib
import py_compile
import re
import sys
import zipfile
from pathlib import Path

# These, with all that they import. One that is missing here still works, and only loads more slowly.
LOADED = "ast dataclasses datetime decimal difflib hashlib json secrets statistics string tempfile traceback uuid"

# An agent has no processes and no network.
UNUSABLE = re.compile(r"(multiprocessing|wsgiref|xmlrpc|(ftp|imap|pop|smtp)lib|mailbox|socketserver|http/server)\b")
FOR_DEVELOPERS = re.compile(r"/(tests|include|f2py|_examples)/|\.(pyi|pxd|a|c|h)$")


def repack_stdlib(result: Path) -> None:
    for name in LOADED.split():
        importlib.import_module(name)
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    # Its files are stored plain, since the whole compresses better than its parts.
    with zipfile.ZipFile(stdlib) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            if UNUSABLE.match(name):
                continue
            contents = old.read(name)
            if f"{stdlib}/{name}" in loaded:
                name, contents = f"{name}c", _compiled(contents, f"{stdlib}/{name}")
            new.writestr(zipfile.ZipInfo(name), contents)


def repack_wheel(wheel: Path, result: Path) -> None:
    with zipfile.ZipFile(wheel) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            if ".dist-info/" in name or not FOR_DEVELOPERS.search(name):
                new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)


def _compiled(source: bytes, name: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", name, doraise=True, optimize=2, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()


repack_stdlib(Path("/repacked/stdlib.zip"))
for wheel in Path("/wheels").glob("*.whl"):
    repack_wheel(wheel, Path("/repacked", f"{wheel.name.partition('-')[0]}.whl"))
