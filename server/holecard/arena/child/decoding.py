"""Python source as editors save it, which is more than Python itself reads."""

import codecs
from importlib.util import decode_source


def source_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # What Windows PowerShell writes, and what Notepad calls "Unicode".
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = decode_source(data)
        except (SyntaxError, UnicodeError, LookupError):
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
