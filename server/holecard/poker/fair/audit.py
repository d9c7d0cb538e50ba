"""Checks a download of hold'em hands against its proofs."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.fairness import commit, is_value
from holecard.poker.engine.setup import from_the_button
from holecard.poker.fair.deal import card_hash, dealing_order, deck_commitment
from holecard.poker.variants import Variant, read_variant
from holecard.text import counted


class Contribution(Struct):
    hash: str
    value: str | None = None


class Proof(Struct):
    deck: int
    commitment: str
    contributions: list[Contribution]
    hashes: list[str]
    salts: dict[str, str]


class DealtSeat(Struct):
    seat: int
    cards: list[str | None]


class DealtHand(Struct):
    number: int
    game: str
    button: int
    board: list[str]
    seats: list[DealtSeat]
    shown: list[int]
    proof: Proof | None = None
    variant: dict[str, Any] | None = None

    @property
    def visible_cards(self) -> int:
        return len(self.board) + sum(card is not None for seat in self.seats for card in seat.cards)


class HandHistory(Struct):
    """The fields of `hands.json` that the check needs."""

    games: list[DealtHand]
    next: int | None = None


def audit(history: HandHistory) -> list[str]:
    """Everything that is wrong, each as a sentence."""
    faults: list[str] = []
    commitments: set[str] = set()
    for before, hand in zip([None, *history.games], history.games, strict=False):
        found = list(_faults(hand, hand.proof)) if hand.proof else ["it has no proof"]
        if before and hand.number != before.number + 1:
            found.append(f"it follows hand {before.number}, so a hand is missing, out of place or was cancelled")
        if hand.proof:
            if hand.proof.commitment in commitments:
                found.append("its deck was used for an earlier hand")
            commitments.add(hand.proof.commitment)
        faults += [f"Hand {hand.number}: {fault}." for fault in found]
    return faults


def _faults(hand: DealtHand, proof: Proof) -> Iterator[str]:
    try:
        variant = read_variant(hand.variant or hand.game)
    except HolecardError:
        yield "it has no valid variant"
        return
    if fault := _broken_commitment(hand, proof, variant) or _wrong_shape(hand, variant):
        yield fault
        return
    places = dealing_order(proof.commitment, [each.value for each in proof.contributions], len(variant.deck))
    holes = {seat.seat: seat.cards for seat in hand.seats}
    dealt = [(f"seat {seat}", card) for seat in from_the_button(sorted(holes), hand.button) for card in holes[seat]]
    dealt += [("the board", card) for card in hand.board]
    salts, seen, deck = dict(proof.salts), set(), {card.text for card in variant.deck}
    for number, (holder, card) in enumerate(dealt):
        if card is None:
            continue
        salt = salts.pop(str(number), "")
        if card not in deck or not is_value(salt) or card_hash(salt, card) != proof.hashes[places[number]]:
            yield f"{holder} has {quoted(card)}, which is not the card that the shuffle puts there"
        elif card in seen:
            yield f"the deck held {card} twice"
        seen.add(card)
    if salts:
        yield "a card that the proof covers has been removed"


def _broken_commitment(hand: DealtHand, proof: Proof, variant: Variant) -> str | None:
    if proof.deck != hand.number:
        return f"its proof is that of deck {proof.deck}"
    whole = len(proof.hashes) == len(variant.deck) and all(map(is_value, proof.hashes))
    if not whole or deck_commitment(proof.hashes) != proof.commitment:
        return "the hashes of its cards do not match the commitment"
    for each in proof.contributions:
        if each.value is not None and not (is_value(each.value) and commit(each.value) == each.hash):
            return "a player's value does not match its hash"
    return None


def _wrong_shape(hand: DealtHand, variant: Variant) -> str | None:
    holes = {seat.seat: seat.cards for seat in hand.seats}
    if not 2 <= len(hand.seats) == len(holes) <= variant.most_seats or hand.button not in holes:
        return f"it must have 2 to {variant.most_seats} different seats, and the button at one of them"
    if any(len(cards) != variant.hole_cards for cards in holes.values()):
        return f"each seat must have {counted(variant.hole_cards, 'card')}"
    if len(hand.board) not in variant.board_sizes.values():
        return f"no round has a board of {counted(len(hand.board), 'card')}"
    if any(None in holes.get(seat, [None]) for seat in hand.shown):
        return "a hand that was shown is missing"
    return None
