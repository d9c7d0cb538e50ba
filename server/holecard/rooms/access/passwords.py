"""Checks room passwords without slowing the server, and limits guesses."""

import hmac
import secrets
from contextlib import nullcontext

from holecard.errors import HolecardError
from holecard.rooms.access.rates import RateLimiter
from holecard.rooms.access.secrets import password_bytes, password_hash, spellings
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import PASSWORD_LENGTH, Rate

_REMEMBERED = 10_000


class Passwords:
    def __init__(self, runtime: Runtime, rate: Rate) -> None:
        self._runtime = runtime
        self.guesses = RateLimiter(rate, "wrong passwords")
        # A class arrives all at once, so only the first to know a password pays for the slow hash.
        self._known: dict[str, bytes] = {}
        self._key = secrets.token_bytes(32)
        self._slow_hash_lock = runtime.lock()

    def hash(self, password: object) -> str | None:
        """What to store for this value of the option: None for no password."""
        if password is None or password == "":
            return None
        if not isinstance(password, str) or len(password) > PASSWORD_LENGTH:
            raise HolecardError("bad_option", f"'password' must be text of up to {PASSWORD_LENGTH} characters.")
        # Phones' keyboards add a space after a word, and nobody can see it.
        trimmed = password.strip()
        if not trimmed:
            raise HolecardError("bad_option", "'password' needs more than spaces.")
        stored = self._runtime.offload(lambda: password_hash(trimmed))
        self._remember(stored, trimmed)
        return stored

    def check(self, stored: str, password: str | None, address: str) -> None:
        if not password:
            raise HolecardError("password_required", "This room needs its password.")
        with nullcontext() if stored in self._known else self._slow_hash_lock:
            self.guesses.check((stored, address), self._runtime.now())
            if not any(self._matches(stored, text) for text in spellings(password, stored)):
                self.guesses.spend((stored, address), self._runtime.now())
                raise HolecardError("wrong_password", "That is not this room's password. Capital letters matter.")

    def is_key(self, given: str, key: str | None, address: str) -> bool:
        """Whether this is the server's key. A wrong one counts as a guess."""
        self.guesses.check(address, self._runtime.now())
        right = key is not None and hmac.compare_digest(given.encode(errors="replace"), key.encode())
        if not right:
            self.guesses.spend(address, self._runtime.now())
        return right

    def _matches(self, stored: str, password: str) -> bool:
        if known := self._known.get(stored):
            return hmac.compare_digest(known, self._fast_hash(password))
        right = hmac.compare_digest(stored, self._runtime.offload(lambda: password_hash(password, stored)))
        if right:
            self._remember(stored, password)
        return right

    def _fast_hash(self, password: str) -> bytes:
        return hmac.digest(self._key, password_bytes(password), "sha256")

    def _remember(self, stored: str, password: str) -> None:
        if len(self._known) >= _REMEMBERED:
            del self._known[next(iter(self._known))]
        self._known[stored] = self._fast_hash(password)
