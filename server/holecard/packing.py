"""Where Holecard's built files lie, and its own source as a zip, for a Python in WebAssembly."""

import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout has them at its top level.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]
TEMPLATES = _HOME / "templates"
DIST = _HOME / "static" / "dist"
WASM_PYTHON = (3, 14)
"""The version in the Pyodide of package.json."""


def source_files(packages: Iterable[str]) -> set[Path]:
    """The modules at the top, and the code and data of these packages, such as "poker" or "sandbox/child"."""
    found = {path for name in packages for path in (_PACKAGE / name).rglob("*.*") if path.is_file()}
    return {path for path in found if path.suffix not in (".pyc", ".html", ".css")}.union(_PACKAGE.glob("*.py"))


def packed(paths: Iterable[Path]) -> bytes:
    """It is made from the code that runs, so cannot differ. The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(paths):
            member = zipfile.ZipInfo(path.relative_to(_PACKAGE.parent).as_posix())
            archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return data.getvalue()
