"""Worker processes, with pipes that a task can wait on while the other tasks run."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from types import SimpleNamespace
from typing import IO, Any

import eventlet
from eventlet.greenio import GreenPipe, GreenSocket
from eventlet.semaphore import Semaphore
from greenlet import getcurrent

from holecard.rooms.runtime import Priority

_PIPE_BYTES = 64 * 1024
_LOWEST = 19
_CLOSED = (OSError, ValueError, EOFError)


class WorkerProcess:
    def __init__(self, module: str, priority: Priority) -> None:
        self._process = _start(module, priority)
        assert self._process.stdin and self._process.stdout
        self._input = _waitable(self._process.stdin, "wb")
        self._output = _waitable(self._process.stdout, "rb")
        self._writing = Semaphore()
        self._unread = bytearray()
        self._stopped = False
        self._users: set[Any] = set()

    def send(self, line: bytes) -> None:
        unsent = memoryview(line + b"\n")
        with suppress(*_CLOSED), self._using_pipes(), self._writing:
            while unsent:
                unsent = unsent[self._input.write(unsent) :]

    def receive(self) -> bytes:
        # An unbuffered pipe's own readline() asks for one byte at a time.
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            searched = len(self._unread)
            try:
                with self._using_pipes():
                    chunk = self._output.read(_PIPE_BYTES)
            except _CLOSED:
                return b""
            if not chunk:
                return b""
            self._unread += chunk
        line = bytes(self._unread[: end + 1])
        del self._unread[: end + 1]
        return line

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._process.kill()
            eventlet.spawn_n(self._close_once_ended)

    @contextmanager
    def _using_pipes(self) -> Iterator[None]:
        if self._stopped:
            raise EOFError
        self._users.add(task := getcurrent())
        try:
            yield
        finally:
            self._users.discard(task)

    def _close_once_ended(self) -> None:
        # The loop would never wake a task that waits on a closed pipe, or would when the number is used again.
        while self._users:
            eventlet.kill(self._users.pop(), EOFError())
        eventlet.sleep(0.01)
        while self._process.poll() is None:
            eventlet.sleep(0.01)
        for stream in (self._input, self._output):
            with suppress(OSError, RuntimeError):
                stream.close()


def own_process_group() -> dict[str, Any]:
    """Options for `Popen` that keep Ctrl-C away from a process."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"process_group": 0}


def _start(module: str, priority: Priority) -> subprocess.Popen[bytes]:
    """At a lower priority than the server."""
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    for secret in ("HOLECARD_DATABASE", "HOLECARD_TEACHER_KEY", "HOLECARD_METRICS_TOKEN"):
        environment.pop(secret, None)
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", module]
    options: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0, "env": environment}
    options |= own_process_group()
    if sys.platform == "win32":
        level = subprocess.IDLE_PRIORITY_CLASS if priority is Priority.LOW else subprocess.BELOW_NORMAL_PRIORITY_CLASS
        options["creationflags"] |= level
        return subprocess.Popen(command, **options)
    process = subprocess.Popen(command, **options)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, min(os.getpriority(os.PRIO_PROCESS, 0) + priority, _LOWEST))
    return process


def _waitable(pipe: IO[bytes], mode: str) -> Any:
    """Take over the pipe, and return an unbuffered stream that gives way to other tasks while it waits."""
    if sys.platform != "win32":
        with pipe:
            return GreenPipe(os.dup(pipe.fileno()), mode, 0)
    # Windows can wait only on sockets, so a thread copies between the pipe and one. It is not from eventlet's pool:
    # that has 20 threads, and there can be more workers.
    ours, threads = socket.socketpair()
    for end in (ours, threads):
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    Thread(target=_copy_from_pipe if mode == "rb" else _copy_to_pipe, args=(pipe, threads), daemon=True).start()
    green = GreenSocket(ours)
    return SimpleNamespace(read=green.recv, write=green.send, close=green.close)


def _copy_from_pipe(pipe: IO[bytes], sink: socket.socket) -> None:
    with suppress(OSError), pipe, sink:
        while chunk := pipe.read(_PIPE_BYTES):
            sink.sendall(chunk)


def _copy_to_pipe(pipe: IO[bytes], source: socket.socket) -> None:
    with suppress(OSError), pipe, source:
        while chunk := source.recv(_PIPE_BYTES):
            while chunk:
                chunk = chunk[pipe.write(chunk) :]
