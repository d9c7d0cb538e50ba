"""The pipes on Unix: an agent's processes come from a fork server, in a sandbox where there is bubblewrap."""

from __future__ import annotations

import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from holecard.agent_files.agent_files import AgentFiles
from holecard.sandbox.child.fork_server import orders
from holecard.sandbox.child.loop import BECOME_TEMPLATE
from holecard.sandbox.runner import advice, isolation
from holecard.sandbox.runner.pipes import Gone, Lost, Pipes, Usage

_START_SECONDS = 60
_REPLY_SECONDS = 20
_PIPE_BYTES = 1 << 16


class ServerKind(NamedTuple):
    """Agents that need the same kind of fork server can use one, in turn."""

    sandboxed: bool
    covered: tuple[Path, ...]
    numpy: bool
    """Whether the server loads NumPy, so that its forks need not."""

    @classmethod
    def of(cls, entry: AgentFiles, sandboxed: bool, hidden: tuple[Path, ...]) -> ServerKind:
        covered = isolation.to_cover((*hidden, entry.root)) if sandboxed else ()
        # On macOS, NumPy loads system libraries that crash in a fork.
        return cls(sandboxed, covered, entry.uses_numpy and sys.platform != "darwin")


class _ForkServer:
    def __init__(self, kind: ServerKind) -> None:
        command = isolation.python_command("fork_server.server")
        if kind.sandboxed:
            command = isolation.sandboxed(command, kind.covered)
        temporary = "/tmp" if kind.sandboxed else tempfile.gettempdir()
        self.control, theirs = socket.socketpair()
        with theirs:
            end = theirs.fileno()
            # A session of its own keeps the terminal, and Ctrl-C, away from the agent.
            self._process = subprocess.Popen(
                command, stdin=end, stdout=end, stderr=end, env=isolation.environment(), cwd="/", start_new_session=True
            )
        self._replies = self.control.makefile("rb")
        self._ready = self.has_samples = False
        self._entry: AgentFiles | None = None
        with contextlib.suppress(ConnectionError):
            setup = {"sandboxed": kind.sandboxed, "numpy": kind.numpy, "temporary": temporary}
            self.control.sendall(json.dumps(setup).encode() + b"\n")

    def give(self, entry: AgentFiles, description: bytes) -> bool:
        """Have it hold this agent's files, and no other's. False if it has gone."""
        self._wait_until_ready()
        if entry is self._entry:
            return True
        try:
            if not _succeeded(self.ask(orders.NEW_AGENT + _counted(description))):
                return False
            for file in entry.files:
                with (entry.root / file).open("rb", buffering=0) as source:
                    if not _succeeded(self.ask(orders.FILE + _counted(os.fsencode(file)), source.fileno())):
                        return False
        except OSError as error:
            raise OSError(f"its files cannot be copied: {error.strerror}") from None
        self._entry = entry
        return True

    def _wait_until_ready(self) -> None:
        if self._ready:
            return
        self.control.settimeout(_START_SECONDS)
        said = b""
        with contextlib.suppress(ConnectionError):
            while (line := self._replies.readline()) not in (b"", b"ready\n"):
                said = line
            if line:
                self._ready = True
                self.control.settimeout(_REPLY_SECONDS)
                return
        raise OSError(said.decode(errors="replace").strip() or "its process ended at once")

    def ask(self, order: bytes, *pipes: int) -> list[bytes]:
        """The words of the reply: none, if the fork server has gone."""
        try:
            if pipes:
                socket.send_fds(self.control, [order], pipes)
            else:
                self.control.sendall(order)
            return self._replies.readline().split()
        except OSError:
            return []

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.control.settimeout(_REPLY_SECONDS)
            self.control.shutdown(socket.SHUT_WR)
            while self.control.recv(4096):
                pass
        # Until it is waited for, the group's number cannot have passed to another process.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._replies.close()
        self.control.close()


def _counted(text: bytes) -> bytes:
    return len(text).to_bytes(4) + text


def _succeeded(reply: list[bytes]) -> bool:
    """False if there was no reply. One with an error's number raises that error."""
    if reply and (number := int(reply[0])):
        raise OSError(number, os.strerror(number))
    return bool(reply)


