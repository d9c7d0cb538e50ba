"""A hold'em table as a kind of room."""

import msgspec

from holecard.rooms.holdem.agents.services import holdem_services
from holecard.rooms.holdem.nights.routes import routes as night_routes
from holecard.rooms.holdem.routes import routes
from holecard.rooms.holdem.saved import Saved
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.kind import Kind

KIND = Kind(
    "holdem",
    title="Texas hold'em",
    page="holdem",
    services=holdem_services,
    table=HoldemTable,
    routes=[*routes, *night_routes],
    has_begun=lambda table: msgspec.json.decode(table, type=Saved).number > 0,
)
