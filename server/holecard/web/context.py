"""What a route needs: the registry, the room that it names, and replies in the protocol's shapes."""

from dataclasses import dataclass
from typing import cast

import msgspec
from flask import Response, current_app, request

from holecard.errors import HolecardError, quoted
from holecard.rooms.archive import Archive
from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.registry import Registry
from holecard.web.address import Address
from holecard.web.assets import Assets


@dataclass(frozen=True)
class AppContext:
    registry: Registry
    address: Address
    assets: Assets
    charts: CoachClient


def app_context() -> AppContext:
    return cast(AppContext, current_app.extensions["holecard"])


def registry() -> Registry:
    return app_context().registry


def visitor() -> str:
    return request.remote_addr or ""


def archive(code: str, game: str | None = None) -> Archive:
    """The stored room, if it plays this game and the request may see it. Only a password guards it, not the lock."""
    given = request.authorization
    found = registry().archive(code, visitor(), given.token if given else None)
    if found.password and not member_of(found):
        registry().passwords.check(found.password, given.password if given else None, visitor())
    if game and found.game != game:
        raise HolecardError("unknown_route", f"Room {found.code} plays {found.game}, not {game}.")
    return found


def member_of(room: Archive) -> str | None:
    """The member whose token the request carries, if any."""
    return room.member(request.authorization.token if request.authorization else None)


def require_owner(room: Archive) -> None:
    """Refuse unless the request carries the token of the room's own host. A stand-in's is not enough."""
    if member_of(room) != room.owner:
        raise HolecardError("not_host", "Only the host can fetch that. Send the host's token as a Bearer token.")


def bearer_token() -> str | None:
    """Read by hand, because Werkzeug takes a token with "=" inside it, as a teacher key may have, for parameters."""
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def room_url(code: str) -> str:
    return invitation(code)["url"] or f"{request.host_url}r/{code}"


def invitation(code: str) -> dict[str, str | None]:
    return app_context().address.invitation(request.host_url, code)


def query_int(name: str, default: int, low: int, high: int) -> int:
    text = request.args.get(name)
    if text is None:
        return default
    if not (text.isascii() and text.isdigit() and len(text) < 19 and low <= int(text) <= high):
        raise HolecardError("bad_request", f"'{name}' must be a whole number from {low} to {high}, not {quoted(text)}.")
    return int(text)


def json_reply(body: object, status: int = 200) -> Response:
    return Response(body if isinstance(body, bytes) else msgspec.json.encode(body), status, mimetype="application/json")
