"""Decides when Python looks for reference cycles, since a full search pauses every room."""

import gc

from holecard.rooms.registry import Registry

_ROOMS = 200


class Collector:
    """Connections are freed as they close. A room and its table refer to each other, and wait for a full search."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._unloaded = registry.unloaded_count
        # Leave what is never freed out of the searches, and make Python's own full searches very rare.
        gc.freeze()
        gc.set_threshold(20_000, 10, 100)

    def collect_if_due(self) -> None:
        """The pause grows with the rooms in use, so a busier server waits for more garbage."""
        registry = self._registry
        if registry.unloaded_count - self._unloaded >= _ROOMS + 2 * len(registry.rooms):
            self._unloaded = registry.unloaded_count
            gc.collect()
