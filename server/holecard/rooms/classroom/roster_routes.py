"""The routes by which a teacher keeps the list of students, and gets their links."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import segno
from msgspec import Struct

from holecard.decoding import ENCODINGS
from holecard.errors import HolecardError
from holecard.league.students.roster import Roster, RosterRow, parse_roster
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.access.secrets import new_token
from holecard.rooms.classroom import students
from holecard.rooms.classroom.links import Links
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.roles import teacher
from holecard.rooms.classroom.saved import Student
from holecard.rooms.request import Request
from holecard.rooms.route import Routes

routes = Routes(teacher)

_MOST_NUMBER = 1_000_000


class _Names(Struct):
    names: list[str]


class _OwnLink(Struct):
    token: str | None = None


@routes.get("students")
def list_students(request: Request) -> object:
    return {"students": ClassResults(request).students()}


@routes.post("students", upload=True)
def add_students(request: Request) -> object:
    """The body is JSON with `names`, or with `?name=` a roster as a spreadsheet saves it."""
    if "name" in request.query:
        return _take_roster(request)
    if not (rows := [(None, RosterRow(name)) for name in request.json(_Names).names]):
        raise HolecardError("bad_request", "'names' is empty.")
    return {**_links(request, request.change(lambda table: table.enrol(request.token, rows))), "already": 0}


@routes.get("links")
def all_links(request: Request) -> object:
    first = request.query_int("first", 1, 1, _MOST_NUMBER)
    last = request.query_int("last", _MOST_NUMBER, 1, _MOST_NUMBER)
    wanted = [student for student in ClassResults(request).saved.students if first <= student.number <= last]
    shown = _with_known_links(request, wanted)
    reply = _links(request, shown)
    for row in reply["students"] if request.query_int("qr", 0, 0, 1) else ():
        row["qr"] = request.registry.runtime.offload(partial(_qr_code, row["url"]))
    return {**reply, "hidden": len(wanted) - len(shown)}


@routes.post("links")
def replace_hidden_links(request: Request) -> object:
    everyone = ClassResults(request).saved.students
    numbers = {one.number for one in everyone} - {one.number for one in _with_known_links(request, everyone)}
    return _links(request, request.change(lambda table: table.replace_links(request.token, sorted(numbers))))


@routes.post(f"students/<int(max={_MOST_NUMBER}):number>/link")
def replace_link(request: Request, number: int) -> object:
    return _links(request, request.change(lambda table: table.replace_links(request.token, [number])))


@routes.post("link")
def replace_own_link(request: Request) -> object:
    """A caller that chooses the token still has it if the answer is lost."""
    token = (request.json(_OwnLink).token if request.body() else None) or new_token()
    if not re.fullmatch(r"[\w-]{32,100}", token, re.ASCII) or request.room.member(token):
        raise HolecardError("bad_request", "'token' must be a new secret of 32 to 100 letters and digits.")
    request.change(lambda table: table.replace_teacher_link(request.token, token))
    return {"token": token, "url": _url(request, token)}


def _take_roster(request: Request) -> object:
    query, offload = request.query, request.registry.runtime.offload
    roles = query["roles"].split(",") if "roles" in query else None
    headings = bool(request.query_int("headings", 0, 0, 1)) if "headings" in query else None
    roster = offload(partial(parse_roster, request.body(), roles, query.get("encoding"), headings))
    rows = students.as_stored(roster.students)
    if request.query_int("preview", 0, 0, 1):
        return _preview(request, roster, rows)
    if roster.problem:
        raise HolecardError("bad_roster", roster.problem)
    answers = {int(row): answer for row, answer in re.findall(r"\b(\d{1,4}):(\w+)", query.get("unclear", ""))}
    added, already = request.change(lambda table: table.take_roster(request.token, rows, answers, roster.system))
    return {**_links(request, added), "already": already, **_remarks(roster)}


def _preview(request: Request, roster: Roster, rows: Sequence[RosterRow]) -> object:
    def person(one: RosterRow | Student) -> dict[str, object]:
        return {"name": one.name, "ids": one.ids, "logins": one.logins}

    saved = ClassResults(request).saved
    known = [{"student": student.number, **person(student)} for student in saved.students]
    changes = request.registry.runtime.offload(partial(students.changes, saved, rows))
    return {
        "rows": [{**person(one.row), "change": one.kind, "known": [known[at] for at in one.known]} for one in changes],
        "columns": [column._asdict() for column in roster.columns],
        "has_headings": roster.has_headings,
        "encodings": ENCODINGS,
        "problem": roster.problem,
        **_remarks(roster),
    }


def _remarks(roster: Roster) -> dict[str, object]:
    passed_over = [row._asdict() for row in roster.passed_over]
    return {"passed_over": passed_over, "encoding": roster.encoding, "notes": roster.notes}


def _with_known_links(request: Request, wanted: Sequence[Student]) -> list[Student]:
    links, room = _keys(request), request.room
    return request.registry.runtime.offload(lambda: [one for one in wanted if room.member(links.token(one))])


def _keys(request: Request) -> Links:
    assert request.token
    return Links(request.room.code, ClassResults(request).saved, request.token)


def _links(request: Request, wanted: Sequence[Student]) -> dict[str, Any]:
    rows, lines, links = [], [], _keys(request)
    for one in wanted:
        url = _url(request, token := links.token(one))
        rows.append({"student": one.number, "name": one.name, "alias": one.alias, "token": token, "url": url})
        lines.append((one.name, next(iter(one.logins), ""), one.alias, url))
    return {"students": rows, "csv": spreadsheet(("name", "login", "alias", "link"), lines)}


def _url(request: Request, token: str) -> str:
    return f"{request.room_url(request.room.code)}#token={token}"


def _qr_code(url: str) -> str:
    # Trying all eight masks takes most of the time, and any of them scans.
    return segno.make_qr(url, error="m", mask=2).svg_data_uri(light="white", omitsize=True)
