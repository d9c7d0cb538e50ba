"""How the operator has set the server up, and its limits."""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

MESSAGE_BYTES = 16 * 1024
MESSAGE_DEPTH = 8
UPLOAD_BYTES = 5 * 1024 * 1024
NAME_LENGTH = 32
TITLE_LENGTH = 80
CHAT_LENGTH = 300
PASSWORD_LENGTH = 128
GAMES = 100_000


@dataclass(frozen=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Caps on rates and counts. Those for an address leave room for 300 people behind it."""

    rooms: int = 5_000
    connections: int = 20_000
    spectators: int = 2_000
    tabs: int = 10
    members: int = 3_000
    tournaments: int = 32
    commands: Rate = Rate(100, 30)
    chat: Rate = Rate(10, 1)
    joins: Rate = Rate(1_500, 50)
    new_rooms: Rate = Rate(400, 0.5)
    guesses: Rate = Rate(50, 0.5)
    unknown_codes: Rate = Rate(600, 2)
    requests: Rate = Rate(3_000, 200)

    def lifted(self) -> Self:
        endless = Rate(sys.maxsize, sys.maxsize)
        lifted = {name: endless if isinstance(cap, Rate) else sys.maxsize for name, cap in vars(self).items()}
        return replace(self, **lifted)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Settings:
    data: Path | None = None
    """The server's data folder, which agents must not see."""
    agents: Path | None = None
    keep_days: float | None = None
    """Without it, only rooms in which nothing was played are deleted."""
    limits: Limits = field(default_factory=Limits)
    teacher_key: str | None = field(default=None, repr=False)
    """Whoever knows it can make a class."""
    metrics_token: str | None = field(default=None, repr=False)
    rooms_need_key: bool = False
    """Making any room needs the teacher key."""
