"""Takes one agent's files at a time, forks fresh processes for that agent, and cleans up after them.

The fork server has Python and Holecard loaded. It never runs or reads an agent's code, and never sees a card. A fork of
it costs a small part of a new interpreter, which is what lets a league use thousands of fresh processes. Orders come as
single bytes on the socket that is its standard input; when that closes, for whatever reason, everything ends.

Most of a fork's cost is the memory pages that either side writes to afterwards, and running any Python code writes to
some. So whatever can be done once is done before the first fork.
"""

from __future__ import annotations

import contextlib
import gc
import io
import json
import os
import resource
import select
import signal
import socket
import sys
from pathlib import Path
from typing import NoReturn

from holecard.sandbox import limits
from holecard.sandbox.child import loop
from holecard.sandbox.child.fork_server import processes, syscall_filter, template
from holecard.sandbox.child.fork_server.orders import END, FILE, KEEP, NEW_AGENT, SAMPLES, START, USAGE, WHERE
from holecard.sandbox.child.seeding import load_numpy

_WATCH_SECONDS = 0.1


def main() -> None:
    control = socket.socket(fileno=0)
    # In a sandbox this is process 1, which only gets the signals that it has a handler for.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    processes.prctl(processes.SET_DUMPABLE, 0)
    processes.prctl(processes.SET_CHILD_SUBREAPER, 1)
    with control.makefile("rb") as lines:
        setup = json.loads(lines.readline())
    filtered = setup["sandboxed"] and syscall_filter.install()
    home = Path(setup["temporary"], f"holecard-{os.urandom(8).hex()}")
    home.mkdir(0o700)
    try:
        if setup["numpy"]:
            load_numpy()
        _set_limits()
        with contextlib.suppress(ConnectionError):
            _ForkServer(control, home, setup["sandboxed"], filtered).serve()
    finally:
        if not setup["sandboxed"]:
            _remove_folder(home, ignore_errors=True)
    if os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


