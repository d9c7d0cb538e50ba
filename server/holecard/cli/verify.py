"""`holecard verify`."""

from pathlib import Path
from typing import Annotated

import typer

from holecard.blackjack.audit import audit
from holecard.blackjack.history import History, read_history

_MOST_FAULTS_SHOWN = 20


def command(file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved reply of the history route.")]) -> None:
    """Check a Blackjack history against its commitments; exit 1 if any card differs."""
    history = read_history(file.read_bytes(), str(file))
    found = audit(history)
    if found.faults:
        print(*found.faults[:_MOST_FAULTS_SHOWN], sep="\n")
        if len(found.faults) > _MOST_FAULTS_SHOWN:
            print(f"... and {len(found.faults) - _MOST_FAULTS_SHOWN:,} more.")
        print("Failed: this history does not follow from its commitments.")
        raise typer.Exit(1)
    if found.verified:
        print(f"Verified {_rounds(found.verified)}: every card follows from the committed shuffle.")
        _say_whose_randomness(history)
    else:
        print("Nothing was checked" + ("." if found.pending else ": the history has no finished rounds."))
    if found.pending:
        print(f"Pending, {_rounds(found.pending)}: the shoe is still in use. Download again when it is retired.")
    if history.next is not None:
        print(f"The history goes on: its next page is ?after={history.next}.")


def _rounds(numbers: list[int]) -> str:
    return f"round {numbers[0]}" if len(numbers) == 1 else f"rounds {numbers[0]} to {numbers[-1]}"


def _say_whose_randomness(history: History) -> None:
    revealed = [deck for deck in history.decks if deck.seed is not None]
    values = [[each.value for each in deck.contributions] for deck in revealed]
    if alone := sum(not any(each) for each in values):
        print(f"Shuffled from the server's seed alone: {alone:,} of {len(revealed):,} decks.")
    if withheld := sum(each.count(None) for each in values):
        print(f"Sealed but withheld: {withheld:,} of {sum(map(len, values)):,} players' values.")
