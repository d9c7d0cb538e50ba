"""Users' text, made safe for places that would obey it: terminals, spreadsheets, notebooks and file names."""

import re
import sys
from collections.abc import Iterable, Sequence

# Controls, line separators, the marks that reorder a line, and the surrogates left by an undecodable file name.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

# Spreadsheets set to Japanese also take the full-width signs as the start of a formula.
_SIGNS = "=+\\-@＝＋－＠"
# Where the list separator is a semicolon, as in much of Europe, a cell starts after each one.
_FORMULA = re.compile(rf'(?:^|(?<=;))(?=[\s"]*[{_SIGNS}])')

_NOT_IN_FILE_NAMES = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]|^\.|^~(?=\$)|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))|[. ]$', re.IGNORECASE
)


def printable(text: str) -> str:
    """The text on one line, with whatever a terminal would obey written out as an escape."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def printable_lines(text: str) -> str:
    """The same for a text of many lines, such as a log that a teacher will `cat`."""
    return "\n".join(map(printable, text.expandtabs().replace("\r\n", "\n").split("\n")))


def print_note(line: str) -> None:
    """To standard error, so that it does not mix with a command's result."""
    print(printable(line), file=sys.stderr)


def cell(text: str) -> str:
    """The text as a CSV field that no spreadsheet runs as a formula."""
    return _FORMULA.sub("'", printable(text))


def file_names(names: Iterable[str]) -> list[str]:
    """These names, changed as little as needed for every system to store them in one folder."""
    taken: dict[str, str] = {}
    for name in names:
        safe = _NOT_IN_FILE_NAMES.sub("_", name.encode(errors="replace")[:200].decode(errors="ignore"))
        while safe.casefold() in taken:
            safe += "_"
        taken[safe.casefold()] = safe
    return list(taken.values())


def counted(number: int, noun: str) -> str:
    """As in "1 chip" and "1,200 chips"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str], word: str = "and") -> str:
    """As in "Ann, Bo and Cy"."""
    return f" {word} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def table(rows: Sequence[Sequence[str]], left: Sequence[int] = ()) -> str:
    """Rows in columns, aligned to the right but for the columns whose numbers are in `left`.

    Each row is one line, however wide, and has no colours, so that a program can read it.
    """
    # Imported here, because every agent's process imports this module and none prints a table.
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = [Column(justify="left" if number in left else "right", no_wrap=True) for number in range(len(rows[0]))]
    grid = Table.grid(*columns, padding=(0, 2))
    for row in rows:
        grid.add_row(*(Text(printable(text)) for text in row))
    lines = Console(width=sys.maxsize, force_jupyter=False).render_lines(grid, pad=False)
    return "\n".join("".join(piece.text for piece in line).rstrip() for line in lines)


def html_table(title: str, rows: Sequence[Sequence[str]], left: Sequence[int] = (), notes: Sequence[str] = ()) -> str:
    """`table` for a notebook. The first row holds the headings, and each note is a paragraph below."""
    from html import escape

    def element(tag: str, text: str, align: str = "left") -> str:
        # A notebook would read the text between two dollar signs as a formula, unless each has its own element.
        shown = escape(printable(text)).replace("$", "<span>$</span>")
        return f'<{tag} style="text-align: {align}">{shown}</{tag}>'

    def row(tag: str, cells: Sequence[str]) -> str:
        shown = (element(tag, text, "left" if column in left else "right") for column, text in enumerate(cells))
        return f"<tr>{''.join(shown)}</tr>"

    head, body = row("th", rows[0]), "".join(row("td", cells) for cells in rows[1:])
    below = "".join(element("p", note) for note in notes)
    return f"<table>{element('caption', title)}<thead>{head}</thead><tbody>{body}</tbody></table>{below}"
