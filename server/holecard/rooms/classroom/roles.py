"""Who may use a class's routes."""

from holecard.errors import HolecardError
from holecard.rooms.request import Request


def member(request: Request) -> None:
    if request.token is None:
        raise HolecardError("token_required", "Send the token from your link, as a Bearer token.")
    if request.member is None:
        raise HolecardError("wrong_token", "This link does not work here. Ask the teacher for a new one.")


def teacher(request: Request) -> None:
    member(request)
    if request.member != request.room.owner:
        raise HolecardError("not_host", "Only the teacher can do that.")
