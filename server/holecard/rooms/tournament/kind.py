"""A tournament of agents as a kind of room."""

from holecard.rooms.kind import Kind
from holecard.rooms.poker_services import poker_services
from holecard.rooms.tournament.routes import routes
from holecard.rooms.tournament.table import TournamentTable

KIND = Kind(
    "poker", title="Poker tournament", page="tournament", services=poker_services, table=TournamentTable, routes=routes
)
