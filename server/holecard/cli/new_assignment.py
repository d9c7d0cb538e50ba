"""`holecard new-assignment`: writes an assignment that is ready to set."""

from pathlib import Path
from typing import Annotated

import typer

from holecard.cli.new_agent import shell_word
from holecard.cli.options import GameOption
from holecard.errors import HolecardError
from holecard.grading.assignment_file import FILE_NAME, read_assignment
from holecard.grading.ready import assignment_files
from holecard.poker.variants import ONE_CHIP, read_variant
from holecard.text import listed, printable


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it in.")],
    game: GameOption = ONE_CHIP.name,
) -> None:
    """Write an assignment: its goals, its text and its starter. There is one each for one-chip, kuhn and no-limit."""
    files = assignment_files(read_variant(game, files=True))
    if folder.is_file():
        raise HolecardError("bad_file", printable(f"{folder} is a file. Name a folder."))
    if taken := next((folder / file for file in files if (folder / file).exists()), None):
        raise HolecardError("file_exists", printable(f"{taken} is there already. Choose another folder."))
    for file, text in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
    assignment = read_assignment(folder)
    starter, toml = (shell_word(str(folder / file)) for file in ("starter.py", FILE_NAME))
    print(printable(f'Wrote "{assignment.title}" in {folder}: {listed(list(files))}.'))
    if assignment.own_opponents:
        print("Give students only task.md and starter.py, since the opponents are yours.")
    print(f"Try it:\n  holecard grade {starter} --assignment {toml}")
