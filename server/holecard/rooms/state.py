"""The public face of a room. Each field is named here, so nothing private can slip in."""

import msgspec
from msgspec import Struct

from holecard.rooms.access.members import Roster
from holecard.rooms.snapshot import Charter, Message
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


class _State(Struct, gc=False):
    seq: int
    time: float
    code: str
    game: str
    host: str
    options: _Options
    locked: bool
    closed: bool
    spectators: int
    watchers: list[_Watcher]
    chat: tuple[Message, ...]
    table: object


def public_state(code: str, seq: int, now: float, charter: Charter, roster: Roster, table: Table) -> bytes:
    players = table.players()
    spectators = [member for member in roster.present if member not in players]
    watchers: list[_Watcher] = []
    for member in spectators:
        if name := roster.members[member].name:
            watchers.append(_Watcher(member, name))
            if len(watchers) == _WATCHERS_SHOWN:
                break
    options = _Options(charter.title, charter.public, charter.chat, charter.password is not None)
    return _encode(
        _State(
            seq,
            now,
            code,
            charter.game,
            charter.host,
            options,
            charter.locked,
            charter.closed,
            len(spectators),
            watchers,
            charter.messages,
            table.view(),
        )
    )


def lobby_listing(code: str, charter: Charter, roster: Roster, table: Table) -> Listing:
    entry = None
    if charter.public and not charter.closed:
        entry = _encode(
            {
                "code": code,
                "game": charter.game,
                "title": charter.title,
                "password": charter.password is not None,
                "locked": charter.locked,
                "people": len(roster.present),
                **table.summary(),
            }
        )
    return Listing(entry, table.busy() and not charter.closed, charter.closed)
