"""The routes of hold'em tables."""

from holecard.errors import HolecardError
from holecard.poker.phh import phh_code
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.holdem import hints
from holecard.rooms.holdem.agents.services import holdem_services
from holecard.rooms.holdem.ledger import accounts, ledger, payments, standings
from holecard.rooms.holdem.saved import Saved
from holecard.rooms.holdem.stored_hands import begins_with_phh, find_hand, games_json, hand_histories
from holecard.rooms.poker_rules import described
from holecard.rooms.poker_services import poker_services
from holecard.rooms.request import Request, viewer
from holecard.rooms.route import Content, Routes
from holecard.rooms.store import decode_stored

routes = Routes(viewer)


@routes.get("games")
def games(request: Request) -> bytes:
    after, limit = request.query_int("after", 0, 0, 10**9), request.query_int("limit", 50, 1, 200)
    proofs = request.query_int("proofs", 0, 0, 1) == 1
    pieces = games_json(request.room.history, request.member, after, limit, proofs=proofs)
    return b"".join(request.service(poker_services).paced(pieces))


@routes.get("games/<int(max=1000000000):number>")
def game(request: Request, number: int) -> object:
    hand = find_hand(request.room.history, number)
    return {
        "game": hand.game_for(request.member, with_proof=True),
        "frames": hand.frames_for(request.member),
        "variant": described(hand.record.variant, hand.record.stakes),
    }


@routes.get("games/<int(max=1000000000):number>/advice")
def advice(request: Request, number: int) -> object:
    hints.require_hints(decode_stored(request.room.table, Saved).options)
    hand = find_hand(request.room.history, number)
    return hints.advice(request.service(holdem_services), hand, request.member, request.query.get("agent", ""))


@routes.get("hands.json")
def hands_with_proofs(request: Request) -> Content:
    pieces = games_json(request.room.history, request.member)
    return request.download("hands.json", "application/json", request.service(poker_services).paced(pieces))


@routes.get("hands.phhs")
def phh(request: Request) -> Content:
    variant = decode_stored(request.room.table, Saved).options.played
    if not (phh_code(variant) or begins_with_phh(request.room.history)):
        raise HolecardError("bad_game", f"PHH has no variant for {variant.title}. Download hands.json instead.")
    pieces = hand_histories(request.room.history, request.member)
    return request.download("hands.phhs", "text/plain", request.service(poker_services).paced(pieces))


@routes.get("ledger")
def ledger_json(request: Request) -> object:
    saved = decode_stored(request.room.table, Saved)
    rows = ledger(saved)
    return {
        "ledger": rows,
        "settle": payments(rows),
        "standings": standings(saved),
        "over": saved.over,
        "corrections": saved.corrections,
    }


@routes.get("ledger.csv")
def ledger_csv(request: Request) -> Content:
    saved = decode_stored(request.room.table, Saved)
    columns = ("name", "bought", "chips", "net", *(["place"] if saved.options.tournament else []))
    rows = [[getattr(account, column) for column in columns] for _, account in accounts(saved)]
    if saved.corrections:
        columns += ("corrections",)
        told = [f"After hand {one.after_hand:,}: {one.in_words()}" for one in saved.corrections]
        for row, (player, _) in zip(rows, accounts(saved), strict=True):
            row.append("\n".join(told[index] for index in player.corrections))
    return request.download("ledger.csv", "text/csv", spreadsheet(columns, rows).encode())
