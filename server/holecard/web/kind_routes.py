"""Serves the routes that the kinds of room declare. Kinds may share a path, and the room then decides."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, cast

from flask import Blueprint, Response, send_file

from holecard.errors import HolecardError
from holecard.rooms.kind import Kind
from holecard.rooms.route import Content, Route
from holecard.web.context import json_reply, room_request


def kind_routes(kinds: Iterable[Kind]) -> Blueprint:
    by_path: defaultdict[tuple[str, str], dict[str, Route]] = defaultdict(dict)
    for kind in kinds:
        for route in kind.routes:
            by_path[route.method, route.path][kind.name] = route
    blueprint = Blueprint("kinds", __name__)
    for (method, path), routes in by_path.items():
        blueprint.add_url_rule(path, f"{method} {path}".replace(".", "_"), partial(_serve, routes), methods=[method])
    return blueprint


def _serve(routes: dict[str, Route], code: str = "", **variables: object) -> Response:
    request = room_request(code)
    route = routes.get(request.room.kind) if code else next(iter(routes.values()))
    if route is None:
        room = request.room
        raise HolecardError("unknown_route", f"Room {room.code} plays {room.kind}, not {' or '.join(routes)}.")
    if route.role:
        route.role(request)
    changes = route.method == "POST"
    if changes and code:
        request.registry.commands.spend((request.room.code, request.member), request.registry.runtime.now())
    result = route.handler(request, **variables)
    return _reply(result) if isinstance(result, Content) else json_reply(result, 201 if changes else 200)


def _reply(content: Content) -> Response:
    body = content.body
    if isinstance(body, bytes | str | Iterator) and not hasattr(body, "read"):
        reply = Response(body, mimetype=content.mimetype)
        if content.name:
            reply.headers["Content-Disposition"] = f'attachment; filename="{content.name}"'
    else:
        reply = send_file(cast(IO[bytes], body), content.mimetype, True, content.name, conditional=False)
    reply.headers.update(content.headers)
    return reply
