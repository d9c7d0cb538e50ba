"""`holecard new-agent`: writes an agent to start from."""

import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from holecard.agent_files.starter import starter_source
from holecard.cli.options import GameOption
from holecard.errors import HolecardError
from holecard.poker.variants import ONE_CHIP, read_variant, rules
from holecard.text import printable

_TAKEN = {"", "Hand", "MixedAgent", "Move", "PokerAgent", "View", "None", "True", "False"}

_ADVICE = "Run `holecard check` on this file after each change."


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, such as mine.py.")],
    game: GameOption = ONE_CHIP.name,
) -> None:
    """Write a poker agent that plays, for you to improve."""
    variant = read_variant(game, files=True)
    if file.is_dir():
        raise HolecardError("bad_file", printable(f"{file} is a folder. Name a file, such as {file / 'mine.py'}."))
    if file.suffix != ".py":
        file = file.with_name(f"{file.name}.py")
    name = "".join(word.capitalize() for word in re.split(r"[\W_]+", file.stem))
    advice = _ADVICE if variant is ONE_CHIP else "\n".join([_ADVICE, "", *rules(variant), ""])
    source = starter_source(variant, name if name.isidentifier() and name not in _TAKEN else "MyAgent", advice)
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("x", encoding="utf-8") as new:
            new.write(source)
    except FileExistsError:
        raise HolecardError("file_exists", printable(f"{file} is there already. Choose another name.")) from None
    word, flag = shell_word(str(file)), "" if variant is ONE_CHIP else f" --game {shell_word(game)}"
    table = f"{variant.usual_seats} {variant.usual_chips} 1000"
    print(f"Wrote {word}. Try it:\n  holecard check {word}{flag}\n  holecard tournament {table} --agent {word}{flag}")


def shell_word(text: str) -> str:
    return printable(subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text))
