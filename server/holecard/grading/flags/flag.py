"""One thing that is worth a look."""

from typing import Literal

from msgspec import Struct


class Flag(Struct, frozen=True, omit_defaults=True):
    """A stored format. It is for the teacher alone."""

    kind: Literal["starter", "built_in", "copy", "collusion"]
    message: str
    other: str | None = None
    """The name of the second agent of a pair."""


Flags = dict[str, list[Flag]]
"""By the agent's name. One without a flag is left out."""
