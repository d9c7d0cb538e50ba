"""A class as a kind of room."""

from holecard.rooms.classroom import assignment_routes, grade_routes, hand_in_routes, ladder_routes, roster_routes
from holecard.rooms.classroom.request import with_class_request
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.kind import Kind

_MODULES = (roster_routes, assignment_routes, hand_in_routes, ladder_routes, grade_routes)

KIND = Kind(
    "class",
    title="Class",
    page="class",
    services=class_services,
    table=ClassTable,
    without=("kick", "promote", "transfer"),
    routes=[with_class_request(route) for module in _MODULES for route in module.routes],
    needs_teacher_key=True,
)
