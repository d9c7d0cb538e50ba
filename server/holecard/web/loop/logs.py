"""Writes the log from a thread of its own, so that a slow terminal or a full pipe stops no game."""

import logging
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

_BACKLOG_LINES = 10_000
# A thread that woke for each line would compete with the loop so often that a busy server lost a tenth of its speed.
_REST_SECONDS = 0.05
_FLUSH_SECONDS = 0.5


class _BackgroundHandler(logging.Handler):
    """Its writes take no lock and use no buffer, so one that is stuck cannot keep the server from exiting."""

    def __init__(self) -> None:
        super().__init__()
        self.unwritten: deque[logging.LogRecord] = deque()
        self._has_work = Event()
        Thread(target=self._write_for_ever, daemon=True).start()

    def handle(self, record: logging.LogRecord) -> bool:
        if len(self.unwritten) < _BACKLOG_LINES:
            self.unwritten.append(record)
        if not self._has_work.is_set():
            self._has_work.set()
        return True

    def _write_for_ever(self) -> None:
        while self._has_work.wait():
            self._has_work.clear()
            while records := self.unwritten.copy():
                text = "".join(map(self._line, records))
                with suppress(OSError, ValueError), open(sys.stderr.fileno(), "wb", 0, closefd=False) as stream:
                    stream.write(text.encode(sys.stderr.encoding, "backslashreplace"))
                for _ in records:
                    self.unwritten.popleft()
                time.sleep(_REST_SECONDS)

    def _line(self, record: logging.LogRecord) -> str:
        try:
            return f"{self.format(record)}\n"
        except Exception:
            self.handleError(record)
            return ""


@contextmanager
def background_log() -> Iterator[None]:
    handler = _BackgroundHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    # No line shows these, and each record would look them up.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging.getLogger().addHandler(handler)
    logging.getLogger("holecard").setLevel(logging.INFO)
    # These two log what strangers send, session ids included. Faults of ours are caught before they get there.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).disabled = True
    try:
        yield
    finally:
        deadline = time.monotonic() + _FLUSH_SECONDS
        while handler.unwritten and time.monotonic() < deadline:
            time.sleep(0.01)
