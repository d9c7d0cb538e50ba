"""Room codes, members' tokens and passwords. Only hashes of the last two are stored."""

import hashlib
import secrets
import unicodedata

# Without 0 and O, or 1, I and L.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE_LENGTH = 6
_SPELLINGS = {"scrypt": (str.strip,), "scrypt-spaced": (str.strip, str)}
"""By the scheme that a hash begins with: what may have been done to the password before it was hashed."""


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(text: str) -> str | None:
    """The code in its one spelling, or None if no room could have it."""
    code = text.strip().upper()
    return code if len(code) == _CODE_LENGTH and all(letter in _CODE_LETTERS for letter in code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def password_bytes(password: str) -> bytes:
    """Phones and desktops spell accents differently."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def password_hash(password: str, like: str | None = None) -> str:
    """A slow, salted hash. With `like`, it uses that hash's salt, so that the two can be compared."""
    scheme, salt = like.split("$")[:2] if like else ("scrypt", secrets.token_hex(16))
    digest = hashlib.scrypt(password_bytes(password), salt=bytes.fromhex(salt), n=2**14, r=8, p=1, dklen=32)
    return f"{scheme}${salt}${digest.hex()}"


def spellings(typed: str, stored: str) -> set[str]:
    """The texts to compare with this hash."""
    return {spell(typed) for spell in _SPELLINGS[stored.partition("$")[0]]}
