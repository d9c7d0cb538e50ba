"""A class as a kind of room."""

from holecard.rooms.classroom import assignment_routes, grade_routes, roster_routes, routes
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.kind import Kind

KIND = Kind(
    "class",
    title="Class",
    page="class",
    services=class_services,
    table=ClassTable,
    without=("kick", "promote", "transfer"),
    routes=(*routes.routes, *roster_routes.routes, *assignment_routes.routes, *grade_routes.routes),
    needs_teacher_key=True,
)
