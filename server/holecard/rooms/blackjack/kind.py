"""Blackjack as a kind of room."""

import msgspec

from holecard.rooms.blackjack.coach_client import CoachClient
from holecard.rooms.blackjack.rounds import SavedTable
from holecard.rooms.blackjack.routes import routes
from holecard.rooms.blackjack.table import BlackjackTable
from holecard.rooms.kind import Kind

KIND = Kind(
    "blackjack",
    title="Blackjack",
    page="blackjack",
    services=lambda server: CoachClient(server.runtime),
    table=BlackjackTable,
    routes=routes,
    has_begun=lambda table: msgspec.json.decode(table, type=SavedTable).round > 0,
)
