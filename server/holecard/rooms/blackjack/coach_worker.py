"""The process behind `CoachClient`: one question a line in, one line of JSON out."""

import sys

import msgspec

from holecard.blackjack.coach import Situation, advise, strategy_chart
from holecard.blackjack.rules import HouseRules


def answer(question: bytes) -> bytes:
    kind, _, subject = question.partition(b" ")
    if kind == b"chart":
        return msgspec.json.encode(strategy_chart(msgspec.json.decode(subject, type=HouseRules)))
    advice = advise(msgspec.json.decode(subject, type=Situation))
    return msgspec.json.encode({"returns": advice.returns, "best": advice.best, "bust": advice.bust})


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(answer(line) + b"\n")
        sys.stdout.buffer.flush()
