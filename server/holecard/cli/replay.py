"""`holecard replay`: plays hand histories through the no-limit engine."""

import json
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from holecard.errors import HolecardError
from holecard.poker.phh.history import Amounts, History, read_histories
from holecard.poker.phh.replay import replay
from holecard.text import counted, pad, printable, width


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .phh or .phhs file of no-limit hold'em.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print each hand's final stacks as JSON.")] = False,
) -> None:
    """Replay poker hands in the PHH format, and show the stacks after each."""
    try:
        hands = [(history, replay(history)) for history in read_histories(file.read_bytes())]
    except HolecardError as error:
        raise HolecardError(error.code, printable(f"{file}: {error.message}")) from None
    if as_json:
        print(json.dumps([{"stacks": [_number(stack) for stack in stacks]} for _, stacks in hands]))
        return
    for history, stacks in hands:
        print(_table(history, stacks), end="\n\n")
    summary = f"Replayed {counted(len(hands), 'hand')}."
    if agreements := [history.recorded_stacks == stacks for history, stacks in hands if history.recorded_stacks]:
        summary += f" The file's finishing stacks agree in {sum(agreements):,} of {len(agreements):,}."
    print(summary)


def _number(amount: Decimal) -> int | float | None:
    if amount.is_infinite():
        return None
    return int(amount) if amount == int(amount) else float(amount)


def _table(history: History, stacks: Amounts) -> str:
    names = [printable(name) for name in history.players]
    figures = [f"{stack:,f}" if stack.is_finite() else "unknown" for stack in stacks]
    lines = [f"Hand {printable(history.name)}"]
    for position, stack in enumerate(stacks):
        line = f"  {pad(names[position], max(map(width, names)))}  {figures[position]:>{max(map(len, figures))}}"
        if stack.is_finite() and (change := stack - history.stacks[position]):
            line += f"  {change:+,f}"
        if history.recorded_stacks and history.recorded_stacks[position] != stack:
            line += f"  (the file says {history.recorded_stacks[position]:,})"
        lines.append(line)
    return "\n".join(lines)
