"""The pipes that work on every system: a new interpreter for each process, standard pipes and threads."""

from __future__ import annotations

import contextlib
import json
import os
import queue
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import IO

from holecard.agent_files.agent_files import AgentFiles
from holecard.sandbox.runner import isolation
from holecard.sandbox.runner.pipes import Gone, Lost, Pipes

_START_SECONDS = 60


class _PipeThreads:
    """A thread for each pipe, since Windows cannot wait on a pipe with a time limit."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Bounded, so that an agent that prints between its turns fills its pipe and not our memory.
        self.heard: queue.Queue[tuple[bool, bytes]] = queue.Queue(64)
        self.open = True
        self.printing = threading.Thread(target=self._read, args=(process.stderr, False), daemon=True)
        self.printing.start()
        threading.Thread(target=self._read, args=(process.stdout, True), daemon=True).start()
        threading.Thread(target=self._write, args=(process.stdin,), daemon=True).start()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            for lines in iter(self.requests.get, b""):
                pipe.write(lines)
                pipe.flush()

    def _read(self, pipe: IO[bytes], is_answer: bool) -> None:
        with contextlib.suppress(OSError), pipe:
            while self.open and (data := os.read(pipe.fileno(), 1 << 16)):
                self._pass_on(is_answer, data)
        self._pass_on(is_answer, b"")

    def _pass_on(self, is_answer: bool, data: bytes) -> None:
        while self.open:
            with contextlib.suppress(queue.Full):
                return self.heard.put((is_answer, data), timeout=0.2)
        return None


class SpawnedPipes(Pipes):
    def __init__(self, entry: AgentFiles) -> None:
        super().__init__()
        self._entry = entry
        self._running: tuple[subprocess.Popen[bytes], _PipeThreads, str] | None = None

    def prepare(self) -> None:
        if self._running:
            return
        home = tempfile.mkdtemp(prefix="holecard-")
        try:
            self._entry.copy_to(Path(home))
            process = subprocess.Popen(
                isolation.python_command("spawn_main"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=isolation.environment(),
                # Each system ignores the other's way of keeping Ctrl-C from the agent.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except BaseException:
            shutil.rmtree(home, ignore_errors=True)
            raise
        self._running = process, _PipeThreads(process), home
        self._send(json.dumps({"home": home}).encode() + b"\n")

    def _start(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        try:
            self.prepare()
            while self.receive(1) is None:
                if time.monotonic() > deadline:
                    raise TimeoutError("Python took too long")
        except (OSError, Gone) as error:
            self.end()
            raise Lost(f"could not be started: {str(error) or 'its process ended at once'}") from None

    def _send(self, lines: bytes) -> None:
        assert self._running
        self._running[1].requests.put(lines)

    def _listen(self, seconds: float) -> None:
        assert self._running
        try:
            is_answer, data = self._running[1].heard.get(timeout=seconds)
        except queue.Empty:
            return
        if not is_answer:
            self._output(data)
        elif data:
            self._answer += data
        else:
            # The pipe closes a moment before the exit status is there.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._running[0].wait(0.5)
            raise Gone

    def end(self) -> int | None:
        if not self._running:
            return None
        (process, pipes, home), self._running = self._running, None
        process.kill()
        status = process.wait()
        pipes.requests.put(b"")
        pipes.printing.join(0.2)
        pipes.open = False
        while not pipes.heard.empty():
            is_answer, data = pipes.heard.get()
            if not is_answer:
                self._keep(data)
        shutil.rmtree(home, ignore_errors=True)
        return status

    def close(self) -> None:
        self.end()
