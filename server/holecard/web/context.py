"""What a route needs: the registry, the room that it names, and replies in the protocol's shapes."""

from dataclasses import dataclass
from functools import cache, partial
from typing import cast

import msgspec
from flask import Response, current_app, request

from holecard.rooms.registry import Registry
from holecard.rooms.request import Request
from holecard.web.address import Address
from holecard.web.assets import Assets
from holecard.web.loop.http_server import read_in_turns


@dataclass(frozen=True)
class AppContext:
    registry: Registry
    address: Address
    assets: Assets


def app_context() -> AppContext:
    return cast(AppContext, current_app.extensions["holecard"])


def registry() -> Registry:
    return app_context().registry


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
    return app_context().address.invitation(request.host_url, code)


def json_reply(body: object, status: int = 200) -> Response:
    return Response(body if isinstance(body, bytes) else msgspec.json.encode(body), status, mimetype="application/json")
