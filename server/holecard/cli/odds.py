"""`holecard odds`."""

import json
import re
import sys
from collections import Counter
from typing import Annotated

import typer

from holecard.blackjack.coach import Advice, advise
from holecard.blackjack.coach.question import from_fresh_shoe
from holecard.blackjack.hand import VALUES, Hand
from holecard.blackjack.rules import HouseRules
from holecard.cards import RANKS, SUITS, Card
from holecard.errors import HolecardError, quoted

_TOTAL = re.compile(r"(?:(h|hard|s|soft) ?)?([0-9]{1,2})", re.IGNORECASE)
_CARD = re.compile("(?:10|[2-9TJQKA])(?:[CDHS♣♦♥♠][\ufe0e\ufe0f]?)?", re.IGNORECASE)
_TYPICAL_HARD = {4: "2 2", 5: "3 2", 6: "4 2", 7: "5 2", 8: "5 3", 9: "5 4", 10: "6 4", 11: "6 5", 21: "10 9 2"} | {
    total: f"10 {total - 10}" for total in range(12, 21)
}
_TYPICAL_SOFT = {12: "A A"} | {total: f"A {total - 11}" for total in range(13, 22)}


def command(
    hand: Annotated[
        str, typer.Argument(metavar="HAND", help='Your cards, such as "10 6" or A7, or a total, such as 16.')
    ],
    up: Annotated[str, typer.Argument(metavar="UP", help="The dealer's up card.")],
    decks: Annotated[int | None, typer.Option(metavar="N", help="Decks in the shoe, 1 to 8.  [default: 6]")] = None,
    h17: Annotated[bool, typer.Option("--h17", help="The dealer hits soft 17.")] = False,
    no_das: Annotated[bool, typer.Option("--no-das", help="No double after a split.")] = False,
    surrender: Annotated[bool, typer.Option("--surrender", help="Late surrender is offered.")] = False,
    classic: Annotated[bool, typer.Option("--classic", help="Classic rules: one deck, hit or stand, no peek.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print each move's return as JSON.")] = False,
) -> None:
    """Show the expected return of each Blackjack move, per first bet, given that the dealer has no natural."""
    if classic and (decks not in (None, 1) or h17 or no_das or surrender):
        raise HolecardError(
            "bad_option", "--classic fixes the rules: leave out --decks, --h17, --no-das and --surrender."
        )
    rules = HouseRules(
        rules="classic" if classic else "casino",
        decks=6 if decks is None else decks,
        hit_soft_17=h17,
        double_after_split=not no_das,
        surrender=surrender,
    )
    typical = _typical_hand(hand)
    mine, dealers = _read(typical or hand), _read(up)
    if len(mine) < 2:
        raise HolecardError(
            "bad_hand", f'A hand is two cards or more, as in "10 6", or a total, as in "hard 9", not {quoted(hand)}.'
        )
    if len(dealers) != 1:
        raise HolecardError("bad_hand", f"The dealer shows one card, not {quoted(up)}.")
    _check_shoe_holds(mine + dealers, rules.shoe_decks)
    counted = Hand(map(_in_any_suit, mine))
    if counted.bust:
        raise HolecardError("bad_hand", f"That hand is bust already, with {counted.points} points.")
    advice = advise(from_fresh_shoe([VALUES[name] for name in counted.names], VALUES[_in_any_suit(dealers[0])], rules))
    if typical:
        kind = "soft" if counted.soft else "hard"
        print(f"Taking {typical} as a typical {kind} {counted.points}.", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print(json.dumps(advice.returns))
    else:
        print(f"{' '.join(mine)} ({'soft ' * counted.soft}{counted.points}) against {dealers[0]}: {_describe(rules)}")
        _show(advice)


def _typical_hand(text: str) -> str | None:
    """The cards to use, if the text is a total. A bare 2 to 10 is one card, and 88 is a pair of eights."""
    written = _TOTAL.fullmatch(text.strip())
    if not written:
        return None
    kind, total = (written[1] or "").lower(), int(written[2])
    if not kind:
        return _TYPICAL_HARD[total] if 11 <= total <= 21 else None
    word, hands = ("soft", _TYPICAL_SOFT) if kind.startswith("s") else ("hard", _TYPICAL_HARD)
    if total not in hands:
        raise HolecardError("bad_hand", f"A {word} total is from {min(hands)} to 21, not {total}.")
    return hands[total]


def _read(text: str) -> list[str]:
    """Cards by name. A rank alone will do, and the space between cards may be left out."""
    names = []
    for word in re.findall(r"[^\s,+/-]+", text):
        cards = _CARD.findall(word)
        if "".join(cards) != word:
            message = f"{quoted(word)} is not a card. Write 2 to 10, J, Q, K or A, with or without a suit."
            raise HolecardError("bad_card", message)
        for card in cards:
            rank = "10" if card.upper() == "T" else card.upper()
            names.append(rank if rank in RANKS else Card(card).text)
    return names


def _in_any_suit(name: str) -> str:
    return name + SUITS[0] if name in RANKS else name


def _check_shoe_holds(names: list[str], decks: int) -> None:
    copies = Counter(name for name in names if name not in RANKS) + Counter(_in_any_suit(name)[:-1] for name in names)
    for name, count in copies.items():
        held = decks * len(SUITS) if name in RANKS else decks
        if count > held:
            raise HolecardError("bad_hand", f"{name} is named {count} times, and the shoe holds {held}.")


def _describe(rules: HouseRules) -> str:
    if not rules.casino:
        return "classic rules"
    shoe = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    return f"{shoe}, dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17"


def _show(advice: Advice) -> None:
    for move in sorted(advice.returns, key=advice.cost):
        print(f"  {move:<10}{advice.returns[move]:+.6f}{'  best' if move == advice.best else ''}")
    if advice.bust is not None:
        print(f"A hit goes bust {advice.bust:.1%} of the time.")
