"""The outermost middleware: checks that hold for Socket.IO as well as for Flask."""

from collections.abc import Iterable
from urllib.parse import parse_qs, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.registry import Registry
from holecard.rooms.settings import MESSAGE_BYTES
from holecard.web.socket_guards import SocketGuards


class RequestChecks:
    def __init__(self, inner: WSGIApplication, registry: Registry, guards: SocketGuards, *, trust_proxy: bool) -> None:
        self._inner, self._registry, self._guards = inner, registry, guards
        self._trust_proxy = trust_proxy

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if self._trust_proxy and (forwarded := environ.get("HTTP_X_FORWARDED_FOR")):
            # The last is the one that our own proxy added; any before it are the client's word.
            environ["REMOTE_ADDR"] = forwarded.rpartition(",")[2].strip()
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"
        if refusal := self._refusal(environ):
            status, error = refusal
            start_response(status, [("Content-Type", "application/json"), ("Connection", "close")])
            return [msgspec.json.encode({"error": error.to_dict()})]
        return self._inner(environ, start_response)

    def _refusal(self, environ: WSGIEnvironment) -> tuple[str, HolecardError] | None:
        length = environ.get("CONTENT_LENGTH") or "0"
        if not length.isdecimal() or len(length) > 9 or int(length) > MESSAGE_BYTES:
            return "413 Content Too Large", HolecardError("too_large", f"A request can have {MESSAGE_BYTES:,} bytes.")
        if "HTTP_TRANSFER_ENCODING" in environ:
            return "411 Length Required", HolecardError("bad_request", "Send the body with a Content-Length.")
        path, origin = environ.get("PATH_INFO", ""), environ.get("HTTP_ORIGIN")
        socket = path.startswith("/socket.io")
        if origin and (socket or environ["REQUEST_METHOD"] == "POST") and not _same_host(origin, environ):
            return "403 Forbidden", HolecardError("bad_origin", "Pages from other sites cannot use this server.")
        if socket and "sid" in parse_qs(environ.get("QUERY_STRING", "")):
            return None
        if socket and self._guards.connections >= self._registry.settings.limits.connections:
            return "429 Too Many Requests", HolecardError("server_full", "This server has all the people it can take.")
        if not path.startswith(("/static/", "/healthz")):
            try:
                self._registry.requests.spend(environ.get("REMOTE_ADDR"), self._registry.runtime.now())
            except HolecardError as error:
                return "429 Too Many Requests", error
        return None


def _same_host(origin: str, environ: WSGIEnvironment) -> bool:
    try:
        return urlsplit(origin).netloc.lower() == str(environ.get("HTTP_HOST", "")).lower()
    except ValueError:
        return False
