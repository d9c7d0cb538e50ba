"""The interface between a room, which knows people, and its table, which knows a game."""

# ruff: noqa: B027 - a table overrides only the hooks that it needs

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, ClassVar, NoReturn, Protocol, TypeVar

from msgspec import Raw, Struct, json

from holecard.rooms.access.members import Welcome
from holecard.rooms.errors import unavailable
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.store import HistoryItem

Reply = Mapping[str, object] | None
"""Extra fields for a command's acknowledgement, which only its sender sees."""


class Command(Struct, gc=False):
    """The fields of one type of command. Unknown fields are ignored."""

    host_only: ClassVar[bool] = False
    stand_in_after: ClassVar[float | None] = None
    """How many seconds a stand-in must have stood in to use this host's command. None means never."""
    quiet: ClassVar[bool] = False
    """It changes nothing that is stored or shown, so it runs outside the room's lock and may wait."""


class HostCommand(Command):
    host_only = True


C = TypeVar("C", bound=Command)


def by_name(*commands: type[C]) -> dict[str, type[C]]:
    """Each under its `type` in the protocol, which for `GiveSeat` is `give_seat`."""
    return {re.sub(r"\B(?=[A-Z])", "_", command.__name__).lower(): command for command in commands}


class PlainMove(Struct, gc=False):
    snapshot: object
    """It has the same JSON as the table's `snapshot()`."""
    view: object
    """The same as its `lasting_view()`."""
    changes: dict[str, object]
    """The nested changes that make this view from the one before."""
    deadline: float
    """The only one that has moved."""


class RoomApi(Protocol):
    """What a table may ask of its room."""

    code: str
    runtime: Runtime
    settings: Settings
    write_error: str | None
    """Why the store refused the latest change, if it did."""

    def name(self, member: str) -> str | None: ...

    def label(self, member: str) -> str:
        """The member's name, or "Guest 7" if they have none."""

    def owner(self) -> str: ...

    def closed(self) -> bool: ...

    def connected(self, member: str) -> bool: ...

    def is_member(self, member: str) -> bool:
        """Whether the room remembers them, and they have not been removed."""

    def add_member(self, token: str | None = None) -> Welcome:
        """Make a member who has not connected yet, as part of the current change."""

    def replace_token(self, member: str, token: str | None = None) -> str:
        """As part of the current change: the old token stops working, and its sockets are dropped."""

    def pass_name(self, old: str, new: str) -> None:
        """A seat has passed from "Ann" to "Ann (2)", so her plain name does too."""

    def announce(self, kind: str, text: str, member: str | None = None) -> None:
        """Tell everyone of an event, as part of the current change. `kind` is for programs, and `text` for people."""

    def log(self, event: str, **facts: object) -> None:
        """Write a line to the server's log once the current change is stored."""

    def add_history(self, kind: str, number: int, body: bytes) -> None:
        """Store this with the current change."""

    def note_plain_move(self, move: PlainMove) -> None:
        """The current change is only this, so the room need look at nothing else. It is a way to save time.

        No member, seat, private view or line in the lobby has changed, and nothing else was asked of the room.
        """

    def history(self, kind: str, after: int, limit: int) -> list[HistoryItem]: ...

    def after_store(self, action: Callable[[], None]) -> None:
        """Run this as a task of its own once the current change is stored, and never if it is not."""

    def change(self, action: Callable[[], None]) -> None:
        """From a background task: take the room's lock, run `action`, store and broadcast.

        Raises `HolecardError` if it could not be stored (the table has then been restored), or the room has gone.
        """

    def send(self, member: str, event: str, payload: object) -> None:
        """Send an event to one member's sockets, now."""

    def rebroadcast(self) -> None:
        """From a background task: send the state again with the same `seq`, to show what is not stored."""

    def require_capacity(self) -> None:
        """Refuse if the server runs as many tournaments as it may, and people are watching all of them."""


