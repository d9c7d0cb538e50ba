"""One moment of a game, as spectators see it. docs/programmers/poker-protocol.md describes each field."""

from collections.abc import Sequence

from msgspec import Struct


class SeatShown(Struct, gc=False):
    seat: int
    agent: str
    chips: int
    cards: Sequence[str | None] = ()
    status: str = "in"
    move: str | None = None
    bet: int = 0
    fault: bool = False
    chance: float | None = None
    hand: str | None = None
    best: Sequence[str] = ()
    won: int = 0
    retired: bool = False


class PotShown(Struct, gc=False):
    chips: int
    seats: Sequence[int]
    chances: Sequence[float] | None = None
    """For each of `seats`."""
    winners: Sequence[int] = ()


class Blinds(Struct, gc=False):
    small: int
    big: int
    ante: int


class Frame(Struct, gc=False):
    seats: list[SeatShown]
    number: int = 0
    frame: int = 0
    event: str | None = None
    round: str | None = None
    button: int | None = None
    actor: int | None = None
    active: int | None = None
    blinds: Blinds | None = None
    board: Sequence[str] = ()
    pot: int = 0
    pots: Sequence[PotShown] = ()
    commentary: str = ""
    plain_commentary: str = ""
    """The same for a spectator who hides the hole cards: before a showdown it names no hand and no favourite."""
