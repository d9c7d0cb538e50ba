"""Who may use a class's routes."""

from holecard.errors import HolecardError
from holecard.rooms.classroom.links import why_refused
from holecard.rooms.classroom.saved import Saved
from holecard.rooms.request import Request, viewer
from holecard.rooms.store import decode_stored


def anyone(request: Request) -> None:
    """A token is not needed, but a wrong one is refused, so that its holder finds out."""
    (viewer if request.token is None else member)(request)


def member(request: Request) -> None:
    if request.token is None:
        raise HolecardError("token_required", "Send the token from your link, as a Bearer token.")
    if request.member is None:
        saved = decode_stored(request.room.table, Saved)
        raise HolecardError("wrong_token", why_refused(request.room.code, saved, request.token))


def teacher(request: Request) -> None:
    member(request)
    if request.member != request.room.owner:
        raise HolecardError("not_host", "Only the teacher can do that.")
