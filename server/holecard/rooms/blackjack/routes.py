"""The routes of Blackjack."""

import msgspec

from holecard.blackjack.rules import HouseRules
from holecard.errors import HolecardError
from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.blackjack.history import history_page, scores
from holecard.rooms.blackjack.options import TableOptions
from holecard.rooms.kind import Services
from holecard.rooms.options import read_json, read_options
from holecard.rooms.request import Request, viewer
from holecard.rooms.route import Content, Routes

routes = Routes(viewer)


@routes.get("history")
def history(request: Request) -> object:
    after, limit = request.query_int("after", 0, 0, 2**31 - 1), request.query_int("limit", 200, 1, 500)
    return history_page(request.room, after, limit)


@routes.get("scores")
def all_scores(request: Request) -> object:
    return scores(request.room)


@routes.get("/strategy")
def strategy(request: Request) -> Content:
    options = read_options(TableOptions(), {name: _query_value(text) for name, text in request.query.items()})
    # Only these change the chart, so every other table with them shares one answer.
    relevant = ("rules", "decks", "hit_soft_17", "double_after_split", "surrender") if options.casino else ("rules",)
    chart = request.service(_charts).chart(HouseRules(**{name: getattr(options, name) for name in relevant}))
    return Content(msgspec.json.encode(chart), "application/json", headers={"Cache-Control": "public, max-age=3600"})


def _charts(server: Services) -> CoachClient:
    """Charts have a worker of their own, so that a slow one keeps no player waiting for advice."""
    return CoachClient(server.runtime)


def _query_value(text: str) -> object:
    try:
        return read_json(text)
    except HolecardError:
        return text
