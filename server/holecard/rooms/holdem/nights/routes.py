"""The routes of a table's nights. Each reads a page of the history at most."""

from msgspec import Raw
from msgspec.structs import asdict

from holecard.errors import HolecardError
from holecard.poker.tournament.seating import numbered
from holecard.rooms.errors import unavailable
from holecard.rooms.holdem.hand.finished import HISTORY_KIND as HANDS
from holecard.rooms.holdem.ledger import payments
from holecard.rooms.holdem.nights.night import Night, closed_nights, find_night, open_night
from holecard.rooms.holdem.nights.review import review
from holecard.rooms.holdem.nights.season import Season
from holecard.rooms.holdem.saved import Saved
from holecard.rooms.kind import Services
from holecard.rooms.request import Request, viewer
from holecard.rooms.route import Routes
from holecard.rooms.store import decode_stored
from holecard.rooms.worker_calls import SharedWorker

_NIGHTS_LISTED = 20
_HANDS_REVIEWED = 100
_NIGHT = "nights/<int(max=1000000000):number>"

routes = Routes(viewer)


@routes.get("nights")
def nights(request: Request) -> object:
    room, saved = request.room, decode_stored(request.room.table, Saved)
    tonight, season = open_night(saved, room.history), Season.read(room.history)
    season.add(tonight)
    count = tonight.number - (not tonight.ledger)
    after = request.query_int("after", max(count - _NIGHTS_LISTED, 0), 0, 10**9)
    listed = closed_nights(room.history, after, min(_NIGHTS_LISTED, tonight.number - 1 - after))
    if tonight.ledger and after < count <= after + _NIGHTS_LISTED:
        listed.append(tonight)
    totals = season.totals(saved.seating.given)
    return {
        "nights": [_described(night, saved) for night in listed],
        "count": count,
        "totals": totals,
        "doubts": season.doubts(totals),
        "answers": season.answers,
        "names": {player: tally.name for player, tally in season.tallies.items()},
        "you": request.member,
        "owner": room.owner,
        "may_reopen": room.may_reopen,
    }


@routes.get(_NIGHT)
def night(request: Request, number: int) -> object:
    saved = decode_stored(request.room.table, Saved)
    found = find_night(saved, request.room.history, number)
    # "Ann gives Ann 50" would not say who pays.
    for result, name in zip(found.ledger, numbered([one.name for one in found.ledger]), strict=True):
        result.name = name
    return {**_described(found, saved), "settle": payments(found.ledger)}


@routes.get(f"{_NIGHT}/review")
def night_review(request: Request, number: int) -> object:
    history = request.room.history
    found = find_night(decode_stored(request.room.table, Saved), history, number)
    after = max(request.query_int("after", 0, 0, 10**9), found.first_hand - 1)
    last = min(after + _HANDS_REVIEWED, found.last_hand)
    hands = [Raw(item.body) for item in history(HANDS, after, last - after) if item.number <= last]
    reply = request.service(_reviewer).call(review, hands, request.member)
    return {**asdict(reply), "next": last if last < found.last_hand else None}


def _owner(request: Request) -> None:
    viewer(request)
    if request.member != request.room.owner:
        raise HolecardError("not_host", "Only the host can open this room again.")


@routes.post("reopen", _owner)
def reopen(request: Request) -> object:
    room = request.registry.open(request.room.code, reopen=True)
    if room is None or room.data.closed:
        raise unavailable()
    return {"code": room.code}


def _described(night: Night, saved: Saved) -> dict[str, object]:
    return {**asdict(night), "open": night.number == saved.night.number}


def _reviewer(server: Services) -> SharedWorker:
    failed = "The server cannot go through the hands just now. Try again."
    return SharedWorker(server.runtime, failed=failed, idle_seconds=30)
