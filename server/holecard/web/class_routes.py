"""The routes of a class. Each starts by finding out who is asking.

Those that read go to the store, so any node can serve them. Those that write open the room.
"""

import hmac
import io
import tempfile
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from flask import Blueprint, Response, current_app, request, send_file
from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.league.students.roster import RosterEntry, roster_from_bytes
from holecard.poker.engine.dealer import MOST_PLAYERS
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.classroom.download import write_zip
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.saved import Student
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.classroom.submissions import read_upload_request
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.errors import closed, unavailable
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.options import read_fields
from holecard.rooms.poker.uploads import require_sandbox
from holecard.rooms.settings import TITLE_LENGTH
from holecard.rooms.table import Table
from holecard.rooms.tournament.table import TournamentTable
from holecard.web.context import bearer_token, json_reply, query_int, registry, room_url, visitor
from holecard.web.downloads import download
from holecard.web.socket_guards import read_json

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

GAME = "class"
blueprint = Blueprint(GAME, __name__, url_prefix="/api/rooms/<code>")


class _Names(Struct):
    names: list[str]


class _Final(Struct):
    game: str = "poker"


def require_teacher_key() -> None:
    key, given = registry().settings.teacher_key, bearer_token()
    if key is None:
        raise HolecardError("no_classes", "This server has no classes. Start it with --teacher-key to have them.")
    if given is None:
        raise HolecardError("token_required", "Making a class needs the teacher key, as a Bearer token.")
    guesses, now = registry().passwords.guesses, registry().runtime.now()
    guesses.check(visitor(), now)
    if not hmac.compare_digest(given.encode(errors="replace"), key.encode()):
        guesses.spend(visitor(), now)
        raise HolecardError("wrong_token", "That is not this server's teacher key.")


@blueprint.get("/ladder")
def ladder(code: str) -> Response:
    return json_reply(_for_member(code)[0].ladder())


@blueprint.get("/role")
def role(code: str) -> Response:
    results, member = _for_member(code)
    student = results.saved.student_of(member)
    return json_reply({"role": "teacher" if member == results.room.owner else "student" if student else "visitor"})


@blueprint.post("/submissions")
def hand_in(code: str) -> Response:
    results, member = _for_member(code)
    if (student := results.saved.student_of(member)) is None:
        raise HolecardError("not_student", "Only a student can hand in. Use the token from their link.")
    registry().commands.spend((results.room.code, member), registry().runtime.now())
    read = partial(read_upload_request, request.args.get("name", ""), request.get_data())
    upload, sha256 = registry().runtime.offload(read)
    return json_reply({"version": _change(results, lambda table: table.hand_in(student.number, upload, sha256))}, 201)


@blueprint.get("/submissions")
def submissions(code: str) -> Response:
    results, student = _for_student(code)
    return json_reply({"submissions": results.submissions(student)})


@blueprint.get("/submissions/<int(max=1000000):version>")
def submitted_file(code: str, version: int) -> Response:
    results, student = _for_student(code)
    upload = results.file(student, version)
    return send_file(io.BytesIO(upload.data), "application/octet-stream", True, upload.name, conditional=False)


@blueprint.get("/results")
def student_results(code: str) -> Response:
    results, student = _for_student(code)
    return json_reply(results.results(student))


@blueprint.get("/results/<int(max=1000000000):number>")
def lost_game(code: str, number: int) -> Response:
    results, student = _for_student(code)
    return json_reply({"frames": results.replay(student, number)})


@blueprint.get("/students")
def students(code: str) -> Response:
    return json_reply({"students": _for_teacher(code).students()})


@blueprint.post("/students")
def add_students(code: str) -> Response:
    """The body is JSON with `names`, or with `?name=` a roster as a spreadsheet saves it."""
    results, from_file = _for_teacher(code), "name" in request.args
    if from_file:
        roster = registry().runtime.offload(partial(roster_from_bytes, request.get_data()))
    elif not (roster := [RosterEntry(name) for name in _read_body(_Names).names]):
        raise HolecardError("bad_request", "'names' is empty.")
    enrolled = _change(results, lambda table: table.enrol(roster, only_new=from_file))
    return json_reply({**_links(results, enrolled), "already": len(roster) - len(enrolled)}, 201)


