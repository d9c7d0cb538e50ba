"""Forks fresh processes for one agent, ends them, and cleans up after them. Unix only.

The warden has Python and Holecard loaded but never runs the agent's code, and never hears of a card. A fork of it
costs a tenth of a new interpreter, which is what lets a league use thousands of fresh processes. Orders come as
single bytes on the socket that is its standard input; when that closes, for whatever reason, everything ends.
"""

from __future__ import annotations

import contextlib
import ctypes
import gc
import json
import os
import resource
import shutil
import signal
import socket
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from holecard.arena import limits
from holecard.arena.child import loop
from holecard.arena.files.agent_files import AgentFiles

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 1, 4, 36
_LIBC = ctypes.CDLL(None)


def main() -> None:
    control = socket.socket(fileno=0)
    # In a sandbox this is process 1, which only gets the signals that it has a handler for.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _prctl(_PR_SET_DUMPABLE, 0)
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)
    with control.makefile("rb") as lines:
        orders = json.loads(lines.readline())
    home = Path(tempfile.mkdtemp(prefix="holecard-", dir=orders["temporary"]))
    try:
        entry = AgentFiles.from_dict(orders["entry"])
        entry.copy_to(home)
        loop.warm_up(entry.uses_numpy)
        with contextlib.suppress(ConnectionError):
            _serve(control, home, orders["sandboxed"])
    except OSError as error:
        print(f"its files cannot be copied: {error.strerror}", flush=True)
    finally:
        shutil.rmtree(home, ignore_errors=True)
    if os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)


def _serve(control: socket.socket, home: Path, sandboxed: bool) -> None:
    untouched = _traces(home, sandboxed)
    gc.freeze()
    child = 0
    control.sendall(b"ready\n")
    try:
        while True:
            order, pipes, _, _ = socket.recv_fds(control, 1, 3)
            if order == b"S":
                child = os.fork() or _become_agent(control, pipes, home)
                for pipe in pipes:
                    os.close(pipe)
                control.sendall(b"started\n")
            elif order == b"Q":
                control.sendall(b"%f\n" % _seconds_queued(child))
            elif order == b"W":
                os.kill(child, signal.SIGUSR1)
            elif order == b"E":
                status, child = _end(child), 0
                _end_orphans()
                control.sendall(b"%d %d\n" % (status, _traces(home, sandboxed) == untouched))
            else:
                return
    finally:
        if child:
            _end(child)
        _end_orphans()


def _become_agent(control: socket.socket, pipes: list[int], home: Path) -> NoReturn:
    try:
        requests, answers, output = pipes
        control.detach()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(output, 1)
        os.dup2(output, 2)
        _prctl(_PR_SET_DUMPABLE, 1)
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        _set_limits()
        loop.play(home, os.fdopen(requests, "rb"), answers)
    finally:
        os._exit(1)


def _set_limits() -> None:
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: limits.FOLDER_MB * 1_000_000,
        resource.RLIMIT_NOFILE: limits.OPEN_FILES,
    }
    if sys.platform == "linux":
        wanted[resource.RLIMIT_DATA] = limits.MEMORY_MB << 20
        wanted[resource.RLIMIT_AS] = limits.ADDRESS_SPACE_MB << 20
    if load := _read("/proc/loadavg"):
        # This limit counts all of the user's threads, so it has to start from how many there are.
        wanted[resource.RLIMIT_NPROC] = int(load.split()[3].split(b"/")[1]) + limits.NEW_PROCESSES
    for kind, most in wanted.items():
        # Refused where the limit is lower already.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def _end(child: int) -> int:
    with contextlib.suppress(ProcessLookupError):
        os.kill(child, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _end_orphans() -> None:
    """On Linux, whatever the agent started has become this process's child, even if it left the session."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-1, os.WNOHANG)
            for orphan in _children():
                _end(orphan)


def _children() -> list[int]:
    own = b"%d" % os.getpid()
    processes = filter(str.isdigit, (path.name for path in Path("/proc").iterdir()))
    return [int(pid) for pid in processes if _read(f"/proc/{pid}/stat").rpartition(b")")[2].split()[1:2] == [own]]


def _traces(home: Path, sandboxed: bool) -> list[object]:
    """Changes when a process leaves anything that the next could read. Only the kernel can set a file's ctime."""
    traces: list[object] = []
    paths = [str(home)]
    for parent, folders, files in os.walk(home):
        paths += [f"{parent}/{name}" for name in (*folders, *files)]
    if sandboxed:
        paths += ["/tmp", "/dev/mqueue"]
        traces += map(_read, ("/proc/sysvipc/shm", "/proc/sysvipc/msg", "/proc/sysvipc/sem", "/proc/keys"))
    with contextlib.suppress(OSError):
        traces += [(path, os.lstat(path).st_ctime_ns) for path in paths]
    return traces


def _seconds_queued(child: int) -> float:
    """How long the process has been ready to run while others had the processor."""
    figures = _read(f"/proc/{child}/schedstat").split()
    return int(figures[1]) / 1e9 if figures else 0.0


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - a Path dirties pages, at every fork
            return file.read()
    except OSError:
        return b""


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        _LIBC.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0)))
