"""A class's routes for hand-ins, runs and results."""

import io
from collections.abc import Iterator
from functools import partial
from typing import cast

from msgspec import Struct

from holecard.errors import HolecardError, quoted
from holecard.grading.flags.code import shared_lines
from holecard.rooms.agents.hand_ins import HandIn, require_sandbox
from holecard.rooms.classroom.download import folder_names, sources_of, zip_pieces
from holecard.rooms.classroom.editions import starter_of
from holecard.rooms.classroom.gradebook import gradebook_csv, versions_csv
from holecard.rooms.classroom.grades import ClassGrades
from holecard.rooms.classroom.results import ClassResults
from holecard.rooms.classroom.roles import anyone, member, staff
from holecard.rooms.classroom.stored_class import MOST_NUMBER, StoredClass
from holecard.rooms.classroom.terms import Author
from holecard.rooms.classroom.versions import Sent, add_report, checked_hand_in, checked_report
from holecard.rooms.classroom.views import assignment_view
from holecard.rooms.errors import closed
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.request import Request
from holecard.rooms.route import Content, Routes
from holecard.rooms.settings import TITLE_LENGTH
from holecard.rooms.table import Table
from holecard.rooms.tournament.table import TournamentTable

routes = Routes(staff)

_KEY_LENGTH = 40


class _Final(Struct):
    game: str = "poker"


@routes.get("ladder", anyone)
def ladder(request: Request) -> object:
    return ClassResults(request).ladder()


@routes.get("role", anyone)
def role(request: Request) -> object:
    stored = StoredClass(request)
    student, assistant = stored.saved.student_of(request.member), stored.saved.assistant_of(request.member)
    other = "assistant" if assistant else "student" if student else "visitor"
    return {
        "role": "teacher" if request.member == stored.room.owner else other,
        "title": stored.room.title,
        "options": stored.assignment.options,
        "assignments": [assignment_view(stored.saved, one) for one in stored.saved.assignments],
        "roster_system": stored.saved.roster_system or None,
        **({"student": student.number, "name": student.name} if student else {}),
        **({"name": assistant.name} if assistant else {}),
    }


@routes.post("submissions", member, upload=True)
def hand_in(request: Request) -> object:
    stored = StoredClass(request)
    student = stored.sender()
    if len(key := request.query.get("key", "")) > _KEY_LENGTH:
        raise HolecardError("bad_request", f"'key' can have {_KEY_LENGTH} characters.")
    read = partial(checked_hand_in, request.query.get("name", ""), request.body())
    arrived = stored.runtime.now()
    with stored.services.turn_to_store(len(request.body())):
        sent = Sent(student.number, *stored.runtime.offload(read), key or None, arrived)
        return {"version": stored.change(lambda table, assignment: table.hand_in(assignment, sent))}


@routes.get("submissions", member)
def list_versions(request: Request) -> object:
    results = ClassResults(request)
    practice = ClassGrades(request).practice(results.author)
    return {
        "submissions": [one | {"practice": practice.get(one["version"])} for one in results.hand_ins(results.author)]
    }


@routes.get("submissions/<int(max=1000000):version>", member)
def version_file(request: Request, version: int) -> object:
    results = ClassResults(request)
    return _as_file(results.file(results.author, version))


@routes.get("sources/<int(max=1000000):version>", member)
def version_sources(request: Request, version: int) -> object:
    """With `?other=N&other_version=V`, the teacher also gets the lines that it shares with that student's."""
    results = ClassResults(request)
    offload = results.runtime.offload
    files = offload(partial(sources_of, results.file(results.author, version)))
    if not (other := request.query_int("other", 0, 1, MOST_NUMBER)):
        return {"files": files}
    staff(request)
    other_version = request.query_int("other_version", 1, 1, MOST_NUMBER)
    theirs = offload(
        partial(sources_of, results.file(results.authors[results.saved.student(other).number], other_version))
    )
    lines = sorted(offload(partial(shared_lines, files, theirs, starter_of(results.room.history, results.assignment))))
    return {"files": files, "shared": {file: [line for one, line in lines if one == file] for file in files}}


@routes.post("report", member, upload=True)
def hand_in_report(request: Request) -> object:
    stored = StoredClass(request)
    student, file = stored.sender().number, checked_report(request.query.get("name", ""), request.body())
    with stored.services.turn_to_store(len(file.data)):
        report = stored.change(lambda table, one: add_report(table.room, one, table.author(one, student), file))
    return {"report": report}


@routes.get("report", member)
def report_file(request: Request) -> object:
    results = ClassResults(request)
    return _as_file(results.report(results.author))


@routes.get("results", member)
def student_results(request: Request) -> object:
    results = ClassResults(request)
    return results.results(results.author)


@routes.get("results/<int(max=1000000000):number>", member)
def lost_game(request: Request, number: int) -> object:
    results = ClassResults(request)
    return results.replay(results.author, number)


@routes.post("runs")
def queue_run(request: Request) -> object:
    return {"run": StoredClass(request).change(lambda table, assignment: table.runs.add(assignment))}


@routes.get("gradebook.csv")
def gradebook(request: Request) -> object:
    return request.download("gradebook.csv", "text/csv", gradebook_csv(ClassResults(request)).encode())


@routes.get("submissions.zip")
def all_files(request: Request) -> object:
    """Everyone's latest version, their latest that works, the one in the gradebook, or that of the final grading."""

    def chosen(author: Author) -> int:
        if final:
            return grades.final_version(author)
        work = assignment.work(author)
        return results.on_the_ladder(author) if graded else work.working if working else work.versions

    def files() -> Iterator[tuple[str, HandIn]]:
        for author, folder in folders.items():
            if version := chosen(author):
                yield folder, results.file(author, version)
            if assignment.work(author).report:
                yield f"{folder}/report", results.report(author)

    results, grades = ClassResults(request), ClassGrades(request)
    final, graded, working = (request.query_int(name, 0, 0, 1) for name in ("final", "graded", "working"))
    assignment = results.assignment
    folders = folder_names(results.saved.author_names(grades.final().terms if final else assignment.terms))
    beside = {"versions.csv": versions_csv(results, folders)} if graded and not final else {}
    return request.download("submissions.zip", "application/zip", zip_pieces(files(), beside, results.runtime))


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
    results.change(lambda table, assignment: table.note_final(assignment, game, final))
    return {"code": final, "url": request.room_url(final), "token": token}


def _as_file(file: HandIn) -> Content:
    return Content(io.BytesIO(file.data), "application/octet-stream", file.name)
