"""The flags that several poker commands have."""

from typing import Annotated

import typer

from holecard.poker.variants import PRESETS

_HELP = f"The kind of poker: {', '.join(PRESETS)}, or a variant's .toml file."
GameOption = Annotated[str, typer.Option("--game", metavar="NAME|FILE", help=_HELP)]
JobsOption = Annotated[int | None, typer.Option(metavar="J", min=1, help="Cores to use. All by default.")]
TrustedOption = Annotated[bool, typer.Option("--trusted", help="No isolation: faster, for your own code.")]
SeatsOption = Annotated[
    int | None, typer.Option(metavar="N", min=2, max=10, help="Seats at a table: 6, or as many as the game has.")
]