class Table(ABC):
    """The part of a room that its kind provides.

    A new table gets `configure` and a stored one `restore`; `opened` follows only when the room is opened for play.
    Methods that change it run under the room's lock and must not wait; the room then stores `snapshot()` and
    broadcasts `view()`. A refusal raises `HolecardError` before anything has changed. After any other failure the
    room calls `restore` with the last stored snapshot.
    """

    commands: ClassVar[Mapping[str, type[Command]]]
    host_passes_on: ClassVar[bool] = False
    reopens: ClassVar[bool] = False
    """A host who has closed the room may open it again."""
    kept: ClassVar[bool] = False
    """Until it is closed, the room is not deleted for being unused."""
    private_views_last: ClassVar[bool] = False
    """`private_views` may leave out those that have not changed."""

    def __init__(self, room: RoomApi) -> None:
        self.room = room

    @abstractmethod
    def configure(self, options: dict[str, object]) -> None:
        """Take this kind's options, at creation or from the host later. Those not named keep their values."""

    @abstractmethod
    def snapshot(self) -> object:
        """Everything needed to go on, for msgspec to encode. This is a stored format."""

    @abstractmethod
    def restore(self, snapshot: bytes) -> None: ...

    @abstractmethod
    def view(self) -> object:
        """The public `table` of the state, for msgspec to encode."""

    @abstractmethod
    def handle(self, member: str, command: Command) -> Reply: ...

    @abstractmethod
    def summary(self) -> Mapping[str, object]:
        """Fields for the room's line in the lobby."""

    def changed_parts(self) -> Iterable[HistoryItem]:
        """For a table too large to store with each change: what has changed of the state that its snapshot lacks."""
        return ()

    def keep(self) -> None:
        """The parts that it last gave are stored, so `restore` goes back to them."""

    def lasting_view(self) -> object:
        """The view in a form that later changes leave alone."""
        return Raw(json.encode(self.view()))

    def private_views(self) -> Mapping[str, object]:
        """What only one member may see, by member. Each gets theirs as `private` when it changes, and on connecting."""
        return {}

    def deadline(self) -> float | None:
        """When `expire` is next due. Asked after every change."""
        return None

    def expire(self) -> None:
        """The deadline has come."""

    def restart_timers(self) -> None:
        """Give every deadline its full time again, because the room was not open or the server could not take moves."""

    def players(self) -> Collection[str]:
        """Members who hold a seat, and so are not spectators."""
        return ()

    def is_running(self) -> bool:
        """Whether it counts as a running tournament."""
        return False

    def has_work(self) -> bool:
        """Whether it must stay in memory, and come back after a restart, with nobody watching."""
        return self.is_running()

    def pause_unwatched(self) -> None:
        """Stop running, and lose nothing: nobody is watching, and another room needs the place."""

    def invited(self, invitation: str) -> bool:
        """Whether this secret lets a newcomer past the password and the lock."""
        return False

    def unmetered(self, member: str) -> bool:
        """Whether this member's quiet commands are free of the rate limit."""
        return False

    def presence(self, member: str) -> None:
        """The member's first socket has opened, or the last has closed."""

    def moved(self, member: str) -> None:
        """The member is on another device now, which knows nothing that the old one kept."""

    def given_seats(self) -> Mapping[str, str]:
        """For each member whose seat the host has given away, the member who got it."""
        return {}

    def remove(self, member: str) -> None:
        """The member has been kicked."""

    def opened(self) -> None:
        """The room has been loaded for play: after its creation, a restart or some time out of memory."""

    def close(self) -> None:
        """The room is being closed."""

    def release(self) -> None:
        """The room is leaving memory: stop any background work, and break any cycle of references among its parts."""


class UnloadedTable(Table):
    """Takes a table's place in a room that has left memory, so that the two no longer keep each other there."""

    def __init__(self, table: Table) -> None:
        vars(self)["commands"] = table.commands

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise unavailable()

    configure = snapshot = view = handle = _refuse

    def restore(self, snapshot: bytes) -> None:
        return

    def summary(self) -> Mapping[str, object]:
        return {}
