"""`holecard agent`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent
from holecard.poker.faults import describe
from holecard.text import printable


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The agent's file, or its folder.")],
    join: Annotated[str, typer.Option(metavar="URL", help="The invitation that the host gave you.")],
) -> None:
    """Play your agent in a room's remote seat, from this machine, until the tournament ends."""
    from holecard.cli.remote_seat import Invitation, play

    invitation = Invitation.read(join)
    play(_load(file), invitation)


def _load(file: Path) -> PokerAgent:
    """Into this process: the code is its author's own, who can then print from it and debug it."""
    from holecard.arena.child.loading import OwnModules
    from holecard.arena.files.discovery import agent_files_for

    entry = agent_files_for(file)
    modules = OwnModules(entry.root.resolve(), entry.main, entry.files)
    modules.take_out()
    sys.meta_path.insert(0, modules)
    os.chdir(modules.main.parent)
    try:
        return modules.make_agent()
    except (Exception, SystemExit) as error:
        raise HolecardError("bad_agent", printable(f"{entry.file}: {describe(error)}")) from None
