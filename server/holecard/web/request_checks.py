"""The outermost middleware: checks that hold for Socket.IO as well as for Flask."""

import io
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from holecard.errors import HolecardError
from holecard.rooms.all_kinds import KINDS
from holecard.rooms.log import log_event
from holecard.rooms.registry import Registry
from holecard.rooms.settings import MESSAGE_BYTES, UPLOAD_BYTES
from holecard.web.address import Address
from holecard.web.context import error_reply
from holecard.web.loop.http_server import read_chunked_body
from holecard.web.socket_guards import SocketGuards

_ORIGINS_LOGGED = 100
_ORIGIN_CURE = "If this is the address that your players use, give it to the server as --public-url."
_UPLOAD_ROUTE = re.compile(
    "|".join(re.sub("<.*?>", "[^/]+", route.path) for kind in KINDS for route in kind.routes if route.upload)
)
# A browser reads no reply until it has sent its whole file. Up to this size, a refused one is read and thrown away.
_DISCARDED_BYTES = 20 * UPLOAD_BYTES
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass
class RequestChecks:
    inner: WSGIApplication
    registry: Registry
    guards: SocketGuards
    address: Address
    trust_proxy: bool
    _logged_origins: set[str] = field(default_factory=set)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        forwarded = environ.get("HTTP_X_FORWARDED_FOR")
        if forwarded and (self.trust_proxy or self.address.is_tunnel(environ.get("REMOTE_ADDR", ""))):
            # The last is the one that our own proxy added. The client could have made up any before it.
            environ["REMOTE_ADDR"] = forwarded.rpartition(",")[2].strip()
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"
        is_socket = environ.get("PATH_INFO", "").startswith("/socket.io")
        chunked = "HTTP_TRANSFER_ENCODING" in environ
        try:
            _check_body(environ)
            if is_socket or environ["REQUEST_METHOD"] == "POST":
                self._check_origin(environ)
            self._check_load(environ, is_socket)
        except HolecardError as error:
            discards = _is_upload(environ) and (_length(environ) or sys.maxsize) <= _DISCARDED_BYTES and not chunked
            reply = error_reply(error)
            if not discards:
                reply.headers["Connection"] = "close"
            return reply(environ, start_response)
        return self.inner(environ, start_response)

    def _check_origin(self, environ: WSGIEnvironment) -> None:
        if not (origin := environ.get("HTTP_ORIGIN")):
            return
        # A proxy may have taken TLS off without saying so, so https is always accepted for the host that was asked.
        own = [f"{scheme}://{environ.get('HTTP_HOST', '')}" for scheme in (environ["wsgi.url_scheme"], "https")]
        if any(url and _same_origin(origin, url) for url in (*own, self.address.public_url)):
            return
        if (shown := origin[:200]) not in self._logged_origins and len(self._logged_origins) < _ORIGINS_LOGGED:
            self._logged_origins.add(shown)
            log_event("bad_origin", origin=shown, host=environ.get("HTTP_HOST", "")[:200], cure=_ORIGIN_CURE)
        raise HolecardError("bad_origin", f"Pages from other sites cannot use this server. {_ORIGIN_CURE}")

    def _check_load(self, environ: WSGIEnvironment, is_socket: bool) -> None:
        if is_socket and "sid" in parse_qs(environ.get("QUERY_STRING", "")):
            return
        if is_socket and self.guards.connections >= self.registry.settings.limits.connections:
            raise HolecardError("server_full", "This server has all the people it can take.")
        if not environ.get("PATH_INFO", "").startswith(("/static/", "/healthz")):
            self.registry.requests.spend(environ.get("REMOTE_ADDR"), self.registry.runtime.now())


def _check_body(environ: WSGIEnvironment) -> None:
    """A body in chunks is read here, and passed on with its length."""
    most = UPLOAD_BYTES if _is_upload(environ) else MESSAGE_BYTES
    if encoding := environ.pop("HTTP_TRANSFER_ENCODING", None):
        if encoding.lower() != "chunked":
            raise HolecardError("bad_request", "Send the body with a Content-Length, or in plain chunks.")
        body = read_chunked_body(environ, most + 1)
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = io.BytesIO(body), str(len(body))
    if (length := _length(environ)) is None or length > most:
        what = f"A file can have {most // 2**20} MB" if _is_upload(environ) else f"A request can have {most:,} bytes"
        raise HolecardError("too_large", f"{what}.")


def _length(environ: WSGIEnvironment) -> int | None:
    text = environ.get("CONTENT_LENGTH") or "0"
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _is_upload(environ: WSGIEnvironment) -> bool:
    return environ["REQUEST_METHOD"] == "POST" and bool(_UPLOAD_ROUTE.fullmatch(environ.get("PATH_INFO", "")))


def _same_origin(first: str, second: str) -> bool:
    try:
        return _origin(first) == _origin(second)
    except ValueError:
        return False


def _origin(url: str) -> tuple[str, bytes, int | None]:
    """As a browser writes it: in small letters and ASCII, and without the scheme's usual port."""
    parts = urlsplit(url)
    return parts.scheme, (parts.hostname or "").encode("idna"), parts.port or _USUAL_PORTS.get(parts.scheme)
