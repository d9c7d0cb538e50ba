"""What a route needs: the registry, the room that it names, and replies in the protocol's shapes."""

from functools import cache, partial
from typing import cast

import msgspec
from flask import Response, current_app, request

from holecard.errors import HolecardError
from holecard.rooms.registry import Registry
from holecard.rooms.request import Request
from holecard.web.address import Address
from holecard.web.loop.http_server import read_in_turns

_STATUS = {
    "password_required": 401,
    "token_required": 401,
    "wrong_password": 403,
    "wrong_token": 403,
    "not_student": 403,
    "not_host": 403,
    "bad_origin": 403,
    "too_large": 413,
    "rate_limited": 429,
    "server_full": 429,
    "unavailable": 503,
    "server_error": 500,
    "damaged": 500,
}


def registry() -> Registry:
    return cast(Registry, current_app.extensions["registry"])


def visitor() -> str:
    return request.remote_addr or ""


def room_request(code: str) -> Request:
    password = request.authorization.password if request.authorization else None
    body = cache(partial(read_in_turns, request.stream))
    return Request(registry(), code, visitor(), bearer_token(), password, request.args, body, room_url)


def bearer_token() -> str | None:
    """Read by hand, because Werkzeug takes a token with "=" inside it, as a teacher key may have, for parameters."""
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def room_url(code: str) -> str:
    return invitation(code)["url"] or f"{request.host_url}r/{code}"


def invitation(code: str) -> dict[str, str | None]:
    return cast(Address, current_app.extensions["address"]).invitation(request.host_url, code)


def json_reply(body: object, status: int = 200) -> Response:
    return Response(body if isinstance(body, bytes) else msgspec.json.encode(body), status, mimetype="application/json")


def error_reply(error: HolecardError) -> Response:
    status = 404 if error.code.startswith("unknown_") else _STATUS.get(error.code, 400)
    return json_reply({"error": error.to_dict()}, status)
