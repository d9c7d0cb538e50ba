"""A class's routes for hand-ins, runs and results."""

import io
from functools import partial
from typing import cast

from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.rooms.agents.hand_ins import require_sandbox
from holecard.rooms.classroom.download import folder_names, zip_pieces
from holecard.rooms.classroom.gradebook import gradebook_csv, versions_csv
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.roles import anyone, member, teacher
from holecard.rooms.classroom.saved import Student
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.classroom.versions import checked_hand_in
from holecard.rooms.errors import closed
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.request import Request
from holecard.rooms.route import Content, Routes
from holecard.rooms.settings import TITLE_LENGTH
from holecard.rooms.table import Table
from holecard.rooms.tournament.table import TournamentTable

routes = Routes(teacher)

_KEY_LENGTH = 40


class _Final(Struct):
    game: str = "poker"


@routes.get("ladder", anyone)
def ladder(request: Request) -> object:
    return ClassResults(request).ladder()


@routes.get("role", anyone)
def role(request: Request) -> object:
    results = ClassResults(request)
    student = results.saved.student_of(request.member)
    return {
        "role": "teacher" if request.member == results.room.owner else "student" if student else "visitor",
        "title": results.room.title,
        "options": results.saved.options,
        **({"student": student.number, "name": student.name} if student else {}),
    }


@routes.post("submissions", member, upload=True)
def hand_in(request: Request) -> object:
    results = ClassResults(request)
    if (student := results.saved.student_of(request.member)) is None:
        raise HolecardError("not_student", "Only a student can hand in. Use the token from their link.")
    if len(key := request.query.get("key", "")) > _KEY_LENGTH:
        raise HolecardError("bad_request", f"'key' can have {_KEY_LENGTH} characters.")
    read = partial(checked_hand_in, request.query.get("name", ""), request.body())
    hand_in, sha256 = request.registry.runtime.offload(read)
    return {"version": request.change(lambda table: table.hand_in(student.number, hand_in, sha256, key or None))}


@routes.get("submissions", member)
def list_versions(request: Request) -> object:
    results, student = _for_student(request)
    return {"submissions": results.hand_ins(student)}


@routes.get("submissions/<int(max=1000000):version>", member)
def version_file(request: Request, version: int) -> object:
    results, student = _for_student(request)
    hand_in = results.file(student, version)
    return Content(io.BytesIO(hand_in.data), "application/octet-stream", hand_in.name)


@routes.get("results", member)
def student_results(request: Request) -> object:
    results, student = _for_student(request)
    return results.results(student)


@routes.get("results/<int(max=1000000000):number>", member)
def lost_game(request: Request, number: int) -> object:
    results, student = _for_student(request)
    return results.replay(student, number)


@routes.post("runs")
def queue_run(request: Request) -> object:
    return {"run": request.change(ClassTable.queue_run)}


@routes.get("gradebook.csv")
def gradebook(request: Request) -> object:
    return request.download("gradebook.csv", "text/csv", gradebook_csv(ClassResults(request)).encode())


@routes.get("submissions.zip")
def all_files(request: Request) -> object:
    """Everyone's latest version, their latest that works, or the one that the gradebook is about."""

    def chosen(student: Student) -> int:
        return results.graded(student) if graded else student.working if working else student.versions

    results = ClassResults(request)
    graded, working = request.query_int("graded", 0, 0, 1), request.query_int("working", 0, 0, 1)
    folders = folder_names(students := results.saved.students)
    hand_ins = ((folders[one.number], results.file(one, chosen(one))) for one in students if chosen(one))
    beside = {"versions.csv": versions_csv(results, folders)} if graded else {}
    return request.download(
        "submissions.zip", "application/zip", zip_pieces(hand_ins, beside, request.registry.runtime)
    )


@routes.post("finals")
def open_final(request: Request) -> object:
    """A tournament of as many of the ladder's best as fit at a table, or a hold'em table with its winner."""

    def offer_agents(table: Table) -> None:
        cast(TournamentTable | HoldemTable, table).hand_ins = best

    results = ClassResults(request)
    game = request.json(_Final).game if request.body() else _Final().game
    if game not in ("poker", "holdem"):
        raise HolecardError("bad_game", f"'game' must be poker or holdem, not {quoted(game)}.")
    if results.room.closed:
        raise closed()
    require_sandbox()
    variant = results.variant()
    best = results.best(variant.most_seats if game == "poker" else 1)
    title = f"{results.room.title[: TITLE_LENGTH - 20] or 'Class'}: {'final' if game == 'poker' else 'play the winner'}"
    options: dict[str, object] = {"title": title, "variant": variant.to_json(), "lineup": [one.name for one in best]}
    if game == "poker":
        options |= {"agents": max(len(best), 2), "chips": max(200, variant.usual_chips)}
    registry = request.registry
    final, token = registry.create(game, options, request.address, offer_agents, key=registry.settings.teacher_key)
    request.change(lambda table: table.note_final(game, final))
    return {"code": final, "url": request.room_url(final), "token": token}


def _for_student(request: Request) -> tuple[ClassResults, Student]:
    """A student's own work. The teacher names a student with `?student=`."""
    results = ClassResults(request)
    own, named = results.saved.student_of(request.member), request.query_int("student", 0, 1, 1_000_000)
    if named and request.member == results.room.owner:
        return results, results.saved.student(named)
    if own is None or named not in (0, own.number):
        raise HolecardError("not_student", "That is for the student whose work it is.")
    return results, own
