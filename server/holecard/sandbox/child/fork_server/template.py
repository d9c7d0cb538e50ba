"""A template is a process that has loaded a slow agent and seen no card. Each pass of a league plays in a fork of it.

The template has run the agent's code, so the fork server believes nothing that it does. Before a fork gets any card,
the server checks that the template is stopped and that the two share nothing through which the cards could reach the
next fork. Afterwards it checks that the template has not run. If a check fails, the agent is loaded afresh. Linux only.
"""

from __future__ import annotations

import contextlib
import gc
import os
import random
import re
import select
import signal
import socket
import time
from collections.abc import Iterator

from holecard.sandbox.child.fork_server import processes, syscall_filter

_STOP_SECONDS = 5
_MOST_PROCESSES = 3
_WAITING_SIGNAL = re.compile(rb"^(?:SigPnd|ShdPnd):\s*0*[1-9a-f]", re.MULTILINE)
# The C library shares a few of its own files, which nobody can write to.
_SHARED_MEMORY = re.compile(rb"^\S+ ...s (?!\S+ \S+ \d+ +/usr/lib\S+$)", re.MULTILINE)


def new_address() -> bytes:
    """Of an abstract socket. A template keeps no file open, so it connects here for each fork's pipes."""
    return b"\0holecard-" + os.urandom(16).hex().encode()


def fork_on_request(address: bytes, last_stream: int) -> list[int]:
    """The template's side. It returns only in a new fork, with that fork's pipes."""
    gc.freeze()
    # Python seeds this generator again in a fork, and a fork must be just like a process that has loaded the agent.
    generator = random.getstate()
    while True:
        os.kill(os.getpid(), signal.SIGSTOP)
        # These take the numbers of the standard streams and of the requests, which the pipes must not get.
        streams = [os.open(os.devnull, os.O_RDONLY) for _ in range(last_stream + 1)]
        with socket.socket(socket.AF_UNIX) as server:
            server.connect(address)
            _, pipes, _, _ = socket.recv_fds(server, 1, 3)
        # Two forks, so that the second is orphaned and becomes the child of the fork server.
        if not (between := os.fork()):
            if os.fork():
                os._exit(0)
            os.kill(os.getpid(), signal.SIGSTOP)
            random.setstate(generator)
            return pipes
        os.waitpid(between, 0)
        for descriptor in (*streams, *pipes):
            os.close(descriptor)


class Template:
    """The fork server's side."""

    def __init__(self, pid: int, address: bytes, sandboxed: bool) -> None:
        self.pid = pid
        self._address = address
        self._sandboxed = sandboxed

    def fork(self, pipes: list[int]) -> int:
        """The id of a new process that plays on these pipes, or 0 if no safe one came."""
        try:
            with socket.socket(socket.AF_UNIX) as listener:
                listener.bind(self._address)
                listener.listen()
                os.kill(self.pid, signal.SIGCONT)
                if not any(select.select([listener], [], [], 0.05)[0] for _ in self._watch()):
                    return 0
                with listener.accept()[0] as connection:
                    socket.send_fds(connection, [b"."], pipes)
        except OSError:
            return 0
        forks = self.wait_until_safe(others=1)
        if not forks or (self._sandboxed and not syscall_filter.are_separate(self.pid, forks[0])):
            return 0
        os.kill(forks[0], signal.SIGCONT)
        return forks[0]

    def wait_until_safe(self, others: int) -> list[int] | None:
        """The ids of the `others`, once they and the template have stopped. None if it is not safe then."""
        stopped = False
        for found in self._watch():
            if stopped and all(process.stopped for process in found):
                alone = len(found) == others + 1 and all(process.parent == os.getpid() for process in found)
                return [one.pid for one in found if one.pid != self.pid] if alone and self._holds_nothing() else None
            if not stopped and self._has_just_stopped():
                stopped = True
            else:
                time.sleep(0.0005)
        return None

    def is_unchanged(self) -> bool:
        """Whether it has stayed stopped, and has been sent no signal, since it was found to be safe."""
        any_change = os.WSTOPPED | os.WCONTINUED | os.WEXITED | os.WNOHANG | os.WNOWAIT
        signalled = _WAITING_SIGNAL.search(processes.read(f"/proc/{self.pid}/status"))
        return not signalled and not os.waitid(os.P_PID, self.pid, any_change)

    def _watch(self) -> Iterator[list[processes.Process]]:
        """The processes, again and again, until time is up or they do something that a template never does."""
        deadline = time.monotonic() + _STOP_SECONDS
        while time.monotonic() < deadline:
            found = processes.descendants()
            if len(found) > _MOST_PROCESSES or any(process.threads > 1 for process in found):
                return
            # A process that has ended holds no memory.
            if not any(process.pid == self.pid and process.resident_bytes for process in found):
                return
            yield found

    def _has_just_stopped(self) -> bool:
        """The kernel reports each stop once, so any report after this one means that the template ran."""
        with contextlib.suppress(ChildProcessError):
            return os.waitid(os.P_PID, self.pid, os.WSTOPPED | os.WNOHANG) is not None
        return False

    def _holds_nothing(self) -> bool:
        with contextlib.suppress(OSError):
            memory = processes.read(f"/proc/{self.pid}/maps")
            open_files = os.listdir(f"/proc/{self.pid}/fd")  # noqa: PTH208
            return bool(memory) and not _SHARED_MEMORY.search(memory) and not open_files and self.is_unchanged()
        return False
