"""The routes that take students' files, and give them back."""

import io
from collections.abc import Iterator

from msgspec.structs import asdict

from holecard.errors import HolecardError
from holecard.grading.flags.code import shared_lines
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom import records, statuses, versions
from holecard.rooms.classroom.download import folder_names, sources_of, zip_pieces
from holecard.rooms.classroom.editions import starter_of
from holecard.rooms.classroom.gradebook import versions_csv
from holecard.rooms.classroom.grades import ClassGrades
from holecard.rooms.classroom.request import ClassRequest, member, staff
from holecard.rooms.classroom.terms import Author
from holecard.rooms.route import Content, Routes

routes = Routes(member)

_KEY_LENGTH = 40


@routes.post("submissions", upload=True)
def hand_in(request: ClassRequest) -> object:
    student = request.sender()
    if len(key := request.query.get("key", "")) > _KEY_LENGTH:
        raise HolecardError("bad_request", f"'key' can have {_KEY_LENGTH} characters.")
    # Its wait for the disk must not make it late.
    data, arrived = request.body(), request.runtime.now()
    with request.services.turn_to_store(len(data)):
        sent = request.offload(versions.checked_hand_in, request.query.get("name", ""), data, arrived, key or None)
        number = request.change_assignment(lambda table, one: versions.add_version(table.room, one, student, *sent))
    return {"version": number}


@routes.get("submissions")
def list_versions(request: ClassRequest) -> object:
    def listed(version: records.Version) -> dict[str, object]:
        status, reason = statuses.status_of(request, assignment.work(author), version)
        fields, sender = asdict(version), request.saved.find_student(version.by or author.number)
        check = fields.pop("check")
        return {
            **fields,
            "status": status,
            "reason": reason,
            "by": sender and sender.name,
            "late": assignment.terms.days_late(author, version.time) > 0,
            "run_problem": statuses.run_problem(request, author, version.version),
            **{
                key: getattr(check, key) if status in (statuses.OK, statuses.FAILED) else []
                for key in ("details", "notes", "prints")
            },
            "practice": practice.get(version.version),
        }

    assignment, author = request.assignment, request.author
    practice = ClassGrades(request).practice(author)
    return {"submissions": list(map(listed, assignment.records_of(author).versions.all(request.room, request.runtime)))}


@routes.get("submissions/<int(max=1000000):version>")
def version_file(request: ClassRequest, version: int) -> object:
    return _as_content(_file(request, request.author, version))


@routes.get("sources/<int(max=1000000):version>")
def version_sources(request: ClassRequest, version: int) -> object:
    """With `?other=N&other_version=V`, the teacher also gets the lines that it shares with that student's."""
    files = request.offload(sources_of, _file(request, request.author, version))
    if not (number := request.number("other")):
        return {"files": files}
    staff(request)
    other = request.saved.student(number).author(request.assignment.terms)
    theirs = request.offload(sources_of, _file(request, other, request.number("other_version", 1)))
    lines = sorted(request.offload(shared_lines, files, theirs, starter_of(request.room, request.assignment)))
    return {"files": files, "shared": {file: [line for one, line in lines if one == file] for file in files}}


@routes.post("report", upload=True)
def hand_in_report(request: ClassRequest) -> object:
    student, file = request.sender(), versions.checked_report(request.query.get("name", ""), request.body())
    with request.services.turn_to_store(len(file.data)):
        report = request.change_assignment(lambda table, one: versions.add_report(table.room, one, student, file))
    return {"report": report}


@routes.get("report")
def report_file(request: ClassRequest) -> object:
    return _as_content(_report(request, request.author))


@routes.get("submissions.zip", staff)
def all_files(request: ClassRequest) -> object:
    """Everyone's latest version, their latest that works, the one in the gradebook, or that of the final grading."""

    def chosen(author: Author) -> int:
        if final:
            return grades.final_version(author)
        work = assignment.work(author)
        return statuses.on_the_ladder(request, author) if graded else work.working if working else work.versions

    def files() -> Iterator[tuple[str, HandIn]]:
        for author, folder in request.services.poker.paced(folders.items()):
            if version := chosen(author):
                yield folder, _file(request, author, version)
            if assignment.work(author).report:
                yield f"{folder}/report", _report(request, author)

    assignment, grades = request.assignment, ClassGrades(request)
    final, graded, working = map(request.flag, ("final", "graded", "working"))
    terms = grades.final().terms if final else assignment.terms
    folders = request.offload(lambda: folder_names(request.saved.author_names(terms)))
    beside = {"versions.csv": versions_csv(request, folders)} if graded and not final else {}
    return request.download("submissions.zip", "application/zip", zip_pieces(files(), beside, request.runtime))


def _file(request: ClassRequest, author: Author, version: int) -> HandIn:
    is_known, stored = 1 <= version <= request.assignment.work(author).versions, request.assignment.records_of(author)
    if not is_known or not (file := request.services.file(request.room.code, stored, version)):
        raise HolecardError("unknown_version", f"There is no version {version}.")
    return file


def _report(request: ClassRequest, author: Author) -> HandIn:
    report, kind = request.assignment.work(author).report, request.assignment.records_of(author).reports
    if not report or not (data := records.read_body(request.room, kind, report.number)):
        raise HolecardError("unknown_report", "No report has been handed in.")
    return HandIn(report.name, data)


def _as_content(file: HandIn) -> Content:
    return Content(io.BytesIO(file.data), "application/octet-stream", file.name)
