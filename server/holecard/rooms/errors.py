"""The refusals that several parts of a room give."""

from holecard.errors import HolecardError
from holecard.rooms.store import StoreDamaged, StoreFailed


def kicked() -> HolecardError:
    return HolecardError("kicked", "The host removed you from this room.")


def closed() -> HolecardError:
    return HolecardError("closed", "This room has been closed.")


def link_replaced() -> HolecardError:
    return HolecardError("link_replaced", "This link no longer works. Ask for a new one.")


def moved() -> HolecardError:
    return HolecardError("moved", "You have moved to another device, so this one is no longer in the room.")


def unavailable() -> HolecardError:
    return HolecardError("unavailable", "The server could not store that, so nothing has changed. Try again.")


def store_error(error: StoreFailed) -> HolecardError:
    """What to tell a user when the store has failed. Trying again does not help with damage."""
    if isinstance(error, StoreDamaged):
        return HolecardError(
            "damaged", "The server's stored data is damaged here. Whoever runs the server must restore a backup."
        )
    return unavailable()


def only_teacher() -> HolecardError:
    return HolecardError("not_host", "Only the teacher can do that.")