class _ForkServer:
    def __init__(self, control: socket.socket, home: Path, sandboxed: bool, filtered: bool) -> None:
        self._control = control
        self._home = home
        self._sandboxed = sandboxed
        self._filtered = filtered
        self._agent_loop = loop.AgentLoop(home)
        # Each fork puts its own pipe under this reader, which would cost it 40 page faults to make.
        self._requests = io.BufferedReader(io.FileIO(os.devnull))
        self._child = 0
        self._limit_passed = b""
        self._most_processes = 0
        self._template: template.Template | None = None
        self._template_address = template.new_address()
        self._folders: list[str] = []
        self._files: list[str] = []
        self._clean_state: list[object] = []

    def serve(self) -> None:
        control = self._control
        gc.freeze()
        gc.enable()
        control.sendall(b"ready\n")
        try:
            while True:
                self._watch_until_ordered()
                order, pipes, _, _ = socket.recv_fds(control, 1, 3)
                if order == NEW_AGENT:
                    self._agent_loop.prepare(self._receive_text())
                    control.sendall(b"%d\n" % self._clear())
                elif order == FILE:
                    control.sendall(b"%d\n" % _copy(pipes[0], self._home / os.fsdecode(self._receive_text())))
                elif order == SAMPLES:
                    loop.make_samples()
                    control.sendall(b"1\n")
                elif order == START:
                    control.sendall(b"%d\n" % self._start(pipes))
                elif order == KEEP:
                    control.sendall(b"%d\n" % self._keep())
                elif order == USAGE:
                    control.sendall(processes.usage(self._child) + b"\n")
                elif order == WHERE:
                    os.kill(self._child, signal.SIGUSR1)
                elif order == END:
                    status, passed, self._limit_passed = self._end(), self._limit_passed, b""
                    control.sendall(b"%d %d %b\n" % (status, self._state() == self._clean_state, passed))
                else:
                    return
        finally:
            self._template = None
            self._end()

    def _receive_text(self) -> bytes:
        return self._control.recv(int.from_bytes(self._control.recv(4, socket.MSG_WAITALL)), socket.MSG_WAITALL)

    def _watch_until_ordered(self) -> None:
        """The system's own limits hold for one process at a time, and the limit on processes does not hold for root."""
        while self._sandboxed and self._child and not select.select([self._control], [], [], _WATCH_SECONDS)[0]:
            if passed := processes.limit_passed(self._template.pid if self._template else 0):
                self._limit_passed = self._limit_passed or passed
                processes.kill_sandbox()

    def _clear(self) -> int:
        self._template, self._clean_state = None, []
        self._end()
        try:
            for old in self._home.iterdir():
                _remove_folder(old) if old.is_dir() else old.unlink()
        except OSError as error:
            return error.errno or 1
        return 0

    def _note_clean_state(self) -> None:
        self._folders, self._files = ["/dev/mqueue"] if self._sandboxed else [], []
        for parent, folders, files in os.walk("/tmp" if self._sandboxed else self._home):
            # Python's own files are mounted here if it is installed under /tmp. They are many, and cannot change.
            folders[:] = [name for name in folders if not os.path.ismount(f"{parent}/{name}")]
            self._folders.append(parent)
            self._files += [f"{parent}/{name}" for name in files]
        self._clean_state = self._state()
        # The limit on processes counts all of the user's threads, so it has to start from how many there are now.
        if load := processes.read("/proc/loadavg"):
            self._most_processes = int(load.split()[3].split(b"/")[1]) + limits.NEW_PROCESSES

    def _start(self, pipes: list[int]) -> bool:
        """Returns whether the new process has its agent loaded already."""
        if not self._clean_state:
            self._note_clean_state()
        if self._template:
            self._child = self._template.fork(pipes)
            if not self._child:
                self._template = None
                self._end()
        self._child = self._child or os.fork() or self._become_agent(pipes)
        for pipe in pipes:
            os.close(pipe)
        return self._template is not None

    def _keep(self) -> bool:
        """The agent's process has been told to become a template. Returns whether it is a safe one."""
        if self._filtered or not self._sandboxed:
            kept = template.Template(self._child, self._template_address, self._sandboxed)
            if kept.wait_until_safe(others=0) is not None and self._state() == self._clean_state:
                self._template, self._child = kept, 0
        return self._template is not None

    def _end(self) -> int:
        """End the agent's process and all that it started, and return its exit status."""
        status = processes.end(self._child) if self._child else 0
        self._child = 0
        if not (self._template and len(processes.descendants()) == 1 and self._template.is_unchanged()):
            self._template = None
            processes.end_children()
        return status

    def _become_agent(self, pipes: list[int]) -> NoReturn:
        try:
            lines = self._requests.fileno()
            if self._most_processes:
                _lower_limit(resource.RLIMIT_NPROC, self._most_processes)
            while True:
                requests, answers, output = pipes
                # A sandbox ends with its first process anyway.
                if not self._sandboxed:
                    processes.prctl(processes.SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
                nothing = os.open(os.devnull, os.O_RDONLY)
                for source, stream in ((nothing, 0), (output, 1), (output, 2), (requests, lines)):
                    os.dup2(source, stream)
                if not self._agent_loop.play(self._requests, answers):
                    break
                for descriptor in (0, 1, 2, lines, nothing, *pipes):
                    os.close(descriptor)
                # Or the fork server could not inspect the template.
                processes.prctl(processes.SET_DUMPABLE, 1)
                pipes = template.fork_on_request(self._template_address, lines)
        finally:
            os._exit(1)

    def _state(self) -> list[object]:
        """Changes when a process leaves anything that the next could read. Only the kernel can set a file's ctime."""
        state: list[object] = []
        if self._sandboxed and not self._filtered:
            state += map(processes.read, ("/proc/sysvipc/shm", "/proc/sysvipc/msg", "/proc/sysvipc/sem", "/proc/keys"))
        with contextlib.suppress(OSError):
            state += map(os.listdir, self._folders)
            state += [os.lstat(path).st_ctime_ns for path in self._folders + self._files]
        return state


def _remove_folder(folder: Path, ignore_errors: bool = False) -> None:
    # Imported here, as `tempfile` is not at all: they load three libraries of compression, which every fork would map.
    import shutil

    shutil.rmtree(folder, ignore_errors)


def _copy(source: int, target: Path) -> int:
    """Returns 0, or the number of the error."""
    try:
        with os.fdopen(source, "rb", buffering=0) as original:
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as copy:
                if sys.platform != "linux":
                    copy.write(original.readall())
                # The kernel copies it, so that nothing of it is in the memory that later agents inherit.
                while sys.platform == "linux" and os.sendfile(copy.fileno(), source, None, 1 << 30):
                    pass
    except OSError as error:
        return error.errno or 1
    return 0


def _set_limits() -> None:
    """On the fork server itself, so that every fork has them."""
    wanted = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: limits.FOLDER_MB * 1_000_000,
        resource.RLIMIT_NOFILE: limits.OPEN_FILES,
    }
    if sys.platform == "linux":
        _lower_limit(resource.RLIMIT_DATA, limits.MEMORY_MB << 20, spare=limits.LIBRARY_MB << 20)
        wanted[resource.RLIMIT_AS] = limits.ADDRESS_SPACE_MB << 20
    for kind, most in wanted.items():
        _lower_limit(kind, most)


def _lower_limit(kind: int, most: int, spare: int = 0) -> None:
    """The process may take the `spare` itself."""
    # Refused where the limit is lower already.
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(kind, (most, most + spare))
