"""Who may use a class's routes."""

from holecard.errors import HolecardError
from holecard.rooms.classroom.links import why_refused
from holecard.rooms.classroom.stored_class import StoredClass
from holecard.rooms.errors import only_teacher
from holecard.rooms.request import Request, viewer


def anyone(request: Request) -> None:
    """A token is not needed, but a wrong one is refused, so that its holder finds out."""
    (viewer if request.token is None else member)(request)


def member(request: Request) -> None:
    if request.token is None:
        raise HolecardError("token_required", "Send the token from your link, as a Bearer token.")
    if request.member is None:
        raise HolecardError("wrong_token", why_refused(request.room.code, StoredClass(request).saved, request.token))


def staff(request: Request) -> None:
    """The teacher, or an assistant."""
    member(request)
    if not StoredClass(request).from_staff:
        raise only_teacher()


def teacher(request: Request) -> None:
    member(request)
    if request.member != request.room.owner:
        raise only_teacher()
