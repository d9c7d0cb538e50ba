"""Replays a whole file of hands, and writes each result as soon as it is known."""

import json
from collections.abc import Iterable
from decimal import Decimal
from typing import TextIO

from holecard.errors import HolecardError
from holecard.poker.phh.history import Amounts, History, NotReplayed, read_histories
from holecard.poker.phh.replay import replay
from holecard.text import counted, printable, table


def write_results(lines: Iterable[str], out: TextIO, *, as_json: bool) -> None:
    """Raises an error at the end if a hand broke the rules, or if none could be replayed."""
    hands = replayed = recorded = agreeing = 0
    worst: NotReplayed | None = None
    for history in read_histories(lines):
        result = replay(history) if isinstance(history, History) else history
        if as_json:
            out.write((", " if hands else "[") + json.dumps(_as_data(result)))
        hands += 1
        if isinstance(result, NotReplayed):
            if worst is None or (result.broken and not worst.broken):
                worst = result
            if not as_json:
                print(printable(result.reason), end="\n\n", file=out)
        elif isinstance(history, History):
            replayed += 1
            recorded += history.recorded_stacks is not None
            agreeing += history.recorded_stacks == result
            if not as_json:
                print(_as_text(history, result), end="\n\n", file=out)
    summary = f"Replayed {counted(replayed, 'hand')}."
    if hands > replayed:
        summary += f" Could not replay {hands - replayed:,}."
    if recorded:
        summary += f" The file's finishing stacks agree in {agreeing:,} of {recorded:,}."
    print("]" if as_json else summary, file=out)
    if worst and (worst.broken or not replayed):
        raise HolecardError("bad_phh", worst.reason)


def _as_data(result: Amounts | NotReplayed) -> dict[str, object]:
    if isinstance(result, NotReplayed):
        return {"stacks": None, "reason": result.reason}
    return {"stacks": [_number(stack) for stack in result]}


def _number(amount: Decimal) -> int | float | None:
    if amount.is_infinite():
        return None
    return int(amount) if amount == int(amount) else float(amount)


def _as_text(history: History, stacks: Amounts) -> str:
    rows = []
    recorded = history.recorded_stacks or stacks
    for name, before, after, said in zip(history.players, history.stacks, stacks, recorded, strict=True):
        change = f"{after - before:+,f}" if after.is_finite() and after != before else ""
        note = f"(the file says {said:,})" if said != after else ""
        rows.append((f"  {name}", f"{after:,f}" if after.is_finite() else "unknown", change, note))
    return f"Hand {printable(history.name)}\n{table(rows, left=(0, 2, 3))}"
