"""The routes of hold'em tables. They read the store, so any node can serve them.

Tournaments of agents use three of the same addresses, so those are passed on when the room is not a hold'em table.
"""

from collections.abc import Iterator
from typing import cast

import msgspec
from flask import Blueprint, Response, current_app, request

from holecard.errors import HolecardError
from holecard.poker.engine.setup import NO_LIMIT
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.archive import Archive
from holecard.rooms.holdem import hints
from holecard.rooms.holdem.agents.services import HoldemServices
from holecard.rooms.holdem.hand.replay import frames
from holecard.rooms.holdem.history import find_hand, games_json, games_page, hand_histories
from holecard.rooms.holdem.ledger import ledger
from holecard.rooms.holdem.saved import Saved
from holecard.web import poker_routes
from holecard.web.context import archive, json_reply, member_of, query_int, registry, visitor
from holecard.web.downloads import download, in_turns

blueprint = Blueprint("holdem", __name__, url_prefix="/api/rooms/<code>")

_GAME = "holdem"


@blueprint.get("/games")
def games(code: str) -> Response:
    if not _is_holdem(code):
        return poker_routes.games(code)
    room = archive(code, _GAME)
    after, limit = query_int("after", 0, 0, 10**9), query_int("limit", 50, 1, 200)
    pieces = games_page(room.history, member_of(room), after, limit, with_proofs=query_int("proofs", 0, 0, 1) == 1)
    return json_reply(b"".join(_in_turns(pieces)))


@blueprint.get("/games/<int(max=1000000000):number>")
def game(code: str, number: int) -> Response:
    if not _is_holdem(code):
        return poker_routes.game(code, number)
    room = archive(code, _GAME)
    hand, member = find_hand(room.history, number), member_of(room)
    return json_reply({"game": hand.game_for(member, with_proof=True), "frames": frames(hand, member)})


@blueprint.get("/games/<int(max=1000000000):number>/advice")
def advice(code: str, number: int) -> Response:
    room = archive(code, _GAME)
    hints.require_hints(_saved(room).options)
    hand = find_hand(room.history, number)
    return json_reply(hints.advice(_services(), hand, member_of(room), request.args.get("agent", "")))


@blueprint.get("/hands.json")
def hands_with_proofs(code: str) -> Response:
    room = archive(code, _GAME)
    return download(room.code, "hands.json", "application/json", _in_turns(games_json(room.history, member_of(room))))


@blueprint.get("/hands.phhs")
def phh(code: str) -> Response:
    if not _is_holdem(code):
        return poker_routes.hand_histories(code)
    room = archive(code, _GAME)
    if _saved(room).options.variant != NO_LIMIT:
        raise HolecardError("bad_game", "PHH has no variant for one-chip hold'em. Download hands.json instead.")
    return download(room.code, "hands.phhs", "text/plain", _in_turns(hand_histories(room.history, member_of(room))))


@blueprint.get("/ledger")
def ledger_json(code: str) -> Response:
    return json_reply({"ledger": ledger(_saved(archive(code, _GAME)))})


@blueprint.get("/ledger.csv")
def ledger_csv(code: str) -> Response:
    room = archive(code, _GAME)
    rows = [(row.name, row.bought, row.chips, row.net) for row in ledger(_saved(room))]
    return download(room.code, "ledger.csv", "text/csv", spreadsheet(("name", "bought", "chips", "net"), rows).encode())


def _is_holdem(code: str) -> bool:
    given = request.authorization
    return registry().archive(code, visitor(), given.token if given else None).game == _GAME


def _saved(room: Archive) -> Saved:
    return msgspec.json.decode(room.table, type=Saved)


def _services() -> HoldemServices:
    return cast(HoldemServices, current_app.extensions[_GAME])


def _in_turns(pieces: Iterator[bytes]) -> Iterator[bytes]:
    return in_turns(pieces, _services().poker)
