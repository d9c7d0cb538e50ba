"""The routes by which a teacher keeps the lists of students and assistants, and gets their links."""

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
from holecard.rooms.access.names import clean_name
from holecard.rooms.access.secrets import new_token
from holecard.rooms.classroom import students
from holecard.rooms.classroom.links import Links
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.roles import staff, teacher
from holecard.rooms.classroom.saved import Assistant, Saved, Student
from holecard.rooms.classroom.stored_class import StoredClass
from holecard.rooms.request import Request
from holecard.rooms.route import Routes

routes = Routes(staff)

_MOST_NUMBER = 1_000_000


class _Names(Struct):
    names: list[str]


class _Name(Struct):
    name: str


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
    added = request.change(lambda table: table.enrol(_keys(request, table.saved), rows))
    return {**_links(request, added), "already": 0}


@routes.get("links")
def all_links(request: Request) -> object:
    first = request.query_int("first", 1, 1, _MOST_NUMBER)
    last = request.query_int("last", _MOST_NUMBER, 1, _MOST_NUMBER)
    wanted = [student for student in StoredClass(request).saved.students if first <= student.number <= last]
    shown = _with_known_links(request, wanted)
    reply = _links(request, shown)
    for row in reply["students"] if request.query_int("qr", 0, 0, 1) else ():
        row["qr"] = request.registry.runtime.offload(partial(_qr_code, row["url"]))
    return {**reply, "hidden": len(wanted) - len(shown)}


@routes.post("links")
def replace_hidden_links(request: Request) -> object:
    everyone = StoredClass(request).saved.students
    numbers = {one.number for one in everyone} - {one.number for one in _with_known_links(request, everyone)}
    return _replace_links(request, sorted(numbers))


@routes.post(f"students/<int(max={_MOST_NUMBER}):number>/link")
def replace_link(request: Request, number: int) -> object:
    return _replace_links(request, [number])


@routes.post("link", teacher)
def replace_own_link(request: Request) -> object:
    """A caller that chooses the token still has it if the answer is lost."""
    token = (request.json(_OwnLink).token if request.body() else None) or new_token()
    if not re.fullmatch(r"[\w-]{32,100}", token, re.ASCII) or request.room.member(token):
        raise HolecardError("bad_request", "'token' must be a new secret of 32 to 100 letters and digits.")
    request.change(lambda table: table.replace_teacher_link(_keys(request, table.saved), token))
    return {"token": token, "url": _url(request, token)}


@routes.get("assistants", teacher)
def list_assistants(request: Request) -> object:
    return {"assistants": [_assistant(request, one) for one in StoredClass(request).saved.assistants]}


@routes.post("assistants", teacher)
def add_assistant(request: Request) -> object:
    name = clean_name(request.json(_Name).name)
    added = request.change(lambda table: table.add_assistant(_keys(request, table.saved), name))
    return _assistant(request, added, is_new=True)


@routes.post(f"assistants/<int(max={_MOST_NUMBER}):number>/withdraw", teacher)
def withdraw_assistant(request: Request, number: int) -> object:
    request.change(lambda table: table.withdraw_assistant(number))
    return {}


def _assistant(request: Request, one: Assistant, *, is_new: bool = False) -> dict[str, object]:
    """After the operator has reset the teacher's link, an earlier one still works, but cannot be shown."""
    token = _keys(request).token(one)
    link = {"token": token, "url": _url(request, token)}
    shown = link if is_new or request.room.member(token) else dict.fromkeys(link)
    return {"assistant": one.number, "name": one.name, **shown}


def _replace_links(request: Request, numbers: Sequence[int]) -> object:
    return _links(request, request.change(lambda table: table.replace_links(_keys(request, table.saved), numbers)))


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
    added, already = request.change(
        lambda table: table.take_roster(_keys(request, table.saved), rows, answers, roster.system)
    )
    return {**_links(request, added), "already": already, **_remarks(roster)}


def _preview(request: Request, roster: Roster, rows: Sequence[RosterRow]) -> object:
    def person(one: RosterRow | Student) -> dict[str, object]:
        return {"name": one.name, "ids": one.ids, "logins": one.logins}

    saved = StoredClass(request).saved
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


def _keys(request: Request, saved: Saved | None = None) -> Links:
    assert request.token
    return Links(request.room.code, saved or StoredClass(request).saved, request.member, request.token)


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
