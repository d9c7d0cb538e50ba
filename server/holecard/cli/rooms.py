"""`holecard rooms`"""

import time
from typing import Annotated, Literal

import msgspec
import typer

from holecard.cli.serve import DatabaseFlag, DataFlag, data_folder
from holecard.errors import HolecardError
from holecard.storage import admin
from holecard.storage.queries import Connection
from holecard.text import table

# Longer than it takes a dead node's rooms to become free.
_WAIT_SECONDS = 8
_USAGE = "Write `holecard rooms`, `holecard rooms close CODE`, `holecard rooms link CODE` or `holecard rooms key`."
Action = Literal["list", "close", "link", "key"]


def command(
    action: Annotated[Action, typer.Argument(metavar="[list|close|link|key]")] = "list",
    codes: Annotated[
        list[str] | None, typer.Argument(metavar="[CODE]...", help="The rooms to close, or one to link to.")
    ] = None,
    with_closed: Annotated[bool, typer.Option("--all", help="List closed rooms too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
    data: DataFlag = None,
    database: DatabaseFlag = None,
) -> None:
    """List or close rooms, or print a new link for a room's host, or the link for making classes."""
    codes = codes or []
    if (action in ("close", "link")) != bool(codes) or (action == "link" and len(codes) > 1):
        raise HolecardError("bad_option", _USAGE)
    with admin.connect(data_folder(data), database) as db:
        if action == "close":
            _close(db, codes)
        elif action == "key":
            print(admin.key_link(db))
        elif action == "link":
            link = admin.replace_link(db, codes[0])
            # A running server first sends away whoever came by the old link.
            admin.wait_for_server(db, _WAIT_SECONDS / 4)
            print(link)
        elif as_json:
            print(msgspec.json.encode({"rooms": admin.list_rooms(db, with_closed=with_closed)}).decode())
        else:
            print(_listing(admin.list_rooms(db, with_closed=with_closed)))


def _listing(rooms: list[admin.RoomSummary]) -> str:
    if not rooms:
        return "There are no open rooms."
    rows = [
        (room.code, room.game or "", room.status, f"{room.members:,}", _local_time(room.changed), room.title)
        for room in rooms
    ]
    return table([("Code", "Game", "Status", "Members", "Last change", "Title"), *rows], left=(0, 1, 2, 4, 5))


def _local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _close(db: Connection, texts: list[str]) -> None:
    codes = admin.request_closing(db, texts)
    waiting = admin.wait_for_server(db, _WAIT_SECONDS)
    failed = []
    for code in codes:
        if admin.is_closed(db, code):
            print(f"Room {code} is closed.")
        elif code in waiting:
            print(f"No server has answered. Room {code} will be closed as soon as one is running.")
        else:
            failed.append(code)
    if failed:
        raise HolecardError("not_closed", f"The server could not close {', '.join(failed)}. Its log says why.")
