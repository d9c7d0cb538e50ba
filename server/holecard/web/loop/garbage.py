"""Decides when Python looks for reference cycles, since every room waits while it does."""

import gc

from holecard.rooms.registry import Registry


class Collector:
    """Each search looks only at objects made since the last one, so its pause does not grow with the server's load.

    An object that has lived through a search is still freed when nothing refers to it, but not if it is in a cycle. So
    connections and rooms break their own cycles when they end, and tests hold them to that. Any cycle that is left is
    found by a full search, when no room is open.
    """

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._unloaded = registry.unloaded_count
        gc.freeze()
        gc.set_threshold(20_000, 10, 100)

    def collect(self) -> None:
        """Call it several times a second."""
        registry = self._registry
        if not registry.rooms and registry.unloaded_count != self._unloaded:
            self._unloaded = registry.unloaded_count
            gc.unfreeze()
        if gc.isenabled():
            gc.collect()
            gc.freeze()
