"""The forms in which two spellings of a name or a student number are the same."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """Only the letters and digits, without case or accents. The marks of Indian scripts are vowels, and stay."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return "".join(sign for sign in plain if unicodedata.category(sign)[0] in "LMN")


def words(name: str) -> list[str]:
    return list(filter(None, map(folded, re.split(r"[\s_,.()-]+", name))))


def plain_number(number: str) -> str:
    # A spreadsheet drops the zeros at the front.
    return folded(number).lstrip("0")
