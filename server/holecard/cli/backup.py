"""`holecard backup`"""

import time
from pathlib import Path
from typing import Annotated

import typer

from holecard.cli.serve import DatabaseFlag, DataFlag, data_folder
from holecard.errors import HolecardError
from holecard.text import counted

_TARGET_HELP = "The file to write, or a folder for a file that is named by the date. By default, this folder."


def command(
    target: Annotated[Path, typer.Argument(metavar="[FILE]", help=_TARGET_HELP, show_default=False)] = Path(),
    data: DataFlag = None,
    database: DatabaseFlag = None,
) -> None:
    """Copy all the rooms into one file. It is safe while people play."""
    from holecard.storage.backup import back_up

    if database:
        raise HolecardError("bad_option", "The rooms are in PostgreSQL (--database). Back that up with pg_dump.")
    if (target := target.expanduser()).is_dir():
        target /= time.strftime("holecard-%Y-%m-%d-%H%M%S.db")
    rooms = back_up(data_folder(data), target)
    print(f"Copied {counted(rooms, 'room')} to {target}")
    print("To restore them, put that file in an empty folder as holecard.db, and serve with that folder as --data.")