@blueprint.post("/students/<int(max=1000000):number>/link")
def replace_link(code: str, number: int) -> Response:
    results = _for_teacher(code)
    return json_reply(_links(results, [_change(results, lambda table: table.replace_link(number))]), 201)


@blueprint.post("/runs")
def queue_run(code: str) -> Response:
    return json_reply({"run": _change(_for_teacher(code), ClassTable.queue_run)}, 201)


@blueprint.get("/gradebook.csv")
def gradebook(code: str) -> Response:
    results = _for_teacher(code)
    return download(results.room.code, "gradebook.csv", "text/csv", results.gradebook().encode())


@blueprint.get("/submissions.zip")
def all_files(code: str) -> Response:
    results = _for_teacher(code)
    files = results.files(working=query_int("working", 0, 0, 1) == 1)
    archive = tempfile.TemporaryFile()  # noqa: SIM115 - the reply closes it
    write_zip(archive, results.saved.students, files, registry().runtime)
    archive.seek(0)
    return send_file(archive, "application/zip", True, f"{results.room.code}-submissions.zip", conditional=False)


@blueprint.post("/finals")
def open_final(code: str) -> Response:
    """A tournament of the ladder's top ten, or a hold'em table with its winner."""

    def offer_agents(table: Table) -> None:
        cast(TournamentTable | HoldemTable, table).uploads = best

    results = _for_teacher(code)
    game = _read_body(_Final).game if request.get_data() else _Final().game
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
    final, token = registry().create(game, options, visitor(), offer_agents)
    _change(results, lambda table: table.note_final(game, final))
    return json_reply({"code": final, "url": room_url(final), "token": token}, 201)


def _for_member(code: str) -> tuple[ClassResults, str]:
    token = bearer_token()
    room = registry().archive(code, visitor(), token)
    if room.game != GAME:
        raise HolecardError("unknown_route", f"Room {room.code} plays {room.game}, and is not a class.")
    if token is None:
        raise HolecardError("token_required", "Send the token from your link, as a Bearer token.")
    if (member := room.member(token)) is None:
        raise HolecardError("wrong_token", "This link does not work here. Ask the teacher for a new one.")
    return ClassResults(room, cast(ClassServices, current_app.extensions[GAME])), member


def _for_teacher(code: str) -> ClassResults:
    results, member = _for_member(code)
    if member != results.room.owner:
        raise HolecardError("not_host", "Only the teacher can do that.")
    return results


def _for_student(code: str) -> tuple[ClassResults, Student]:
    """A student's own work. The teacher names a student with `?student=`."""
    results, member = _for_member(code)
    own, named = results.saved.student_of(member), query_int("student", 0, 1, 1_000_000)
    if named and member == results.room.owner:
        return results, results.saved.student(named)
    if own is None or named not in (0, own.number):
        raise HolecardError("not_student", "That is for the student whose work it is.")
    return results, own


def _change(results: ClassResults, action: Callable[[ClassTable], T]) -> T:
    room = registry().open(results.room.code)
    if room is None:
        raise unavailable()
    with room.lock:
        if room.data.closed:
            raise closed()
        # The link may have been replaced while the body was on its way.
        if (sender := room.members.by_token(bearer_token())) is None or sender.kicked:
            raise HolecardError("wrong_token", "This link no longer works. Ask the teacher for a new one.")
        return room.apply(lambda: action(cast(ClassTable, room.table)))


def _read_body(kind: type[S]) -> S:
    body = read_json(request.get_data())
    if not isinstance(body, dict):
        raise HolecardError("bad_request", "Send a JSON object.")
    return read_fields(kind, body, "bad_request")


def _links(results: ClassResults, enrolled: list[tuple[Student, str]]) -> dict[str, object]:
    """The server keeps only a hash of each token, so this reply is the one time that they can be read."""
    url = room_url(results.room.code)
    rows = [
        {"student": one.number, "name": one.name, "alias": one.alias, "token": token, "url": f"{url}#token={token}"}
        for one, token in enrolled
    ]
    lines = [(one.name, next(iter(one.logins), ""), one.alias, f"{url}#token={token}") for one, token in enrolled]
    return {"students": rows, "csv": spreadsheet(("name", "login", "alias", "link"), lines)}
