"""Gives an agent more memory and time when it imports an installed library, such as PyTorch."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import PathFinder


class RoomForLibraries:
    """An import finder that finds nothing. PyTorch alone maps more than an agent may use, though it fills little."""

    def __init__(self, on_first_library: Callable[[], None]) -> None:
        self._on_first_library = on_first_library
        self._seen = False

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if self._seen or path or name == "numpy" or name in sys.stdlib_module_names:
            return
        if (spec := PathFinder.find_spec(name)) and "-packages" in (spec.origin or ""):
            self._seen = True
            self._on_first_library()
            if sys.platform == "linux":
                import resource

                most = resource.getrlimit(resource.RLIMIT_DATA)[1]
                resource.setrlimit(resource.RLIMIT_DATA, (most, most))
