"""Writes the log from a thread of its own, so that a slow terminal or a full pipe stops no game."""

import logging
import sys
import threading
import time
from collections import deque

_BACKLOG_LINES = 10_000
_INTERVAL_SECONDS = 0.1


class BackgroundLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
        self._lines: deque[str] = deque(maxlen=_BACKLOG_LINES)
        self._running = True
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append(self.format(record) + "\n")

    def finish(self) -> None:
        self._running = False
        self._writer.join(0.5)

    def _write(self) -> None:
        while self._running or self._lines:
            if self._running:
                time.sleep(_INTERVAL_SECONDS)
            text = "".join([self._lines.popleft() for _ in range(len(self._lines))])
            try:
                sys.stderr.write(text)
                sys.stderr.flush()
            except (OSError, ValueError):
                return


def start_log() -> BackgroundLog:
    handler = BackgroundLog()
    logging.getLogger().addHandler(handler)
    logging.getLogger("holecard").setLevel(logging.INFO)
    # These two log what strangers send, session ids included. Faults of ours are caught before they get there.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).disabled = True
    return handler
