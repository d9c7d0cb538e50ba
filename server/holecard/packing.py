"""Holecard's own source as a zip, for a Python in WebAssembly. It is made from the code that runs, so cannot differ."""

import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

_PACKAGE = Path(__file__).parent


def source_files(packages: Iterable[str]) -> set[Path]:
    """The modules at the top, and the code and data of these packages, such as "poker" or "sandbox/child"."""
    found = {path for name in packages for path in (_PACKAGE / name).rglob("*.*") if path.is_file()}
    return {path for path in found if path.suffix not in (".pyc", ".html", ".css")}.union(_PACKAGE.glob("*.py"))


def packed(paths: Iterable[Path]) -> bytes:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(paths):
            member = zipfile.ZipInfo(path.relative_to(_PACKAGE.parent).as_posix())
            archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return data.getvalue()
