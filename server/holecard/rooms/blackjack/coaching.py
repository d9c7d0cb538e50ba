"""Notes a player's decision, asks the coach about it, and scores it."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from holecard.blackjack.coach import Advice, Situation, situation
from holecard.blackjack.game import Blackjack
from holecard.errors import HolecardError
from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.blackjack.seats import Accuracy, BlackjackSeat, Mistake


class Decision(Struct, gc=False):
    """A stored format. It is kept with the table, so that a restart loses no review."""

    member: str
    round: int
    cards: list[str]
    up: str
    move: str
    situation: str


def note_decision(game: Blackjack, seat: BlackjackSeat, round: int, move: str) -> Decision:
    question = msgspec.json.encode(situation(game, seat.number)).decode()
    cards = game.player(seat.number).hands[game.active_hand or 0].names
    return Decision(seat.member, round, [*cards], game.dealer.hands[0].names[0], move, question)


def ask(coach_client: CoachClient, decision: Decision) -> Advice | None:
    """None if the coach has no answer."""
    with suppress(HolecardError):
        return coach_client.advice(msgspec.json.decode(decision.situation, type=Situation))
    return None


def score(seat: BlackjackSeat, decision: Decision, advice: Advice) -> None:
    accuracy = seat.accuracy = seat.accuracy or Accuracy()
    if accuracy.round != decision.round:
        accuracy.round, accuracy.mistakes = decision.round, []
    cost = advice.cost(decision.move)
    accuracy.decisions += 1
    if cost == 0:
        accuracy.correct += 1
    else:
        accuracy.cost = round(accuracy.cost + cost, 6)
        accuracy.mistakes.append(Mistake(decision.cards, decision.up, decision.move, advice.best, round(cost, 6)))
