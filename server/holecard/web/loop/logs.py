"""Writes the log from a thread of its own, so that a slow terminal or a full pipe stops no game."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener
from queue import Full, Queue

_BACKLOG_LINES = 10_000
_FLUSH_SECONDS = 0.5


class _DroppingQueueHandler(QueueHandler):
    def enqueue(self, record: logging.LogRecord) -> None:
        with suppress(Full):
            super().enqueue(record)


class _StandardError(logging.Handler):
    """It takes no lock and keeps no buffer, so a write that is stuck cannot keep the server from exiting."""

    def handle(self, record: logging.LogRecord) -> bool:
        with suppress(OSError, ValueError), open(sys.stderr.fileno(), "wb", buffering=0, closefd=False) as stream:
            stream.write(f"{record.getMessage()}\n".encode(sys.stderr.encoding, "backslashreplace"))
        return True


@contextmanager
def background_log() -> Iterator[None]:
    records: Queue[logging.LogRecord] = Queue(_BACKLOG_LINES)
    handler = _DroppingQueueHandler(records)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    QueueListener(records, _StandardError()).start()
    logging.getLogger().addHandler(handler)
    logging.getLogger("holecard").setLevel(logging.INFO)
    # These two log what strangers send, session ids included. Faults of ours are caught before they get there.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).disabled = True
    try:
        yield
    finally:
        deadline = time.monotonic() + _FLUSH_SECONDS
        while records.unfinished_tasks and time.monotonic() < deadline:
            time.sleep(0.01)
