"""One program of a local cluster, which can be killed and started again."""

import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from holecard.errors import HolecardError

HOST = "127.0.0.1"
_TIMEOUT_SECONDS = 60


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        port: int = probe.getsockname()[1]
    return port


class Service:
    stop_signal = signal.SIGTERM
    kill_signal = signal.SIGKILL

    def __init__(self, name: str, folder: Path, port: int, command: Sequence[str | Path], **popen: Any) -> None:
        self.name, self.port = name, port
        self.log = folder / f"{name}.log"
        self.process: subprocess.Popen[bytes] | None = None
        self._command, self._popen = command, popen

    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def ready(self) -> bool:
        connection = HTTPConnection(HOST, self.port, timeout=5)
        try:
            connection.request("GET", "/healthz")
            connection.getresponse()
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()
        return True

    def launch(self) -> None:
        if not self.running():
            with self.log.open("ab") as log:
                self.process = subprocess.Popen(
                    self._command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._popen
                )

    def start(self) -> None:
        """Launch it unless it is running, and wait until it answers."""
        self.launch()
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not (self.ready() and self.running()):
            if not self.running() or time.monotonic() > deadline:
                last = " ".join(self.log.read_text(errors="replace").splitlines()[-3:])
                raise HolecardError("cannot_start", f"{self.name} did not start: {last}")
            # Short, because the benchmarks time a start.
            time.sleep(0.005)

    def stop(self) -> None:
        self._end(self.stop_signal)

    def kill(self) -> None:
        self._end(self.kill_signal)

    def _end(self, how: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(how)
            try:
                self.process.wait(_TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()
