"""Eventlet's loop for Windows, where one call of `select` takes at most 512 sockets."""

import select
import sys
import time

from eventlet.hubs import hub, selects, use_hub

_SOCKETS_IN_A_CALL = 512
_PAUSE_SECONDS = 0.005


class BatchedSelectHub(selects.Hub):  # type: ignore[misc]
    """With more sockets than one call takes, it looks at them in batches, and pauses briefly if none is ready."""

    def wait(self, seconds: float) -> None:
        readers, writers = self.listeners[self.READ], self.listeners[self.WRITE]
        if len(readers) + len(writers) <= _SOCKETS_IN_A_CALL:
            super().wait(seconds)
            return
        try:
            ready = [(readers, number) for number in _ready(list(readers), writing=False)]
            ready += [(writers, number) for number in _ready(list(writers), writing=True)]
        except OSError:
            self._remove_bad_fds()
            return
        for listeners, number in ready:
            try:
                listeners.get(number, hub.noop).cb(number)
            except Exception:
                self.squelch_exception(number, sys.exc_info())
        if not ready:
            time.sleep(min(seconds, _PAUSE_SECONDS))


def _ready(sockets: list[int], *, writing: bool) -> list[int]:
    found: list[int] = []
    for start in range(0, len(sockets), _SOCKETS_IN_A_CALL):
        batch = sockets[start : start + _SOCKETS_IN_A_CALL]
        found += select.select([], batch, [], 0)[1] if writing else select.select(batch, [], [], 0)[0]
    return found


def use_on_windows() -> None:
    """Call it before anything uses the loop."""
    if sys.platform == "win32":
        use_hub(BatchedSelectHub)
