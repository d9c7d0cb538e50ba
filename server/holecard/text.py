"""Users' text, made safe for the places that would otherwise obey it: terminals and spreadsheets."""

import re
import unicodedata
from collections.abc import Sequence

# Controls, line separators, the marks that reorder a line, and the surrogates left by an undecodable file name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

# Spreadsheets set to Japanese also take the full-width signs as the start of a formula.
_SIGNS = "=+\\-@＝＋－＠"
# Where the list separator is a semicolon, as in much of Europe, a cell starts after each one.
_FORMULA = re.compile(rf'(?:^|(?<=;))(?=[\s"]*[{_SIGNS}])')


def printable(text: str) -> str:
    """The text on one line, with whatever a terminal would obey written out as an escape."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def cell(text: str) -> str:
    """The text as a CSV field that no spreadsheet runs as a formula."""
    return _FORMULA.sub("'", printable(text))


def width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in visible)


def pad(text: str, columns: int) -> str:
    """`str.ljust`, in the columns of a terminal."""
    return text + " " * (columns - width(text))


def counted(number: int, noun: str) -> str:
    """As in "1 chip" and "1,200 chips"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    """As in "Ann, Bo and Cy"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def table(rows: Sequence[Sequence[str]], left: Sequence[int] = ()) -> str:
    """Printable rows in columns, aligned to the right but for those whose numbers are in `left`."""
    shown = [[printable(text) for text in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*shown, strict=True)]

    def aligned(column: int, text: str) -> str:
        space = " " * (widths[column] - width(text))
        return text + space if column in left else space + text

    return "\n".join("  ".join(aligned(*place) for place in enumerate(row)).rstrip() for row in shown)
