"""What everyone may know of a room. Each field is named here, so nothing private can get in."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from holecard.rooms.access.host_handover import stand_in_may
from holecard.rooms.access.members import Members
from holecard.rooms.snapshot import Announcement, Message, RoomData
from holecard.rooms.store import Listing
from holecard.rooms.table import Table

_WATCHERS_SHOWN = 40
_encode = msgspec.json.Encoder().encode


class _Options(Struct, gc=False):
    title: str
    public: bool
    chat: bool
    password: bool


class _Watcher(Struct, gc=False):
    member: str
    name: str


class _StandIn(Struct, gc=False):
    since: float | None
    commands: list[str]


class State(Struct, gc=False):
    """It shares nothing that can change, because the next state is compared with it."""

    seq: int
    time: float
    code: str
    game: str
    host: str
    owner: str
    stand_in: _StandIn | None
    options: _Options
    locked: bool
    closed: bool
    spectators: int
    watchers: list[_Watcher]
    chat: list[Message]
    announcements: list[Announcement]
    table: object
    given_seats: Mapping[str, str]


def public_state(code: str, seq: int, now: float, data: RoomData, members: Members, table: Table) -> State:
    players = table.players()
    spectators = [member for member in members.present if member not in players]
    watchers: list[_Watcher] = []
    for member in spectators:
        if name := members.by_id[member].name:
            watchers.append(_Watcher(member, name))
            if len(watchers) == _WATCHERS_SHOWN:
                break
    options = _Options(data.title, data.public, data.chat, data.password is not None)
    return State(
        seq,
        now,
        code,
        data.kind,
        data.host,
        data.owner,
        None if data.host == data.owner else _stand_in(data, table, now),
        options,
        data.locked,
        data.closed,
        len(spectators),
        watchers,
        [*data.messages],
        [*data.announcements],
        table.lasting_view(),
        {**table.given_seats()},
    )


def _stand_in(data: RoomData, table: Table, now: float) -> _StandIn:
    commands = [name for name, command in table.commands.items() if stand_in_may(data, command, now)]
    return _StandIn(data.stand_in_since, [*commands, "kick", "lock"] if data.stand_in_moderates else commands)


def lobby_listing(code: str, data: RoomData, members: Members, table: Table) -> Listing:
    entry = None
    if data.public and not data.closed:
        players = table.players()
        here = sum(player in members.present for player in players)
        entry = _encode(
            {
                "code": code,
                "game": data.kind,
                "title": data.title,
                "password": data.password is not None,
                "locked": data.locked,
                "people": len(members.present),
                **table.summary(),
                "players": here,
                "away": len(players) - here,
            }
        )
    counts_people = entry is not None and bool(members.present)
    is_open = not data.closed
    return Listing(entry, (table.has_work() or counts_people) and is_open, data.closed, table.kept and is_open)
