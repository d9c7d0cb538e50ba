"""The routes by which a teacher sets an assignment, with its extensions and teams, and everyone reads it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, to_builtins

from holecard.errors import HolecardError, quoted
from holecard.grading.assignment import Assignment
from holecard.grading.assignment_file import assignment_from_zip
from holecard.grading.assignment_keys import CODE, KEYS, assignment_from_keys, known_keys
from holecard.grading.ready import READY, ready_assignment
from holecard.rooms.access.names import clean_text
from holecard.rooms.classroom import assignments, editions, teams
from holecard.rooms.classroom.gradings import PRACTICE_SEED
from holecard.rooms.classroom.request import MOST_NUMBER, ClassRequest, anyone, staff, teacher
from holecard.rooms.classroom.saved import ClassAssignment
from holecard.rooms.options import read_json
from holecard.rooms.route import Routes
from holecard.text import listed

routes = Routes(staff)

_ONE = f"assignments/<int(min=1,max={MOST_NUMBER}):number>"
_TITLE_LENGTH = 100


class _Extension(Struct):
    student: int
    deadline: str | None


class _Teams(Struct):
    teams: list[list[int]]
    keep: set[int] = set()


@routes.post("assignments", upload=True)
def add_assignment(request: ClassRequest) -> object:
    draft = _draft(request, None)
    return {"assignment": request.change(lambda table: assignments.add(table.room, table.saved, draft))}


@routes.post(_ONE, upload=True)
def change_assignment(request: ClassRequest, number: int) -> object:
    draft = _draft(request, request.saved.assignment(number))
    request.change(lambda table: assignments.change(table.room, table.saved, table.saved.assignment(number), draft))
    return {"assignment": number}


@routes.get(_ONE, anyone)
def show_assignment(request: ClassRequest, number: int) -> object:
    edition = editions.latest(request.room, assignment := request.saved.assignment(number))
    shown = {
        **dict.fromkeys(KEYS),
        "game": assignment.options.variant,
        "goals": [],
        **(_keys(edition, for_teacher=request.from_staff) if edition else {}),
        "assignment": number,
        "title": assignment.title,
        "edition": assignment.edition,
        "options": assignment.options,
        "points_possible": assignment.points_possible,
        "practice_seed": PRACTICE_SEED,
    }
    if request.from_staff:
        shown["teams"] = [team.students for team in assignment.terms.teams if len(team.students) > 1]
        shown["problem"] = assignment.problem
    return shown


@routes.get("ready-assignments")
def ready_assignments(request: ClassRequest) -> object:
    def read() -> list[dict[str, Any]]:
        return [{"ready": game, **_keys(ready_assignment(game), for_teacher=True)} for game in READY]

    return {"assignments": request.offload(read)}


@routes.post("extensions")
def extend(request: ClassRequest) -> object:
    asked = request.json(_Extension)
    request.change_assignment(lambda table, one: assignments.extend(table.saved, one, asked.student, asked.deadline))
    return {}


@routes.post("teams")
def set_teams(request: ClassRequest) -> object:
    asked = request.json(_Teams)
    request.change_assignment(lambda table, one: teams.set_teams(table.saved, one, asked.teams, asked.keep))
    return {}


def _draft(request: ClassRequest, old: ClassAssignment | None) -> assignments.Draft:
    draft = request.offload(_read_draft, request.body(), request.query, old, old and editions.latest(request.room, old))
    # They hold for the whole class, so an assistant leaves them as they are.
    aliases = request.saved.assignment(None).options.aliases
    if draft.options.get("aliases", aliases) != aliases:
        teacher(request)
    return draft


def _keys(edition: Assignment, *, for_teacher: bool) -> dict[str, Any]:
    shown = edition if for_teacher else edition.for_students()
    goals = [to_builtins(one) | {"demand": one.demand, "own_opponents": one.has_own_opponents} for one in shown.goals]
    return {**shown.to_keys(), "goals": goals, "points_possible": shown.points_possible}


def _read_draft(
    body: bytes, query: Mapping[str, str], old: ClassAssignment | None, earlier: Assignment | None
) -> assignments.Draft:
    """It unpacks a zip, so it belongs in a thread. `earlier` is the latest edition of `old`, if it has any."""
    options: dict[str, object] = {"deadline": query["deadline"]} if "deadline" in query else {}
    if body.startswith(b"PK"):
        made = assignment_from_zip(body)
    else:
        given = read_json(body)
        keys = known_keys(given, (*KEYS, "ready", "deadline", "options"), "an assignment")
        if not isinstance(more := keys.pop("options", {}), dict):
            raise HolecardError("bad_option", f"'options' must be an object, not {quoted(more)}.")
        options |= more
        # Here a null is not as good as no key: it ends the deadline.
        if (deadline := keys.pop("deadline", None)) is not None or (isinstance(given, dict) and "deadline" in given):
            options["deadline"] = deadline
        if old and keys.keys() <= (set() if earlier else {"title"}):
            return assignments.Draft(options, clean_text(keys.get("title", ""), "title", _TITLE_LENGTH))
        base = _ready(keys.pop("ready")) if "ready" in keys else earlier
        if base:
            made = assignment_from_keys(base.to_keys() | _without_remarks(keys), base.own_opponents.get)
        else:
            made = assignment_from_keys({"game": old and old.options.variant} | _without_remarks(keys))
    edition, opponents = editions.split(made)
    new_goals = not (earlier and editions.graded_alike(earlier, edition))
    return assignments.Draft(options, edition.title, edition, opponents, old.edition if old else 0, new_goals)


def _without_remarks(keys: dict[str, Any]) -> dict[str, Any]:
    """So goals can be sent back just as they were fetched."""
    for goal in keys["goals"] if isinstance(keys.get("goals"), list) else ():
        if isinstance(goal, dict):
            goal.pop("demand", None)
            goal.pop("own_opponents", None)
    return keys


def _ready(game: object) -> Assignment:
    if not isinstance(game, str) or game not in READY:
        raise HolecardError(CODE, f"ready must be {listed(list(READY), 'or')}, not {quoted(game)}.")
    return ready_assignment(game)
