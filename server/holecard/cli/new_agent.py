"""`holecard new-agent`: writes an agent to start from."""

import os
import re
import shlex
import subprocess
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from holecard.errors import HolecardError
from holecard.text import printable

_STARTER = Path(__file__).parents[1] / "agent_files" / "starter.txt"
_TAKEN = {"", "Hand", "Move", "PokerAgent", "View", "None", "True", "False"}

_ADVICE = "Run `holecard check` on this file after each change."


def command(file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, such as mine.py.")]) -> None:
    """Write a poker agent that plays, for you to improve."""
    if file.is_dir():
        raise HolecardError("bad_file", printable(f"{file} is a folder. Name a file, such as {file / 'mine.py'}."))
    if file.suffix != ".py":
        file = file.with_name(f"{file.name}.py")
    name = "".join(word.capitalize() for word in re.split(r"[\W_]+", file.stem))
    source = Template(_STARTER.read_text("utf-8")).substitute(
        advice=_ADVICE, name=name if name.isidentifier() and name not in _TAKEN else "MyAgent"
    )
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("x", encoding="utf-8") as new:
            new.write(source)
    except FileExistsError:
        raise HolecardError("file_exists", printable(f"{file} is there already. Choose another name.")) from None
    word = printable(subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file)))
    print(f"Wrote {word}. Try it:\n  holecard check {word}\n  holecard tournament 6 100 1000 --agent {word}")
