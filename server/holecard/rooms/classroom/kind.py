"""A class as a kind of room."""

from holecard.rooms.classroom import roster_routes, routes
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.kind import Kind

KIND = Kind(
    "class",
    title="Class",
    page="class",
    services=class_services,
    table=ClassTable,
    routes=(*routes.routes, *roster_routes.routes),
    without=("kick", "promote", "transfer"),
    needs_teacher_key=True,
)
