"""What a test needs from outside the checkout: published data and other programs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HOLECARD = [sys.executable, "-m", "holecard"]


def data_file(name):
    path = Path(os.environ.get("HOLECARD_TEST_DATA", ROOT.parent / "shared" / "data")) / name
    if not path.exists():
        pytest.skip(f"needs the published data file {name}: see docs/programmers/development.md")
    return path


def program(*names, get):
    """The path of the first of these programs that the machine has; `get` says how to install one."""
    folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", ""), "/usr/sbin"])
    for name in names:
        if found := shutil.which(name, path=folders):
            return found
    return pytest.skip(f"needs {names[0]}: {get}")


def holecard(*arguments, stdin="", timeout=180, **options):
    """Run the real command and return the finished process."""
    command = [*HOLECARD, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=timeout, **options)
