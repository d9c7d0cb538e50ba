"""The levels of isolation, and the command that starts an agent's process under each."""

import functools
import os
import shutil
import subprocess
import sys
import sysconfig
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path

from holecard.errors import HolecardError, quoted
from holecard.sandbox import limits
from holecard.sandbox.wasm.runtime import wasm_problem

_PACKAGE = Path(__file__).resolve().parents[2]
_SYSTEM = ("/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store", "/etc/ld.so.cache", "/etc/alternatives")


class Isolation(StrEnum):
    """From the weakest to the strongest."""

    TRUSTED = "trusted"
    PROCESS = "process"
    LIMITS = "limits"
    WASM = "wasm"
    BUBBLEWRAP = "bubblewrap"

    @property
    def strength(self) -> int:
        return list(Isolation).index(self)

    @property
    def summary(self) -> str:
        return _SUMMARIES[self]


_SANDBOXES = (Isolation.BUBBLEWRAP, Isolation.WASM)
_SUMMARIES = {
    Isolation.TRUSTED: "Agents run inside Holecard, with no limits, and could read the deck.",
    Isolation.PROCESS: (
        "A process for each agent, with limits on time and output. Memory, files and the network are not guarded."
    ),
    Isolation.LIMITS: (
        f"A process for each agent, with limits on time{', memory' if sys.platform == 'linux' else ''} and output. "
        "Files and the network are not guarded."
    ),
    Isolation.WASM: (
        "A WebAssembly sandbox for each agent, with limits on time, memory and output, no network and no sight of "
        "others' files."
    ),
    Isolation.BUBBLEWRAP: (
        "A sandbox for each agent, with limits on time, memory and output, no network and no sight of others' files."
    ),
}


def choose_isolation(trusted: bool = False) -> Isolation:
    """The level that HOLECARD_ISOLATION names, or else the first sandbox that works here."""
    if trusted:
        return Isolation.TRUSTED
    if asked := _asked():
        if problem := _problem(asked):
            raise HolecardError("no_isolation", f"HOLECARD_ISOLATION is {quoted(asked)}, but {problem}.")
        return Isolation(asked)
    for sandbox in _SANDBOXES:
        if not _problem(sandbox):
            return sandbox
    raise HolecardError(
        "no_isolation",
        f"Agents' files cannot be run safely here: {sandbox_problem()}. Install Holecard again on Windows for x86, "
        "macOS or Linux, or on Linux install bubblewrap. For code that you trust, set HOLECARD_ISOLATION=process: "
        "agents can then read your files and use the network.",
    )


def sandbox_problem() -> str | None:
    """Why agents would not run in a sandbox here, or None if they would."""
    if asked := _asked():
        return _problem(asked) if asked in _SANDBOXES else f"HOLECARD_ISOLATION is {quoted(asked)}"
    return ", and ".join(map(str, map(_problem, _SANDBOXES))) if all(map(_problem, _SANDBOXES)) else None


def _asked() -> str:
    return os.environ.get("HOLECARD_ISOLATION", "").strip().lower()


def _problem(level: str) -> str | None:
    if level == Isolation.BUBBLEWRAP:
        return _bubblewrap_problem()
    if level == Isolation.WASM:
        return wasm_problem()
    levels = [*_SANDBOXES, *([Isolation.LIMITS] if hasattr(os, "fork") else []), Isolation.PROCESS]
    return None if level in levels else f"here it can be {', '.join(levels)}"


def python_command(module: str) -> list[str]:
    """Runs `main` of a module in child/, with installed packages but nothing from the current folder.

    `main` must turn the garbage collector back on. During the imports it finds nothing, in a tenth of their time.
    """
    start = "import gc, sys; gc.disable(); sys.path += sys.argv[1:]; del sys.argv[1:]"
    start += f"; import holecard.sandbox.child.{module} as m"
    return [_interpreter(), "-SsPB", "-Xutf8", "-c", f"{start}; m.main()", *_libraries(), str(_PACKAGE.parent)]


def environment() -> dict[str, str]:
    """All that an agent gets: the caller's own variables may hold a seed or a password."""
    needed = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
    return {
        **{name: os.environ[name] for name in needed if name in os.environ},
        **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        "PATH": os.defpath,
        # Or each fork would look up C functions for itself.
        "LD_BIND_NOW": "1",
        # Sets of strings are then walked in the same order in every run.
        "PYTHONHASHSEED": "0",
    }


def sandboxed(command: list[str], covered: tuple[Path, ...] = ()) -> list[str]:
    """`command` under bubblewrap, seeing only the system and Python, less the `covered` folders."""
    words = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--as-pid-1", "--cap-drop", "ALL", "--chdir", "/"]
    # A process could write to another's memory through /proc.
    words += ["--proc", "/proc", "--remount-ro", "/proc"]
    words += ["--dev", "/dev", "--mqueue", "/dev/mqueue", "--remount-ro", "/dev"]
    words += ["--size", str(limits.FOLDER_MB * 1_000_000), "--tmpfs", "/tmp"]
    for path in _shown():
        words += ["--ro-bind", path, path]
    for folder in map(str, covered):
        words += ["--tmpfs", folder, "--remount-ro", folder]
    return [*words, "--remount-ro", "/", "--", *command]


def to_cover(hidden: tuple[Path, ...]) -> tuple[Path, ...]:
    """Where the hidden folders would show in a sandbox, as one under /usr/local would. Usually nowhere."""
    shown = _shown()
    places = {
        Path(path) / folder.relative_to(real)
        for path, real in ((path, Path(path).resolve()) for path in shown)
        for folder in hidden
        if folder.is_dir() and real in folder.parents
    }
    needed = {place for place in places if any(Path(path).is_relative_to(place) for path in shown)}
    places -= needed
    return tuple(sorted(place for place in places if not places.intersection(place.parents)))


def _shown() -> list[str]:
    python = {_interpreter(), str(Path(sys.base_prefix, "lib")), *map(sysconfig.get_path, ("stdlib", "platstdlib"))}
    return [path for path in (*_SYSTEM, *sorted(python), *_libraries(), str(_PACKAGE)) if Path(path).exists()]


def _interpreter() -> str:
    # A virtual environment's python.exe on Windows only launches this one, which would outlive being killed.
    return os.path.realpath(getattr(sys, "_base_executable", sys.executable))


@functools.cache
def _libraries() -> list[str]:
    found = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    for name in ("msgspec", "phevaluator"):
        if (spec := find_spec(name)) and spec.origin:
            found.append(str(Path(spec.origin).parents[1]))
    return list(dict.fromkeys(found))


@functools.cache
def _bubblewrap_problem() -> str | None:
    if sys.platform != "linux" or not shutil.which("bwrap"):
        return "bubblewrap is not installed"
    command = sandboxed([_interpreter(), "-Ssc", "import random"])
    try:
        tried = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment(), timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"bubblewrap does not start ({error})"
    complaint = tried.stderr.decode(errors="replace").strip()[-200:]
    return f"bubblewrap does not work here ({complaint})" if tried.returncode else None
