"""Reviews the decisions of players who asked for it, once their round is over."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from holecard.blackjack.coach import situation
from holecard.blackjack.game import Blackjack
from holecard.errors import HolecardError
from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.blackjack.seats import Accuracy, BlackjackSeat, Mistake

# Moves whose returns differ by less than this are equally good.
_NEGLIGIBLE = 1e-9


class Decision(Struct, gc=False):
    """A stored format. It is kept with the table, so that a restart loses no review."""

    member: str
    round: int
    cards: list[str]
    up: str
    move: str
    situation: str


class Verdict(Struct, gc=False):
    returns: dict[str, float]
    best: str


def describe(game: Blackjack, seat: int) -> bytes:
    """What this player could know, as the question to put to the coach."""
    return msgspec.json.encode(situation(game, seat))


def note_decision(game: Blackjack, seat: BlackjackSeat, round: int, move: str) -> Decision:
    question = describe(game, seat.number).decode()
    cards = game.player(seat.number).hands[game.active_hand or 0].names
    return Decision(seat.member, round, [*cards], game.dealer.hands[0].names[0], move, question)


def judge(coach_client: CoachClient, decision: Decision) -> Verdict | None:
    """None if the coach has no answer; that decision then goes unmarked."""
    with suppress(HolecardError):
        return msgspec.json.decode(coach_client.advice(decision.situation.encode()), type=Verdict)
    return None


def mark(seat: BlackjackSeat, decision: Decision, verdict: Verdict) -> None:
    accuracy = seat.accuracy = seat.accuracy or Accuracy()
    if accuracy.round != decision.round:
        accuracy.round, accuracy.mistakes = decision.round, []
    cost = verdict.returns[verdict.best] - verdict.returns[decision.move]
    accuracy.decisions += 1
    if cost < _NEGLIGIBLE:
        accuracy.correct += 1
    else:
        accuracy.cost = round(accuracy.cost + cost, 6)
        accuracy.mistakes.append(Mistake(decision.cards, decision.up, decision.move, verdict.best, round(cost, 6)))
