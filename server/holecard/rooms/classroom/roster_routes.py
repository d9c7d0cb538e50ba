"""The routes by which a teacher keeps the lists of students and assistants, and gets their links."""

import re
from collections.abc import Sequence
from typing import Any

import segno
from msgspec import Struct, structs

from holecard.decoding import ENCODINGS
from holecard.errors import HolecardError
from holecard.league.students.merging import Change
from holecard.league.students.roster import Roster, RosterRow, parse_roster
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.rooms.access.names import clean_name
from holecard.rooms.access.secrets import new_token
from holecard.rooms.classroom import statuses, students
from holecard.rooms.classroom.links import Links
from holecard.rooms.classroom.messages import SLOW_TURN_MS
from holecard.rooms.classroom.request import MOST_NUMBER, ClassRequest, anyone, staff, teacher
from holecard.rooms.classroom.saved import Assistant, Saved, Student
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.classroom.views import assignment_view
from holecard.rooms.route import Routes

routes = Routes(staff)

MOST_ASSISTANTS = 50


class _Names(Struct):
    names: list[str]


class _Name(Struct):
    name: str


class _OwnLink(Struct):
    token: str | None = None


@routes.get("role", anyone)
def role(request: ClassRequest) -> object:
    saved = request.saved
    student, assistant = saved.student_of(request.member), saved.assistant_of(request.member)
    other = "assistant" if assistant else "student" if student else "visitor"
    return {
        "role": "teacher" if request.member == request.room.owner else other,
        "title": request.room.title,
        "options": request.assignment.options,
        "assignments": [assignment_view(saved, one) for one in saved.assignments],
        "roster_system": saved.roster_system or None,
        **({"student": student.number, "name": student.name} if student else {}),
        **({"name": assistant.name} if assistant else {}),
    }


@routes.get("students")
def list_students(request: ClassRequest) -> object:
    def listed(student: Student) -> dict[str, object]:
        author = student.author(terms)
        work, deadline = request.assignment.work(author), terms.deadline(author)
        row, turn_ms = (grades.rows.get(author.number, {}), grades.turn_ms.get(author.number)) if grades else ({}, None)
        return {
            "student": student.number,
            "name": student.name,
            "alias": student.alias,
            "agent": request.shown_name(author.alias),
            "team": author.students if len(author.students) > 1 else (),
            "extension": None if deadline == terms.deadline_at else deadline,
            "versions": work.versions,
            "working": work.working or None,
            "status": statuses.latest_status(request, work),
            "run_problem": statuses.run_problem(request, author, work.working),
            "time": work.handed_in_at,
            "late": terms.days_late(author, work.handed_in_at) > 0,
            "report": work.report,
            "rank": row.get("rank"),
            "skill": row.get("skill"),
            "turn_ms": turn_ms,
            "slow": (turn_ms or 0) >= SLOW_TURN_MS,
        }

    terms, grades = request.assignment.terms, request.run_grades
    return {"students": request.for_each_student(listed)}


@routes.post("students", upload=True)
def add_students(request: ClassRequest) -> object:
    """The body is JSON with `names`, or with `?name=` a roster as a spreadsheet saves it."""
    if "name" in request.query:
        return _take_roster(request)
    if not (rows := [(None, RosterRow(name)) for name in request.json(_Names).names]):
        raise HolecardError("bad_request", "'names' is empty.")
    added = request.change(lambda table: students.enrol(table.room, table.saved, _keys(request, table.saved), rows))
    return {**_links(request, added), "already": 0}


@routes.get("links")
def all_links(request: ClassRequest) -> object:
    first, last = request.number("first", 1), request.number("last", MOST_NUMBER)
    wanted = request.offload(lambda: [one for one in request.saved.students if first <= one.number <= last])
    shown = _with_known_links(request, wanted)
    reply = _links(request, shown)
    for row in reply["students"] if request.flag("qr") else ():
        row["qr"] = request.offload(_qr_code, row["url"])
    return {**reply, "hidden": len(wanted) - len(shown)}


@routes.post("links")
def replace_hidden_links(request: ClassRequest) -> object:
    everyone = request.saved.students
    numbers = {one.number for one in everyone} - {one.number for one in _with_known_links(request, everyone)}
    return _replace_links(request, sorted(numbers))


@routes.post(f"students/<int(max={MOST_NUMBER}):number>/link")
def replace_link(request: ClassRequest, number: int) -> object:
    return _replace_links(request, [number])


@routes.post("link", teacher)
def replace_own_link(request: ClassRequest) -> object:
    """A caller that chooses the token still has it if the answer is lost."""

    def replace(table: ClassTable) -> None:
        _keys(request, table.saved).pass_to(token)
        table.room.replace_token(table.room.owner(), token)
        table.room.log("link_replaced", member=table.room.owner())

    token = (request.json(_OwnLink).token if request.body() else None) or new_token()
    if not re.fullmatch(r"[\w-]{32,100}", token, re.ASCII) or request.room.member(token):
        raise HolecardError("bad_request", "'token' must be a new secret of 32 to 100 letters and digits.")
    request.change(replace)
    return _link(request.room_url(request.room.code), token)


