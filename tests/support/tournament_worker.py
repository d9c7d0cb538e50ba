"""A worker's handler, run in the test's own process."""

from collections import deque
from contextlib import ExitStack

import msgspec

from holecard.rooms.worker_process import reply_to


class WorkerInProcess:
    """For a fake runtime's `worker`. It takes what `serve` takes. Its handler cannot wait for the server."""

    def __init__(self, requests, make_handler):
        self.requests = requests
        self.lines = deque()
        self.cleanup = ExitStack()
        self.stopped = False
        self.handler = make_handler(_Outbox(self.lines), self.cleanup)

    def send(self, line):
        if not self.stopped:
            reply = reply_to(msgspec.json.decode(line, type=self.requests), self.handler)
            self.lines.append(msgspec.json.encode(reply))

    def receive(self):
        return self.lines.popleft() if self.lines and not self.stopped else b""

    def stop(self):
        self.stopped = True
        self.cleanup.close()


class _Outbox:
    def __init__(self, lines):
        self.lines = lines

    def send(self, message):
        self.lines.append(msgspec.json.encode(message))
