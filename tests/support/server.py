"""A real `holecard serve`, on loopback."""

import os
import re
import subprocess
import time

import requests

from support.client import PATIENCE, Client
from support.machine import HOLECARD

METRICS_TOKEN = os.environ.setdefault("HOLECARD_METRICS_TOKEN", "for-tests")
FOR_METRICS = {"Authorization": f"Bearer {METRICS_TOKEN}"}


class Server:
    start_seconds = PATIENCE

    def __init__(self, folder, *flags, command=HOLECARD, **popen):
        self.data = folder / "data"
        self.port = 0
        self._log = folder / "server.log"
        self._command = [*command, "serve", "--data", str(self.data), *map(str, flags)]
        self._popen = popen
        self._clients = []
        folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.stop()
        assert "Traceback" not in self.log(), self.log()

    def start(self):
        """Start it, or start it again with the same port and data."""
        with self._log.open("ab") as log:
            already = log.tell()
            command = [*self._command, "--port", str(self.port)]
            self.process = self._launch(command, log)
        self.pid = self.process.pid
        deadline = time.monotonic() + self.start_seconds
        while not (found := re.search(rb"open at (http://\S+:(\d+))\r?\n", self._log.read_bytes()[already:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"the server did not start: {self.log()}")
            time.sleep(0.02)
        self.url, self.port = found[1].decode(), int(found[2])
        return self

    def _launch(self, command, log):
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._popen)

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        """Waits for the latest batch of lines, so that a check that a line is absent can fail."""
        time.sleep(0.2 if self.process.poll() is None else 0)
        return self._written()

    def _written(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_for_log(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self._written():
            assert time.monotonic() < deadline, f"{text!r} is not in the log"
            time.sleep(0.05)

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=PATIENCE, **options)

    def metrics(self):
        return self.get("/metrics", headers=FOR_METRICS).text

    def post(self, path, **options):
        return requests.post(self.url + path, timeout=PATIENCE, **options)

    def create(self, game="blackjack", key=None, **options):
        headers = key and {"Authorization": f"Bearer {key}"}
        reply = self.post("/api/rooms", json={"game": game, "options": options}, headers=headers)
        assert reply.status_code == 201, reply.text
        return reply.json()

    def join(self, room, name=None, **options):
        client = Client(self.url, room if isinstance(room, str) else room["code"], name, **options)
        self._clients.append(client)
        return client