@routes.get("assistants", teacher)
def list_assistants(request: ClassRequest) -> object:
    return {"assistants": [_assistant(request, one) for one in request.saved.assistants]}


@routes.post("assistants", teacher)
def add_assistant(request: ClassRequest) -> object:
    def add(table: ClassTable) -> Assistant:
        if len((saved := table.saved).assistants) >= MOST_ASSISTANTS:
            raise HolecardError("too_many_assistants", f"A class can have {MOST_ASSISTANTS} assistants.")
        saved.assistants_made += 1
        assistant = (links := _keys(request, saved)).with_new_token(Assistant(saved.assistants_made, "", name))
        assistant = structs.replace(assistant, member=table.room.add_member(links.token(assistant)).member)
        saved.assistants.append(assistant)
        table.room.log("assistant_added", member=assistant.member)
        return assistant

    name = clean_name(request.json(_Name).name)
    return _assistant(request, request.change(add), is_new=True)


@routes.post(f"assistants/<int(max={MOST_NUMBER}):number>/withdraw", teacher)
def withdraw_assistant(request: ClassRequest, number: int) -> object:
    def withdraw(table: ClassTable) -> None:
        if (assistant := next((one for one in table.saved.assistants if one.number == number), None)) is None:
            raise HolecardError("unknown_assistant", f"This class has no assistant {number}.")
        table.saved.assistants.remove(assistant)
        table.room.replace_token(assistant.member)
        table.room.log("assistant_withdrawn", member=assistant.member)

    request.change(withdraw)
    return {}


def _assistant(request: ClassRequest, one: Assistant, *, is_new: bool = False) -> dict[str, object]:
    """After the operator has reset the teacher's link, an earlier one still works, but cannot be shown."""
    link = _link(request.room_url(request.room.code), token := _keys(request).token(one))
    shown = link if is_new or request.room.member(token) else dict.fromkeys(link)
    return {"assistant": one.number, "name": one.name, **shown}


def _replace_links(request: ClassRequest, numbers: Sequence[int]) -> object:
    def replace(table: ClassTable) -> list[Student]:
        links = _keys(request, table.saved)
        chosen = [links.with_new_token(table.saved.student(number)) for number in numbers]
        for student in chosen:
            students.refuse_owner(table.room, student)
        table.saved.put_students(chosen)
        for student in chosen:
            table.room.replace_token(student.member, links.token(student))
            table.room.log("link_replaced", student=student.number)
        return chosen

    return _links(request, request.change(replace))


def _take_roster(request: ClassRequest) -> object:
    def take(table: ClassTable) -> tuple[list[Student], int]:
        changes = found if table.saved.students == request.saved.students else students.changes(table.saved, rows)
        settled = students.settle(table.saved, changes, answers)
        added = students.enrol(table.room, table.saved, _keys(request, table.saved), settled, roster.system)
        return added, len(settled) - len(added)

    query = request.query
    roles = query["roles"].split(",") if "roles" in query else None
    headings = request.flag("headings") if "headings" in query else None
    roster = request.offload(parse_roster, request.body(), roles, query.get("encoding"), headings)
    rows = request.offload(students.as_stored, roster.students)
    found = request.offload(students.changes, request.saved, rows)
    if request.flag("preview"):
        return request.offload(_preview, request.saved, roster, found)
    if roster.problem:
        raise HolecardError("bad_roster", roster.problem)
    answers = {int(row): answer for row, answer in re.findall(r"\b(\d{1,4}):(\w+)", query.get("unclear", ""))}
    added, already = request.change(take)
    return {**_links(request, added), "already": already, **_remarks(roster)}


def _preview(saved: Saved, roster: Roster, changes: Sequence[Change]) -> object:
    def person(one: RosterRow | Student) -> dict[str, object]:
        return {"name": one.name, "ids": one.ids, "logins": one.logins}

    known = [{"student": student.number, **person(student)} for student in saved.students]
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


def _with_known_links(request: ClassRequest, wanted: Sequence[Student]) -> list[Student]:
    links, room = _keys(request), request.room
    return request.offload(lambda: [one for one in wanted if room.member(links.token(one))])


def _keys(request: ClassRequest, saved: Saved | None = None) -> Links:
    assert request.token
    return Links(request.room.code, saved or request.saved, request.member, request.token)


def _links(request: ClassRequest, wanted: Sequence[Student]) -> dict[str, Any]:
    def make() -> dict[str, Any]:
        rows, lines = [], []
        for one in wanted:
            link = _link(room_url, links.token(one))
            rows.append({"student": one.number, "name": one.name, "alias": one.alias, **link})
            lines.append((one.name, next(iter(one.logins), ""), one.alias, link["url"]))
        return {"students": rows, "csv": spreadsheet(("name", "login", "alias", "link"), lines)}

    links, room_url = _keys(request), request.room_url(request.room.code)
    return request.offload(make)


def _link(room_url: str, token: str) -> dict[str, str]:
    return {"token": token, "url": f"{room_url}#token={token}"}


def _qr_code(url: str) -> str:
    # Trying all eight masks takes most of the time, and any of them scans.
    return segno.make_qr(url, error="m", mask=2).svg_data_uri(light="white", omitsize=True)
