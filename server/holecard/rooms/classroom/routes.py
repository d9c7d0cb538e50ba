"""The routes of a class."""

import io
import tempfile
from functools import partial
from typing import cast

from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.league.students.roster import RosterEntry, roster_from_bytes
from holecard.poker.engine.dealer import MOST_PLAYERS
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.classroom.download import write_zip
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.roles import member, teacher
from holecard.rooms.classroom.saved import Student
from holecard.rooms.classroom.services import class_services
from holecard.rooms.classroom.submissions import read_upload_request
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.errors import closed
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.poker.uploads import require_sandbox
from holecard.rooms.request import Request
from holecard.rooms.route import Content, Routes
from holecard.rooms.settings import TITLE_LENGTH
from holecard.rooms.table import Table
from holecard.rooms.tournament.table import TournamentTable

routes = Routes(teacher)


class _Names(Struct):
    names: list[str]


class _Final(Struct):
    game: str = "poker"


@routes.get("ladder", member)
def ladder(request: Request) -> object:
    return _results(request).ladder()


@routes.get("role", member)
def role(request: Request) -> object:
    results = _results(request)
    student = results.saved.student_of(request.member)
    return {"role": "teacher" if request.member == results.room.owner else "student" if student else "visitor"}


@routes.post("submissions", member, upload=True)
def hand_in(request: Request) -> object:
    results = _results(request)
    if (student := results.saved.student_of(request.member)) is None:
        raise HolecardError("not_student", "Only a student can hand in. Use the token from their link.")
    read = partial(read_upload_request, request.query.get("name", ""), request.body())
    upload, sha256 = request.registry.runtime.offload(read)
    return {"version": request.change(lambda table: table.hand_in(student.number, upload, sha256))}


@routes.get("submissions", member)
def submissions(request: Request) -> object:
    results, student = _for_student(request)
    return {"submissions": results.submissions(student)}


@routes.get("submissions/<int(max=1000000):version>", member)
def submitted_file(request: Request, version: int) -> object:
    results, student = _for_student(request)
    upload = results.file(student, version)
    return Content(io.BytesIO(upload.data), "application/octet-stream", upload.name)


@routes.get("results", member)
def student_results(request: Request) -> object:
    results, student = _for_student(request)
    return results.results(student)


@routes.get("results/<int(max=1000000000):number>", member)
def lost_game(request: Request, number: int) -> object:
    results, student = _for_student(request)
    return {"frames": results.replay(student, number)}


@routes.get("students")
def students(request: Request) -> object:
    return {"students": _results(request).students()}


@routes.post("students", upload=True)
def add_students(request: Request) -> object:
    """The body is JSON with `names`, or with `?name=` a roster as a spreadsheet saves it."""
    from_file = "name" in request.query
    if from_file:
        roster = request.registry.runtime.offload(partial(roster_from_bytes, request.body()))
    elif not (roster := [RosterEntry(name) for name in request.json(_Names).names]):
        raise HolecardError("bad_request", "'names' is empty.")
    enrolled = request.change(lambda table: table.enrol(roster, only_new=from_file))
    return {**_links(request, enrolled), "already": len(roster) - len(enrolled)}


@routes.post("students/<int(max=1000000):number>/link")
def replace_link(request: Request, number: int) -> object:
    return _links(request, [request.change(lambda table: table.replace_link(number))])


@routes.post("runs")
def queue_run(request: Request) -> object:
    return {"run": request.change(ClassTable.queue_run)}


@routes.get("gradebook.csv")
def gradebook(request: Request) -> object:
    return request.download("gradebook.csv", "text/csv", _results(request).gradebook().encode())


@routes.get("submissions.zip")
def all_files(request: Request) -> object:
    results = _results(request)
    files = results.files(working=request.query_int("working", 0, 0, 1) == 1)
    archive = tempfile.TemporaryFile()  # noqa: SIM115 - the reply closes it
    write_zip(archive, results.saved.students, files, request.registry.runtime)
    archive.seek(0)
    return Content(archive, "application/zip", f"{results.room.code}-submissions.zip")


@routes.post("finals")
def open_final(request: Request) -> object:
    """A tournament of the ladder's top ten, or a hold'em table with its winner."""

    def offer_agents(table: Table) -> None:
        cast(TournamentTable | HoldemTable, table).uploads = best

    results = _results(request)
    game = request.json(_Final).game if request.body() else _Final().game
    if game not in ("poker", "holdem"):
        raise HolecardError("bad_game", f"'game' must be poker or holdem, not {quoted(game)}.")
    if results.room.closed:
        raise closed()
    require_sandbox()
    best = results.best(MOST_PLAYERS if game == "poker" else 1)
    title = f"{results.room.title[: TITLE_LENGTH - 20] or 'Class'}: {'final' if game == 'poker' else 'play the winner'}"
    options: dict[str, object] = {"title": title, "variant": results.variant(), "lineup": [one.name for one in best]}
    if game == "poker":
        options |= {"agents": max(len(best), 2), "chips": 200}
    registry = request.registry
    final, token = registry.create(game, options, request.address, offer_agents, key=registry.settings.teacher_key)
    request.change(lambda table: table.note_final(game, final))
    return {"code": final, "url": request.room_url(final), "token": token}


def _results(request: Request) -> ClassResults:
    return ClassResults(request.room, request.service(class_services))


def _for_student(request: Request) -> tuple[ClassResults, Student]:
    """A student's own work. The teacher names a student with `?student=`."""
    results = _results(request)
    own, named = results.saved.student_of(request.member), request.query_int("student", 0, 1, 1_000_000)
    if named and request.member == results.room.owner:
        return results, results.saved.student(named)
    if own is None or named not in (0, own.number):
        raise HolecardError("not_student", "That is for the student whose work it is.")
    return results, own


def _links(request: Request, enrolled: list[tuple[Student, str]]) -> dict[str, object]:
    """The server keeps only a hash of each token, so this reply is the one time that they can be read."""
    url = request.room_url(request.room.code)
    rows = [
        {"student": one.number, "name": one.name, "alias": one.alias, "token": token, "url": f"{url}#token={token}"}
        for one, token in enrolled
    ]
    lines = [(one.name, next(iter(one.logins), ""), one.alias, f"{url}#token={token}") for one, token in enrolled]
    return {"students": rows, "csv": spreadsheet(("name", "login", "alias", "link"), lines)}
