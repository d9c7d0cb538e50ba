"""The routes for rooms of every kind."""

import msgspec
from flask import Blueprint, Response, request

from holecard.errors import HolecardError
from holecard.rooms.options import read_json
from holecard.rooms.request import viewer
from holecard.rooms.store import StoreDamaged
from holecard.web.context import bearer_token, json_reply, registry, room_request, room_url, visitor

blueprint = Blueprint("api", __name__, url_prefix="/api")

_ROOMS_LISTED = 100
_CODES_ASKED = 10


@blueprint.post("/rooms")
def create_room() -> Response:
    body = read_json(request.get_data())
    if not isinstance(body, dict):
        raise HolecardError("bad_request", 'Send an object, such as {"game": "blackjack"}.')
    options = {} if body.get("options") is None else body["options"]
    if not isinstance(options, dict):
        raise HolecardError("bad_option", "'options' must be an object.")
    code, token = registry().create(body.get("game"), options, visitor(), key=bearer_token())
    return json_reply({"code": code, "url": room_url(code), "token": token}, 201)


@blueprint.get("/rooms")
def list_rooms() -> Response:
    if "codes" in request.args:
        return json_reply({"rooms": _rooms_by_code(request.args["codes"].split(","))})
    return json_reply({"rooms": [msgspec.Raw(entry) for entry in registry().store.listings(_ROOMS_LISTED)]})


@blueprint.get("/rooms/<code>/access")
def access(code: str) -> Response:
    """Whether this request may read the room's history. A wrong password is refused as on any other route."""
    try:
        viewer(room_request(code))
    except HolecardError as error:
        if error.code != "password_required":
            raise
        return json_reply({"allowed": False})
    return json_reply({"allowed": True})


def _rooms_by_code(codes: list[str]) -> list[dict[str, object]]:
    if len(codes) > _CODES_ASKED:
        raise HolecardError("bad_request", f"'codes' can name up to {_CODES_ASKED} rooms, not {len(codes)}.")
    rooms: list[dict[str, object]] = []
    for code in codes:
        try:
            room = registry().read(code, visitor())
        except StoreDamaged:
            continue
        except HolecardError as error:
            if error.code == "rate_limited":
                raise
            continue
        rooms.append({"code": room.code, "game": room.kind, "closed": room.closed, "locked": room.locked})
    return rooms
