"""What a request costs the event loop, as the lines of Python that it runs and the bytes that it reads and writes."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.rooms.classroom.flagging import Flagging
from holecard.rooms.classroom.kind import KIND
from holecard.rooms.classroom.saved import Work
from holecard.rooms.route import Content
from holecard.storage import queries
from holecard.storage.server_store import ServerStore
from support.classroom import CALLER, require_sandbox
from support.fake_class import FakeClass

SMALL, LARGE = 4, 40
VERSION = {"variables": {"version": 1}}
STUDENTS = {
    **{path: {} for path in ("role", "ladder", "submissions", "results", "grades", "feedback", "feedback.html")},
    **{"submissions/": VERSION, "sources/": VERSION, "report": {}},
    **{"assignments/": {"variables": {"number": 1}}, "results/": {"variables": {"number": 1}}},
}
TEACHERS = {
    **{path: {} for path in ("students", "links", "grades", "flags", "grades.csv", "gradebook.csv", "assistants")},
    **{"submissions.zip": {"graded": 1}, "ready-assignments": {}, "": {"variables": {"system": "canvas"}}},
}


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    """In each, everyone has handed in, played on the ladder and been graded."""
    require_sandbox()
    with ExitStack() as stack:
        made = [FakeClass(tmp_path_factory.mktemp("class"), 1, aliases=False) for _ in range(2)]
        for course, size in zip(made, (SMALL, LARGE), strict=True):
            stack.enter_context(closing(course.store))
            roster = "Student,ID,SIS User ID,SIS Login ID,Section\n"
            roster += "".join(f"Person {number},{number},s{number},u{number},A\n" for number in range(1, size))
            course.students += [
                one["token"] for one in course.post("students", body=roster.encode(), name="a.csv")["students"]
            ]
            course.set_assignment()
            for student in course.students:
                course.hand_in(student)
            course.post("report", course.students[-1], body=b"Text", name="report.txt")
            course.post("runs")
            course.post("grades")
        yield made


@contextmanager
def traced(count):
    before = sys.gettrace()
    # A collection would run the finalizers of whatever earlier tests left, and their lines would count.
    gc.disable()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(before)
        gc.enable()


def noting(query, read):
    return lambda *arguments: read.append(found := query(*arguments)) or found


def cost(course, monkeypatch, path, token, more):
    """The most lines that run before other rooms get a turn, and the bytes read, for a request that follows another."""
    stretches, read = [0], []

    def count(*_):
        stretches[-1] += 1
        return count

    def in_a_thread(call):
        sys.settrace(None)
        try:
            return call()
        finally:
            stretches.append(0)
            sys.settrace(count)

    def fetch(token):
        with suppress(HolecardError):
            answer = course.send("GET", path, token, **more)
            for _ in answer.body if isinstance(answer, Content) and isinstance(answer.body, Iterator) else ():
                stretches.append(0)

    fetch(token and course.students[0])
    with monkeypatch.context() as patch:
        patch.setattr(course.clock, "offload", in_a_thread)
        patch.setattr(course.clock, "sleep", lambda _: stretches.append(0))
        patch.setattr(queries, "read_room", noting(queries.read_room, read))
        patch.setattr(ServerStore, "history", noting(ServerStore.history, read))
        with traced(count):
            fetch(token)
    return max(stretches), len(repr(read))


@pytest.mark.parametrize("path", STUDENTS)
def test_what_a_student_fetches_costs_the_same_in_a_class_ten_times_the_size(classes, monkeypatch, path):
    small, large = (cost(one, monkeypatch, path, one.students[-1], STUDENTS[path]) for one in classes)
    # Names and numbers differ a little in length.
    assert (large[0], large[1] <= small[1] + 100) == (small[0], True)


@pytest.mark.parametrize("path", TEACHERS)
def test_what_a_teacher_fetches_holds_up_other_rooms_no_longer_in_a_larger_class(classes, monkeypatch, path):
    small, large = (cost(one, monkeypatch, path, None, TEACHERS[path])[0] for one in classes)
    assert large - small < LARGE - SMALL


def test_those_are_all_that_can_be_fetched():
    paths = {one.path.split("/", 4)[4].partition("<")[0] for one in KIND.routes if one.method == "GET"}
    assert paths == {*STUDENTS, *TEACHERS}


def test_looking_for_waiting_work_costs_the_same_in_a_larger_class(classes, monkeypatch):
    looked_at = []
    monkeypatch.setattr(Work, "is_waiting", property(looked_at.append))
    assert not classes[1].registry.open(classes[1].code).table.has_work()
    assert not looked_at


def cost_of_changes(course, monkeypatch, path, name):
    """The lines run, the bytes written and the bytes read, from a student's upload to their next fetches."""
    lines, written, read = [], [], []

    def count(frame, *_):
        # Everyone who is connected gets each state, and is counted in it.
        if (module := frame.f_globals["__name__"]).startswith("holecard.") and module != "holecard.rooms.state":
            lines.append(module)
        return count

    def upload(student):
        course.post(path, student, body=CALLER + student.encode()[-20:], name=name)
        for fetched in ("role", "submissions", "grades", "results", "ladder"):
            course.get(fetched, student)

    pages = [course.join(token=student) for student in course.students]
    with monkeypatch.context() as patch:
        # It compares everyone's code, so it is work for the whole class.
        patch.setattr(Flagging, "waiting", lambda _: [])
        upload(course.students[0])
        save, heard = course.store.save, [len(page.heard("private")) for page in pages]
        patch.setattr(course.store, "save", lambda change: written.append(change) or save(change))
        patch.setattr(queries, "read_room", noting(queries.read_room, read))
        patch.setattr(ServerStore, "history", noting(ServerStore.history, read))
        with traced(count):
            upload(course.students[1])
    assert [page for page, before in zip(pages, heard, strict=True) if len(page.heard("private")) > before] == [
        pages[1]
    ]
    return len(lines), len(msgspec.json.encode(written)), len(msgspec.json.encode(read))


@pytest.mark.parametrize(("path", "name"), [("submissions", "bot.py"), ("report", "report.txt")])
def test_an_upload_and_all_that_follows_cost_the_same_in_a_class_ten_times_the_size(classes, monkeypatch, path, name):
    for course in classes:
        course.post(
            "teams",
            body={
                "teams": [[one, one + 1] for one in range(3, len(course.students), 2)],
                "keep": [*range(3, LARGE, 2)],
            },
        )
    small, large = (cost_of_changes(one, monkeypatch, path, name) for one in classes)
    assert large[0] == small[0]
    assert large[1:] == pytest.approx(small[1:], abs=100)
