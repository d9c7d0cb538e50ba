"""The process behind `CoachClient`."""

from functools import lru_cache

import msgspec
from msgspec import Raw

from holecard.blackjack.coach import Situation, advise, strategy_chart
from holecard.blackjack.rules import HouseRules
from holecard.rooms.blackjack.coach_messages import ChartRequest, CoachReply, CoachRequest
from holecard.rooms.worker_process import Handler, serve


def make_handler(*_: object) -> Handler:
    # When a class opens the same chart at once, the server asks for it many times before it has the first answer.
    chart = lru_cache(8)(strategy_chart)

    def reply(request: CoachRequest) -> CoachReply:
        result: object
        if isinstance(request, ChartRequest):
            result = chart(msgspec.json.decode(request.rules, type=HouseRules))
        else:
            result = advise(msgspec.json.decode(request.situation, type=Situation))
        return CoachReply(Raw(msgspec.json.encode(result)))

    return reply


if __name__ == "__main__":
    serve(CoachRequest, make_handler)
