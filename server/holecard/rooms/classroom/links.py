"""The tokens in students' links. The teacher can see them again, though the database holds only their hashes.

Each follows from a salt and the class's key. That key follows from the teacher's token, which is not stored either.
"""

import hashlib
import hmac
import secrets

from holecard.rooms.classroom.saved import Saved, Student

_CHECKSUM_LENGTH = 6


class Links:
    def __init__(self, code: str, saved: Saved, teacher_token: str) -> None:
        self._code, self._saved = code, saved
        self._key = _masked(saved.link_key, teacher_token)

    def token(self, student: Student) -> str:
        """It is the one that works, unless a release before 1.0 made that, or the operator reset the teacher's."""
        secret = hmac.digest(self._key, student.link_salt.encode(), "sha256")
        body = f"{student.number}-{secret[:16].hex()}"
        return body + _checksum(self._code, body)

    def new_token(self, student: Student) -> str:
        student.link_salt = secrets.token_urlsafe(12)
        return self.token(student)

    def pass_to(self, teacher_token: str) -> None:
        self._saved.link_key = _masked(self._key, teacher_token)


def why_refused(code: str, saved: Saved, token: str) -> str:
    """For a token that is nobody's. A checksum that fits shows that it was copied whole, and once worked."""
    body, checksum = token[:-_CHECKSUM_LENGTH], token[-_CHECKSUM_LENGTH:]
    if checksum != _checksum(code, body):
        return "This link does not work. Check that you have all of it, letter for letter, or ask for it again."
    if any(body.startswith(f"{student.number}-") for student in saved.students):
        return "This link was replaced. Ask your teacher for the new one."
    return "This link's student is no longer in the class. Ask your teacher."


def _masked(key: bytes, teacher_token: str) -> bytes:
    """Doing this twice with one token gives the key back."""
    mask = hmac.digest(teacher_token.encode(), b"students' links", "sha256")
    return bytes(one ^ other for one, other in zip(key, mask, strict=True))


def _checksum(code: str, body: str) -> str:
    return hashlib.sha256(f"{code}/{body}".encode(errors="replace")).hexdigest()[:_CHECKSUM_LENGTH]
