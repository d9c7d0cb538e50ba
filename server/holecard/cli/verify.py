"""`holecard verify`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from holecard.blackjack.audit import audit as audit_blackjack
from holecard.blackjack.history import History
from holecard.decoding import decode
from holecard.errors import HolecardError, quoted
from holecard.poker.fair.audit import HandHistory
from holecard.poker.fair.audit import audit as audit_holdem
from holecard.text import counted

_MOST_FAULTS_SHOWN = 20


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A Blackjack history, or a hold'em table's hands.json.")],
) -> None:
    """Check a Blackjack or hold'em history against its commitments; exit 1 if a card differs, 2 if none is checked."""
    history = _read_history(file)
    try:
        if isinstance(history, History):
            _verify_blackjack(history)
        else:
            _verify_holdem(history)
    finally:
        if history.next is not None:
            print(f"The history goes on: its next page is ?after={history.next}.")


def _verify_blackjack(history: History) -> None:
    found = audit_blackjack(history)
    _stop_at_faults(found.faults)
    in_use = "the shoe is still in use. Download again when it is retired"
    if not found.verified:
        raise _nothing_checked(in_use if found.pending else "the history has no finished rounds")
    print(f"Verified {_span('round', found.verified)}: every card follows from the committed shuffle.")
    retired = [deck for deck in history.decks if deck.seed is not None]
    _say_whose_values([[each.value for each in deck.contributions] for deck in retired])
    if found.pending:
        print(f"Pending, {_span('round', found.pending)}: {in_use}.")


def _verify_holdem(history: HandHistory) -> None:
    hands = history.games
    _stop_at_faults(audit_holdem(history))
    if not (cards := sum(hand.visible_cards for hand in hands)):
        raise _nothing_checked(f"the history {'shows no cards' if hands else 'has no finished hands'}")
    span = _span("hand", [hand.number for hand in hands])
    print(f"Verified {span}: every card in the file follows from the committed shuffle.")
    print(f"That is {counted(cards, 'card')}. Other players' folded and mucked cards are not in it.")
    _say_whose_values([[each.value for each in hand.proof.contributions] for hand in hands if hand.proof])


def _nothing_checked(cause: str) -> HolecardError:
    return HolecardError("nothing_to_check", f"Nothing was checked: {cause}.")


def _stop_at_faults(faults: Sequence[str]) -> None:
    if faults:
        print(*faults[:_MOST_FAULTS_SHOWN], sep="\n")
        if len(faults) > _MOST_FAULTS_SHOWN:
            print(f"... and {len(faults) - _MOST_FAULTS_SHOWN:,} more.")
        print("Failed: this history does not follow from its commitments.")
        raise typer.Exit(1)


def _span(noun: str, numbers: list[int]) -> str:
    return f"{noun} {numbers[0]}" if len(numbers) == 1 else f"{noun}s {numbers[0]} to {numbers[-1]}"


def _say_whose_values(decks: list[list[str | None]]) -> None:
    if alone := sum(not any(values) for values in decks):
        print(f"Shuffled from the server's seed alone: {alone:,} of {len(decks):,} decks.")
    if withheld := sum(values.count(None) for values in decks):
        print(f"Sealed but withheld: {withheld:,} of {sum(map(len, decks)):,} players' values.")


def _read_history(file: Path) -> History | HandHistory:
    content = file.read_bytes()
    try:
        return _parse(decode(content).text)
    except json.JSONDecodeError as error:
        cause = f"it is not JSON at line {error.lineno}, column {error.colno} ({error.msg})"
    except RecursionError:
        cause = "it is nested too deeply"
    except HolecardError:
        cause = "it is not JSON, nor any kind of text"
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error)
    raise HolecardError("bad_history", f"{file} is not a saved Blackjack history or hold'em hands.json: {cause}.")


def _parse(text: str) -> History | HandHistory:
    if not text.strip():
        raise ValueError("it is empty")
    if 'variant = "' in text[:100]:
        raise ValueError("it is PHH, which has no proofs")
    document = json.loads(text, parse_float=_number, object_pairs_hook=_without_repeats)
    fields = document if isinstance(document, dict) else {}
    if isinstance(fields.get("error"), dict):
        raise ValueError(f"it holds the server's refusal, {quoted(fields['error'].get('message'), 120)}")
    if "game" in fields and "frames" in fields:
        return msgspec.convert({"games": [fields["game"]]}, HandHistory)
    if "games" not in fields:
        return msgspec.convert(document, History)
    history = msgspec.convert(document, HandHistory)
    if history.games and not any(hand.proof for hand in history.games):
        raise ValueError("its hands have no proofs. Download hands.json, or add proofs=1 to the address")
    return history


def _number(text: str) -> float:
    # JSON has one kind of number, and some tools write 3 as 3.0.
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # With a field given twice, a person could read one set of cards while the other is checked.
    fields: dict[str, object] = {}
    for field, value in pairs:
        if field in fields:
            raise ValueError(f"the field {quoted(field)} is given twice in one object")
        fields[field] = value
    return fields
