"""Makes an agent repeatable even if it draws from the global generators and not from `self.random`."""

import importlib
import random
import sys


def load_numpy() -> None:
    """Before the agent does, so that what it draws while it loads, random weights say, is seeded too."""
    importlib.import_module("numpy.random")


def seed_for_loading(uses_numpy: bool) -> None:
    if uses_numpy:
        load_numpy()
    seed_globals("")


def seed_globals(seed: str) -> None:
    random.seed(seed)
    if generators := getattr(sys.modules.get("numpy"), "random", None):
        generators.seed(random.getrandbits(32))
        # So that `random` gives the same numbers whether or not some other agent has loaded NumPy.
        random.seed(seed)
