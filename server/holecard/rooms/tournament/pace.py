"""How long each frame stays on show."""

from collections.abc import Sequence

from holecard.poker.frames.frame import Frame

SLOWEST, FASTEST = 0.1, 1_000

# Every state goes to every spectator, so a higher speed skips frames instead.
SHORTEST_SECONDS = 0.2
_SECONDS = {None: 0.0, "deal": 2.0, "move": 1.0, "board": 1.8, "showdown": 2.5, "payout": 2.5}


def seconds_on_show(frame: Frame, speed: float) -> float:
    return max(_SECONDS[frame.event] / speed, SHORTEST_SECONDS)


def following(shown: Frame, coming: Sequence[Frame], speed: float) -> Frame:
    """The latest of `coming` whose time has come when `shown` has had its time."""
    spare = SHORTEST_SECONDS * speed - _SECONDS[shown.event]
    for frame in coming:
        spare -= _SECONDS[frame.event]
        if spare < 0:
            return frame
    return coming[-1]
