"""`holecard blackjack`."""

import io
import sys
from typing import Annotated

import typer

from holecard.blackjack import Deck, main


def command(
    deck: Annotated[str, typer.Option(metavar="CARDS", help='Fix the top cards, such as "7S 4H 10D".')] = "",
    seed: Annotated[int | None, typer.Option(metavar="S", help="Shuffle the same way every time.")] = None,
) -> None:
    """Play a round of classic Blackjack in the console."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    main(Deck(deck, seed=seed))
