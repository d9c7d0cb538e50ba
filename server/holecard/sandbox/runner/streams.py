"""A process's standard pipes, written to and read from without ever blocking."""

import contextlib
import os
import queue
import select
import subprocess
import threading
from collections import deque
from typing import IO, Any

_PIPE_BYTES = 1 << 16


def start_with_pipes(command: list[str], **options: Any) -> subprocess.Popen[bytes]:
    """Ctrl-C does not reach it. Each system ignores the other's way of seeing to that."""
    options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options
    group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    return subprocess.Popen(command, start_new_session=True, creationflags=group, **options)


class ThreadedStreams:
    """A thread for each pipe, since Windows cannot wait on a pipe with a time limit."""

    def __init__(self, stdin: IO[bytes], *sources: IO[bytes]) -> None:
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Bounded, so that an agent that prints between its turns fills its pipe and not our memory.
        self._heard: queue.Queue[tuple[IO[bytes], bytes]] = queue.Queue(64)
        self._open = True
        self._readers = [threading.Thread(target=self._read, args=(source,), daemon=True) for source in sources]
        for thread in (*self._readers, threading.Thread(target=self._write, args=(stdin,), daemon=True)):
            thread.start()

    def write(self, data: bytes) -> None:
        self._unsent.put(data)

    def read(self, seconds: float) -> tuple[IO[bytes], bytes] | None:
        """A source and what came from it, which is nothing at its end. None if it is still silent."""
        try:
            return self._heard.get(timeout=seconds)
        except queue.Empty:
            return None

    def close(self) -> None:
        """Once the process has ended. What it wrote last can still be read."""
        self._unsent.put(b"")
        for reader in self._readers:
            reader.join(0.1)
        self._open = False

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            for data in iter(self._unsent.get, b""):
                pipe.write(data)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while self._open and (data := os.read(pipe.fileno(), _PIPE_BYTES)):
                self._pass_on(pipe, data)
        self._pass_on(pipe, b"")

    def _pass_on(self, pipe: IO[bytes], data: bytes) -> None:
        while self._open:
            with contextlib.suppress(queue.Full):
                return self._heard.put((pipe, data), timeout=0.2)
        return None


class PolledStreams:
    """The same for one source, on Unix. Waking two threads would cost more than a simple agent's whole turn."""

    def __init__(self, stdin: IO[bytes], source: IO[bytes]) -> None:
        self._stdin, self._source = stdin, source
        self._unsent: deque[bytes | memoryview] = deque()
        os.set_blocking(stdin.fileno(), False)
        self._poll = select.poll()
        self._poll.register(source, select.POLLIN)
        self._poll.register(stdin, 0)

    def write(self, data: bytes) -> None:
        self._unsent.append(data)
        if len(self._unsent) == 1 and not self._flush():
            self._poll.modify(self._stdin, select.POLLOUT)

    def read(self, seconds: float) -> tuple[IO[bytes], bytes] | None:
        for pipe, _ in self._poll.poll(seconds * 1000):
            if pipe == self._source.fileno():
                return self._source, os.read(pipe, _PIPE_BYTES)
            if self._flush():
                self._poll.modify(self._stdin, 0)
        return None

    def close(self) -> None:
        self._stdin.close()
        self._source.close()

    def _flush(self) -> bool:
        """Whether all has gone."""
        unsent = self._unsent
        try:
            while unsent:
                if (sent := os.write(self._stdin.fileno(), unsent[0])) < len(unsent[0]):
                    unsent[0] = memoryview(unsent[0])[sent:]
                else:
                    unsent.popleft()
        except BlockingIOError:
            return False
        except BrokenPipeError:
            # Its last answer may still be in the other pipe, and the end of that one tells the rest.
            unsent.clear()
        return True
