"""`holecard agent`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The agent's file, or its folder.")],
    join: Annotated[str, typer.Option(metavar="URL", help="The invitation that the host gave you.")],
) -> None:
    """Play your agent in a room's remote seat, from this machine, until the tournament ends."""
    from holecard.agent_files.discovery import agent_files_for
    from holecard.cli.remote_seat import Invitation, play
    from holecard.sandbox.runner.local_agent import load_here

    invitation = Invitation.read(join)
    play(load_here(agent_files_for(file)), invitation)
