"""The pipes that work on every system: a new interpreter for each process, standard pipes and threads."""

import contextlib
import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from holecard.agent_files.agent_files import AgentFiles
from holecard.sandbox.runner import isolation
from holecard.sandbox.runner.pipes import Gone, Lost, Pipes
from holecard.sandbox.runner.streams import ThreadedStreams, start_with_pipes

_START_SECONDS = 60


class SpawnedPipes(Pipes):
    def __init__(self, entry: AgentFiles) -> None:
        super().__init__(entry)
        self._running: tuple[subprocess.Popen[bytes], ThreadedStreams, str] | None = None

    def prepare(self) -> None:
        if self._running:
            return
        home = tempfile.mkdtemp(prefix="holecard-")
        try:
            self._entry.copy_to(Path(home))
            process = start_with_pipes(isolation.python_command("spawn_main"), env=isolation.environment())
        except BaseException:
            shutil.rmtree(home, ignore_errors=True)
            raise
        assert process.stdin and process.stdout and process.stderr
        self._running = process, ThreadedStreams(process.stdin, process.stdout, process.stderr), home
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
        self._running[1].write(lines)

    def _listen(self, seconds: float) -> None:
        assert self._running
        process, streams, _ = self._running
        if not (heard := streams.read(seconds)):
            return
        source, data = heard
        if source is process.stderr:
            self._output(data)
        elif data:
            self._answer += data
        else:
            # The pipe closes a moment before the exit status is there.
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
            raise Gone

    def end(self) -> int | None:
        if not self._running:
            return None
        (process, streams, home), self._running = self._running, None
        process.kill()
        status = process.wait()
        streams.close()
        while heard := streams.read(0):
            if heard[0] is process.stderr:
                self._keep(heard[1])
        shutil.rmtree(home, ignore_errors=True)
        return status

    def close(self) -> None:
        self.end()
