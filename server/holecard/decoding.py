"""Turns the bytes of a user's file into text."""

import io
from pathlib import Path
from typing import NamedTuple, TextIO

import chardet

from holecard.errors import HolecardError

# What editors, spreadsheets and PowerShell write. Among all encodings, one accent in a short file would be a toss-up.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
_USUAL = (*_UNICODE, "cp1252", "latin-1", "shift_jis", "cp932", "gb18030", "cp949", "big5")
_SAMPLE_BYTES = 200_000


class Decoded(NamedTuple):
    text: str
    encoding: str


def encoding_of(data: bytes) -> str | None:
    """None if the bytes are not text."""
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_USUAL)["encoding"]


def decode(data: bytes, code: str = "bad_file") -> Decoded:
    """The text, with "\\n" at the end of each line. A file that is not text is refused with the error `code`."""
    encoding = _required_encoding(data, code)
    text = data.decode(encoding, "replace")
    return Decoded(text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n"), encoding)


def open_text(path: Path, code: str = "bad_file") -> TextIO:
    """For a file that is too long to hold whole. Its start decides the encoding."""
    file = io.BufferedReader(io.FileIO(path), _SAMPLE_BYTES)
    try:
        encoding = _required_encoding(file.peek(), code)
    except HolecardError:
        file.close()
        raise
    return io.TextIOWrapper(file, "utf-8" if encoding == "ascii" else encoding, "replace")


def _required_encoding(data: bytes, code: str) -> str:
    if encoding := encoding_of(data):
        return encoding
    raise HolecardError(code, "It is not plain text. Save it as UTF-8, from a code or text editor.")
