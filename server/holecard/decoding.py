"""Turns the bytes of a user's file into text."""

import codecs
import io
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import chardet

from holecard.errors import HolecardError, quoted

# What editors, spreadsheets and PowerShell write. Among all encodings, one accent in a short file would be a toss-up.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
_USUAL = (*_UNICODE, "cp1252", "latin-1", "shift_jis", "cp932", "gb18030", "cp949", "big5")
CODE_PAGES = ("cp437", "cp850", "cp852", "cp866", "cp932", "gb18030", "cp949", "big5")
"""What Windows writes the names in a zip in."""
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "mac-roman": "Mac Roman",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "big5": "Big5 (Traditional Chinese)",
    "cp949": "Windows-949 (Korean)",
}
"""Those that a user is offered, by Python's name."""
_SAMPLE_BYTES = 200_000


class Decoded(NamedTuple):
    text: str
    encoding: str


def encoding_of(data: bytes, among: tuple[str, ...] = _USUAL) -> str | None:
    """None if the bytes are not text."""
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=among)["encoding"]


def decode(data: bytes, code: str = "bad_file", encoding: str | None = None) -> Decoded:
    """The text, with "\\n" at the end of each line. A file that is not text is refused with the error `code`."""
    if encoding is None:
        encoding = _required_encoding(data, code)
        text = data.decode(encoding, "replace")
    else:
        try:
            # Python's codecs include some that are not for files, and are slow.
            if not codecs.lookup(encoding).name.startswith(
                ("utf", "cp", "iso", "mac", "koi", "gb", "big", "euc", "shift")
            ):
                raise LookupError(encoding)
            text = data.decode(encoding)
        except LookupError:
            raise HolecardError(code, f"{quoted(encoding)} is not an encoding. Try one such as cp1250.") from None
        except ValueError:
            raise HolecardError(code, f"It is not in the encoding {quoted(encoding)}.") from None
    return Decoded(text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n"), encoding)


def decode_toml(data: bytes, code: str, example: str) -> dict[str, Any]:
    """The keys of a TOML file. A refusal shows the `example` of a good line."""
    text = decode(data, code).text.replace("\xa0", " ")
    try:
        keys = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.strip().rpartition("\n")[2]
        raise HolecardError(code, f"{quoted(line.strip(), 60)} is not TOML, such as {example}: {error}.") from None
    except (ValueError, RecursionError):
        raise HolecardError(code, "A value is too large or too deeply nested.") from None
    if not keys:
        raise HolecardError(code, f"It has no keys. Write one on each line, such as {example}.")
    return keys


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
