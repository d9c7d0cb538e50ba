"""A tournament's clock: which level it is, and for how much longer."""

from msgspec import Struct

from holecard.rooms.holdem.options import Options

_STORED_EVERY = 5_000
"""A server that is killed cannot note when, so this is the most that a restart puts the clock back."""
_LEAST_WAIT = 250


class Clock(Struct, omit_defaults=True):
    """A stored format. It counts whole milliseconds, so that no rounding leaves a level just short of its end."""

    level: int = 1
    on_break: bool = False
    """The level has ended, and its break has not."""
    used: int = 0
    """Of the level or the break, up to `since`."""
    since: int | None = None
    """None while the clock stands still."""

    def length(self, options: Options) -> int:
        return round(60_000 * (options.break_after(self.level) if self.on_break else options.level_minutes))

    def left(self, options: Options) -> int:
        return self.length(options) - self.used

    def due(self, options: Options) -> float | None:
        if self.since is None:
            return None
        return (self.since + min(max(self.left(options), _LEAST_WAIT), _STORED_EVERY)) / 1000

    def advance(self, now: float, options: Options) -> None:
        if self.since is None:
            return
        since, self.since = self.since, round(now * 1000)
        self.used += max(self.since - since, 0)
        while self.left(options) <= 0:
            self.used -= self.length(options)
            self.on_break = not self.on_break and options.break_after(self.level) > 0
            self.level += not self.on_break

    def run_from(self, now: float | None) -> None:
        """Any time since the last `advance` is not counted. None stops the clock."""
        self.since = None if now is None else round(now * 1000)

    def end_break(self) -> None:
        if self.on_break:
            self.level, self.on_break, self.used = self.level + 1, False, 0
