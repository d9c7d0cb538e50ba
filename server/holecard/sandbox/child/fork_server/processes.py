"""Finds, measures and ends the processes below a fork server. Without /proc, as on macOS, it finds none."""

from __future__ import annotations

import contextlib
import ctypes
import os
import signal
import sys
from typing import NamedTuple

from holecard.sandbox import limits

SET_PARENT_DEATH_SIGNAL, SET_DUMPABLE, SET_SECCOMP, SET_CHILD_SUBREAPER = 1, 4, 22, 36
LIBC = ctypes.CDLL(None)


class Process(NamedTuple):
    pid: int
    parent: int
    stopped: bool
    threads: int
    resident_bytes: int


def prctl(option: int, value: int, more: int = 0) -> bool:
    return sys.platform == "linux" and not LIBC.prctl(option, *map(ctypes.c_ulong, (value, more, 0, 0)))


def read(path: str) -> bytes:
    """Empty if the file cannot be read."""
    try:
        # Not a Path: making one writes to memory pages, which every fork then has to copy.
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.read()
    except OSError:
        return b""


def descendants() -> list[Process]:
    """On Linux this is all that the agent started, since an orphan becomes the fork server's child."""
    everyone = []
    with contextlib.suppress(OSError):
        for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
            if stat := read(f"/proc/{pid}/stat").rpartition(b")")[2].split():
                resident = int(stat[21]) * os.sysconf("SC_PAGE_SIZE")
                everyone.append(Process(int(pid), int(stat[1]), stat[0] == b"T", int(stat[17]), resident))
    found: list[Process] = []
    parents = {os.getpid()}
    while children := [process for process in everyone if process.parent in parents]:
        found += children
        parents = {child.pid for child in children}
    return found


def end(child: int) -> int:
    with contextlib.suppress(ProcessLookupError):
        os.kill(child, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def end_children() -> None:
    """And their children in turn, even those that left the session."""
    with contextlib.suppress(ChildProcessError):
        while True:
            # With no child, which is usual, this raises at once.
            os.waitpid(-1, os.WNOHANG)
            kill_sandbox()
            for process in descendants():
                if process.parent == os.getpid():
                    end(process.pid)


def kill_sandbox() -> None:
    """Kill every other process of the sandbox in one step, so that none escapes by forking. Only in a sandbox."""
    if os.getpid() == 1:
        with contextlib.suppress(ProcessLookupError):
            os.kill(-1, signal.SIGKILL)


def limit_passed(template: int) -> bytes:
    """In words, the limit that the agent's processes together are over, if any."""
    too_many = b"%d processes and threads" % limits.NEW_PROCESSES
    # Counted first, because reading about each of a fast-growing number of processes would take too long.
    if sum(map(str.isdigit, os.listdir("/proc"))) > limits.NEW_PROCESSES + 3:  # noqa: PTH208
        return too_many
    running = [process for process in descendants() if not (process.pid == template and process.stopped)]
    if sum(process.threads for process in running) > limits.NEW_PROCESSES + 1:
        return too_many
    if sum(process.resident_bytes for process in running) > limits.RESIDENT_MB << 20:
        return b"%d MB of memory in use" % limits.RESIDENT_MB
    disk = os.statvfs("/tmp")
    return f"{limits.FILES:,} files".encode() if disk.f_files - disk.f_ffree > limits.FILES else b""


def usage(pid: int) -> bytes:
    """Its seconds on a processor and in the queue for one, how often it has woken, and 1 if it is ready to run."""
    status = read(f"/proc/{pid}/status")
    times = read(f"/proc/{pid}/schedstat").split()
    sleeps = status.partition(b"\nvoluntary_ctxt_switches:")[2].split()
    if not (times and sleeps):
        return b""
    ready = b"\nState:\tR" in status
    return b"%f %f %d %d" % (int(times[0]) / 1e9, int(times[1]) / 1e9, int(sleeps[0]) - (not ready), ready)
