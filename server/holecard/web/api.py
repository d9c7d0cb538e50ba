"""The routes for rooms in general, and for Blackjack."""

import msgspec
from flask import Blueprint, Response, request

from holecard.errors import HolecardError
from holecard.rooms.blackjack.history import history_page
from holecard.rooms.blackjack.options import TableOptions
from holecard.rooms.options import read_options
from holecard.rooms.store import StoreDamaged
from holecard.web import class_routes
from holecard.web.context import app_context, archive, json_reply, query_int, registry, room_url, visitor
from holecard.web.socket_guards import read_json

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
    if body.get("game") == class_routes.GAME:
        class_routes.require_teacher_key()
    code, token = registry().create(body.get("game"), options, visitor())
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
        archive(code)
    except HolecardError as error:
        if error.code != "password_required":
            raise
        return json_reply({"allowed": False})
    return json_reply({"allowed": True})


@blueprint.get("/rooms/<code>/history")
def history(code: str) -> Response:
    after, limit = query_int("after", 0, 0, 2**31 - 1), query_int("limit", 200, 1, 500)
    return json_reply(history_page(archive(code, "blackjack"), after, limit))


@blueprint.get("/strategy")
def strategy() -> Response:
    given = {name: _query_value(text) for name, text in request.args.items()}
    options = read_options(TableOptions(), given)
    # Only these change the chart, so every other table with them shares one answer.
    relevant = ("rules", "decks", "hit_soft_17", "double_after_split", "surrender") if options.casino else ("rules",)
    reply = json_reply(
        app_context().charts.chart(msgspec.json.encode({name: getattr(options, name) for name in relevant}))
    )
    reply.headers["Cache-Control"] = "public, max-age=3600"
    return reply


def _rooms_by_code(codes: list[str]) -> list[dict[str, object]]:
    if len(codes) > _CODES_ASKED:
        raise HolecardError("bad_request", f"'codes' can name up to {_CODES_ASKED} rooms, not {len(codes)}.")
    rooms: list[dict[str, object]] = []
    for code in codes:
        try:
            room = registry().archive(code, visitor())
        except StoreDamaged:
            continue
        except HolecardError as error:
            if error.code == "rate_limited":
                raise
            continue
        rooms.append({"code": room.code, "game": room.game, "closed": room.closed, "locked": room.locked})
    return rooms


def _query_value(text: str) -> object:
    try:
        return read_json(text)
    except HolecardError:
        return text
