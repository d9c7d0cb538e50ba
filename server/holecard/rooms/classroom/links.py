"""The tokens in students' links. The teacher can see them again, though the database holds only their hashes.

Each follows from a salt and the class's key. That key follows from the teacher's token or an assistant's, and those
are not stored either.
"""

import hashlib
import hmac
import re
import secrets
from typing import TypeVar

from msgspec.structs import replace

from holecard.rooms.classroom.saved import Assistant, Saved, Student

P = TypeVar("P", Student, Assistant)

_CHECKSUM_LENGTH = 6
_ASSISTANT = "a"


class Links:
    def __init__(self, code: str, saved: Saved, member: str | None, token: str) -> None:
        """For the teacher or an assistant, with their token."""
        self._code, self._saved = code, saved
        self._key = _masked((saved.assistant_of(member) or saved).link_key, token)

    def token(self, person: Student | Assistant) -> str:
        """It is the one that works, unless a release before 1.0 made that, or the operator reset the teacher's."""
        secret = hmac.digest(self._key, person.link_salt.encode(), "sha256")
        body = f"{_ASSISTANT if isinstance(person, Assistant) else ''}{person.number}-{secret[:16].hex()}"
        return body + _checksum(self._code, body)

    def with_new_token(self, person: P) -> P:
        person = replace(person, link_salt=secrets.token_urlsafe(12))
        if isinstance(person, Assistant):
            return replace(person, link_key=_masked(self._key, self.token(person)))
        return person

    def pass_to(self, teacher_token: str) -> None:
        self._saved.link_key = _masked(self._key, teacher_token)


def why_refused(code: str, saved: Saved, token: str) -> str:
    """For a token that is nobody's. A checksum that fits shows that it was copied whole, and once worked."""
    body, checksum = token[:-_CHECKSUM_LENGTH], token[-_CHECKSUM_LENGTH:]
    if checksum != _checksum(code, body):
        return "This link does not work. Check that you have all of it, letter for letter, or ask for it again."
    if body.startswith(_ASSISTANT):
        return "The teacher has withdrawn this link."
    if (number := re.match(r"([0-9]{1,9})-", body)) and saved.find_student(int(number[1])):
        return "This link was replaced. Ask your teacher for the new one."
    return "This link's student is no longer in the class. Ask your teacher."


def _masked(key: bytes, token: str) -> bytes:
    """Doing this twice with one token gives the key back."""
    mask = hmac.digest(token.encode(), b"students' links", "sha256")
    return bytes(one ^ other for one, other in zip(key, mask, strict=True))


def _checksum(code: str, body: str) -> str:
    return hashlib.sha256(f"{code}/{body}".encode(errors="replace")).hexdigest()[:_CHECKSUM_LENGTH]
