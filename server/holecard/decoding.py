"""Turns the bytes of a user's file into text."""

from typing import NamedTuple

import chardet

from holecard.errors import HolecardError

# What editors, spreadsheets and PowerShell write. Among all encodings, one accent in a short file would be a toss-up.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
_USUAL = (*_UNICODE, "cp1252", "latin-1", "shift_jis", "cp932", "gb18030", "cp949", "big5")


class Decoded(NamedTuple):
    text: str
    encoding: str


def encoding_of(data: bytes) -> str | None:
    """None if the bytes are not text."""
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_USUAL)["encoding"]


def decode(data: bytes, code: str = "bad_file") -> Decoded:
    """The text, with "\\n" at the end of each line. A file that is not text is refused with the error `code`."""
    encoding = encoding_of(data)
    if encoding is None:
        raise HolecardError(code, "It is not plain text. Save it as UTF-8, from a code or text editor.")
    text = data.decode(encoding, "replace")
    return Decoded(text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n"), encoding)
