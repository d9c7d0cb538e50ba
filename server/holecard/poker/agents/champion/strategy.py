"""The file that holds the heads-up strategy: one betting tree for each stack depth."""

import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct, msgpack

STRATEGY_FILE = Path(__file__).with_name("strategy.bin")

FOLDING = -1.0
STAYING = 0.0
END = 0
"""In place of a child, when the betting is over. The root is nobody's child."""


class Node(Struct, array_like=True, frozen=True, gc=False):
    """One decision in a tree. `sizes` and `children` go by move."""

    round: int
    sizes: tuple[float, ...]
    """`FOLDING`, `STAYING`, then the raises as shares of the pot, in rising order."""
    all_in: bool
    """Whether the last raise is all-in."""
    children: tuple[int, ...]
    weights: bytes
    """For each move in turn, its weight in every bucket. A bucket that training seldom reached has only zeros."""

    def weights_of(self, bucket: int) -> bytes:
        return self.weights[bucket :: len(self.weights) // len(self.sizes)]


Tree = tuple[Node, ...]


def encode(trees: Mapping[int, Tree]) -> bytes:
    """`trees` go by stack depth, in big blinds. Each is packed by itself, so that a game unpacks only one."""
    return msgpack.encode({depth: zlib.compress(msgpack.encode(tree), 9) for depth, tree in trees.items()})


@cache
def _packed() -> dict[int, bytes]:
    return msgpack.decode(STRATEGY_FILE.read_bytes(), type=dict[int, bytes])


def depths() -> list[int]:
    return list(_packed())


@cache
def load_tree(depth: int) -> Tree:
    return msgpack.decode(zlib.decompress(_packed()[depth]), type=Tree)
