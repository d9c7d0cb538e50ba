"""Puts the Flask application together."""

import gzip
from contextlib import suppress

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from holecard.errors import HolecardError
from holecard.packing import TEMPLATES
from holecard.rooms.all_kinds import KINDS
from holecard.rooms.errors import store_error
from holecard.rooms.log import log
from holecard.rooms.registry import Registry
from holecard.rooms.settings import MESSAGE_BYTES, Settings
from holecard.rooms.store import Store, StoreDamaged, StoreFailed
from holecard.web import api, context, pages, workshop_routes
from holecard.web.address import Address
from holecard.web.context import error_reply, json_reply
from holecard.web.health import health_routes
from holecard.web.kind_routes import kind_routes
from holecard.web.request_checks import RequestChecks
from holecard.web.socket_guards import SocketGuards
from holecard.web.socket_manager import SocketManager
from holecard.web.sockets import Handlers, Network

# isort: split
from flask_socketio import SocketIO

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_PING_SECONDS = _PONG_SECONDS = 20
# Larger bodies would hold up the loop; downloads are streamed instead.
_COMPRESSED_SIZES = range(1024, 1024 * 1024)


def build(store: Store, settings: Settings, address: Address, *, trust_proxy: bool) -> RequestChecks:
    app = Flask("holecard.web", static_folder=None, template_folder=TEMPLATES)
    socketio = SocketIO(
        app,
        async_mode="eventlet",
        async_handlers=False,
        client_manager=SocketManager(),
        max_http_buffer_size=MESSAGE_BYTES,
        ping_interval=_PING_SECONDS,
        ping_timeout=_PONG_SECONDS,
        # SocketGuards.sweep does that. Engine.IO would wake the loop once for each client.
        monitor_clients=False,
        # RequestChecks checks origins. Engine.IO's own check knows nothing of --public-url.
        cors_allowed_origins=[],
    )
    guards = SocketGuards(socketio.server)
    network = Network(guards)
    registry = Registry(store, network, settings, KINDS)
    Handlers(socketio.server, network, registry)
    app.extensions.update(registry=registry, address=address)
    for blueprint in (
        pages.blueprint,
        api.blueprint,
        kind_routes(KINDS),
        workshop_routes.blueprint,
        health_routes(registry, network),
    ):
        app.register_blueprint(blueprint)
    app.register_error_handler(Exception, _error_reply)
    app.after_request(_add_headers_and_compress)
    return RequestChecks(app, registry, guards, address, trust_proxy)


def _error_reply(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.code == 404 and not request.path.startswith(("/api/", "/static/")):
            return pages.page("missing")
        code = "unknown_route" if error.code == 404 else "bad_request"
        return json_reply({"error": {"code": code, "message": error.description}}, error.code or 400)
    if isinstance(error, StoreDamaged):
        context.registry().store.report_damage(str(error))
        error = store_error(error)
    if isinstance(error, StoreFailed):
        error = HolecardError("unavailable", "The server cannot use its database just now. Try again.")
    if not isinstance(error, HolecardError):
        log.error("fault in a route endpoint=%s", request.endpoint, exc_info=error)
        error = HolecardError("server_error", "The server has a bug, and could not do that.")
    reply = error_reply(error)
    if request.endpoint == "pages.room":
        with suppress(HolecardError):
            return pages.room_error_page(error, reply.status_code)
    if reply.status_code == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    return reply


def _add_headers_and_compress(reply: Response) -> Response:
    for name, value in _HEADERS.items():
        reply.headers.setdefault(name, value)
    plain = not reply.is_streamed and "Content-Encoding" not in reply.headers
    if plain and request.accept_encodings["gzip"] and (reply.content_length or 0) in _COMPRESSED_SIZES:
        reply.set_data(gzip.compress(reply.get_data(), compresslevel=3))
        reply.headers["Content-Encoding"] = "gzip"
        reply.vary.add("Accept-Encoding")
    return reply
