"""A member moves to another device, by a link that is good once. Their token changes, and nothing else does."""

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.rooms.access.members import Member, Members, Welcome
from holecard.rooms.access.secrets import new_token, token_hash
from holecard.rooms.errors import moved
from holecard.rooms.room import Room

_LINK_SECONDS = 5 * 60
_OLD_TOKENS_KEPT = 10
_LEAST_TOKEN_LENGTH = 32


def make_link(room: Room, member: str) -> dict[str, object]:
    """In place of any earlier one."""
    secret, expires = new_token(), room.runtime.now() + _LINK_SECONDS
    room.members.put(replace(room.members.by_id[member], transfer=(token_hash(secret), expires)))
    return {"fragment": f"#transfer={secret}", "expires": expires}


def linked_member(room: Room, secret: str) -> Member | None:
    hashed, now = token_hash(secret), room.runtime.now()
    linked = (one for one in room.members.by_id.values() if one.transfer and one.transfer[0] == hashed)
    return next((one for one in linked if one.transfer and now < one.transfer[1]), None)


def check_stranger(members: Members, token: str | None, secret: str | None) -> None:
    """Someone who expects to be a member is told why they are not, and is not let in as a new one."""
    if token and _has_moved(members, token):
        raise moved()
    if secret is not None:
        raise HolecardError("bad_transfer", "This link has been used, was replaced, or is over five minutes old.")


def move(room: Room, member: Member, token: str) -> Welcome:
    """A device that offers its own new token can come back even if the answer never reaches it."""
    members = room.members
    if len(token) < _LEAST_TOKEN_LENGTH or members.by_token(token) or _has_moved(members, token):
        token = new_token()
    old_tokens = (*member.old_tokens, member.token)[-_OLD_TOKENS_KEPT:]
    members.put(replace(member, token=token_hash(token), transfer=None, old_tokens=old_tokens))
    room.dismiss(member.id, moved())
    room.table.moved(member.id)
    room.log("moved", member=member.id)
    return Welcome(member.id, token)


def _has_moved(members: Members, token: str) -> bool:
    hashed = token_hash(token)
    return any(hashed in member.old_tokens for member in members.by_id.values())