class ForkedPipes(Pipes):
    can_keep_template = sys.platform == "linux"
    kind: ServerKind

    def __init__(self, entry: AgentFiles, kind: ServerKind) -> None:
        super().__init__(entry)
        self.kind = kind
        self._fork_server: _ForkServer | None = None
        self._pipes: tuple[int, ...] = ()
        self._poll = select.poll()
        self._unsent = b""

    def prepare(self) -> None:
        self._fork_server = self._fork_server or _ForkServer(self.kind)

    def take_over_from(self, other: Pipes) -> None:
        """This saves starting Python again. A server in which anything was left behind has been closed already."""
        assert isinstance(other, ForkedPipes)
        other.end()
        self._fork_server, other._fork_server = other._fork_server, None

    def keep_as_template(self) -> bool:
        assert self._fork_server
        self._send(BECOME_TEMPLATE)
        self.has_template = self._fork_server.ask(orders.KEEP) == [b"1"]
        self.end()
        return self.has_template

    def _start(self) -> None:
        try:
            # An idle fork server may have been killed, through no fault of its agent's.
            if not self._fork() and not self._fork():
                raise OSError("no new process could be made")
        except OSError as error:
            self.close()
            raise Lost(f"could not be started: {error}") from None
        requests, answers, output = self._pipes
        os.set_blocking(requests, False)
        os.set_blocking(output, False)
        self._unsent = b""
        self._poll = select.poll()
        self._poll.register(output, select.POLLIN)
        self._poll.register(answers, select.POLLIN)
        self._only_an_answer = [(answers, select.POLLIN)]

    def exchange(self, lines: bytes, usual: Container[bytes], seconds: float) -> bytes | None:
        self._printed = 0
        self._send(lines)
        if not self._answer and self._poll.poll(seconds * 1000) == self._only_an_answer:
            reply = os.read(self._pipes[1], 256)
            if reply in usual:
                return reply
            self._answer = reply
        return None

    def _fork(self) -> bool:
        self.prepare()
        assert self._fork_server
        if not self._fork_server.give(self._entry, self.description):
            self.close()
            return False
        if self.needs_samples and not self._fork_server.has_samples:
            self._fork_server.has_samples = bool(self._fork_server.ask(orders.SAMPLES))
        (asked, requests), (answers, answered), (output, printed) = os.pipe(), os.pipe(), os.pipe()
        self._pipes = requests, answers, output
        started = self._fork_server.ask(orders.START, asked, answered, printed)
        self.has_template = started == [b"1"]
        for pipe in (asked, answered, printed):
            os.close(pipe)
        if not started:
            self.close()
        return bool(started)

    def _send(self, lines: bytes) -> None:
        was_waiting = bool(self._unsent)
        self._unsent += lines
        try:
            self._unsent = self._unsent[os.write(self._pipes[0], self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            # Its last answer may still be in the other pipe, and the end of that one tells the rest.
            self._unsent = b""
        if self._unsent:
            self._poll.register(self._pipes[0], select.POLLOUT)
        elif was_waiting:
            self._poll.unregister(self._pipes[0])

    def _listen(self, seconds: float) -> None:
        requests, answers, _ = self._pipes
        for pipe, _ in self._poll.poll(seconds * 1000):
            if pipe == requests:
                self._send(b"")
            elif data := os.read(pipe, _PIPE_BYTES):
                if pipe == answers:
                    self._answer += data
                else:
                    self._output(data)
            elif pipe == answers:
                raise Gone
            else:
                self._poll.unregister(pipe)

    def advice_on(self, message: str, trace: str) -> str:
        return advice.matching(message, advice.IN_A_FORK) or super().advice_on(message, trace)

    def usage(self) -> Usage | None:
        reply = self._fork_server.ask(orders.USAGE) if self._fork_server else None
        return Usage(*map(float, reply)) if reply else None

    def ask_where(self) -> bool:
        with contextlib.suppress(OSError):
            return bool(self._fork_server and self._fork_server.control.send(orders.WHERE))
        return False

    def end(self) -> int | None:
        if not (self._fork_server and self._pipes):
            return None
        reply = self._fork_server.ask(orders.END)
        with contextlib.suppress(BlockingIOError):
            self._keep(os.read(self._pipes[2], _PIPE_BYTES))
        self._close_pipes()
        self.limit_passed = b" ".join(reply[2:]).decode()
        if reply[1:2] != [b"1"]:
            # It left something behind, so the next process gets a new folder and a new sandbox.
            self.close()
        return int(reply[0]) if reply else None

    def close(self) -> None:
        fork_server, self._fork_server = self._fork_server, None
        self.has_template = False
        if fork_server:
            fork_server.close()
        self._close_pipes()

    def _close_pipes(self) -> None:
        pipes, self._pipes = self._pipes, ()
        for pipe in pipes:
            os.close(pipe)
