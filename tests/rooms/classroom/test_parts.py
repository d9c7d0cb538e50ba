"""A class is stored in parts. Whatever happens to it, the store, its memory and its students' pages agree."""

import json
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from random import Random

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.rooms.all_kinds import KINDS
from holecard.rooms.classroom import views
from holecard.rooms.classroom.parts import Bulk, Parts
from holecard.rooms.classroom.saved import Student, Work
from holecard.rooms.classroom.stored_class import stored_class
from holecard.rooms.registry import Registry
from holecard.rooms.request import Request
from holecard.rooms.store import PART, StoreDamaged, StoreFailed
from holecard.storage import admin
from support.classroom import CALLER, require_sandbox
from support.fake_class import ASSIGNMENT, FakeClass

YEAR = 365 * 24 * 60 * 60


@pytest.fixture
def course(tmp_path):
    require_sandbox()
    course = FakeClass(tmp_path, 5)
    yield course
    course.store.close()


def as_read(registry, code):
    return stored_class(Request(registry, code, "a", None, None, {}, bytes, str))


def plain(value):
    return json.loads(msgspec.json.encode(value))


class Term:
    def __init__(self, course, seed):
        self.course, self.chance, self.tokens = course, Random(seed), dict(enumerate(course.students, 1))
        self.old_tokens, self.pages, self.failing = [], [], False
        self.other_node = Registry(course.store, course.clock, course.registry.settings, KINDS)
        save = course.store.save
        course.store.save = lambda change: self._save(save, change)

    def _save(self, save, change):
        # Until the change is on the disk, requests must not see it.
        code = self.course.code
        assert as_read(self.course.registry, code) == as_read(self.other_node, code)
        if self.failing and self.chance.random() < 0.3:
            raise StoreFailed("The disk is full.")
        save(change)

    def step(self):
        course, chance, room = self.course, self.chance, self.course.registry.open(self.course.code)
        numbers = [one.number for one in room.table.saved.students]
        student, number = chance.choice(numbers), chance.choice(room.table.saved.assignments).number
        token, later = self.tokens[student], course.clock.time + chance.choice([-9, 60, 9_000])
        when = datetime.fromtimestamp(later, UTC).isoformat(timespec="seconds")
        options = chance.choice([{"aliases": chance.random() < 0.5}, {"deadline": when}, {"every_hours": 0.1}])

        def post(path, token=None, **more):
            return course.send("POST", path, token, assignment=number, **more)

        def command(type, **fields):
            course.join(token=course.teacher).ok(type, **fields)

        def take_links(answer):
            for one in answer["students"]:
                self.old_tokens.append(self.tokens.get(one["student"]))
                self.tokens[one["student"]] = one["token"]

        actions = [
            *[lambda: post("submissions", token, body=CALLER + b"#" * chance.randrange(9), name="bot.py")] * 5,
            *[lambda: self.pages.append(course.join(token=token))] * 3,
            *[lambda: course.wait(chance.choice([0, 5, 400]))] * 4,
            lambda: self.pages and self.pages.pop(chance.randrange(len(self.pages))).drop(),
            lambda: post("report", token, body=b"Text", name="report.txt"),
            lambda: take_links(post("students", body={"names": ["New"]})),
            lambda: take_links(post("students", body=b"Name,ID\nAnn,%d\n" % chance.randrange(3), name="a.csv")),
            lambda: take_links(post("students/", variables={"number": student})),
            lambda: post("assistants", body={"name": "Helen"}),
            lambda: post("assignments", body=ASSIGNMENT),
            lambda: post("assignments/", body={"options": options}, variables={"number": number}),
            lambda: post(
                "assignments/",
                body=ASSIGNMENT | {"game": chance.choice(["kuhn", "leduc"])},
                variables={"number": number},
            ),
            lambda: post("teams", body={"teams": [chance.sample(numbers, 2)], "keep": [student]}),
            lambda: post("extensions", body={"student": student, "deadline": when}),
            lambda: post("points", body={"student": student, "points": 1, "note": "Why"}),
            lambda: post("runs"),
            lambda: post("grades"),
            lambda: command("rename_student", student=student, name=f"Name {chance.randrange(3)}"),
            lambda: len(numbers) > 2 and command("remove_student", student=student),
            lambda: command(chance.choice(["cancel_runs", "cancel_grading", "remove_assignment"]), assignment=number),
            lambda: course.registry.unload(room),
        ]
        self.failing = chance.random() < 0.3
        with suppress(HolecardError):
            chance.choice(actions)()
        self.failing = False

    def check(self):
        registry, code = self.course.registry, self.course.code
        room = registry.open(code)
        saved = room.table.saved
        assert plain(as_read(self.other_node, code)) == plain(as_read(registry, code)) == plain(saved)
        for one in saved.assignments:
            assert one.handed_in == sum(one.work(who.author(one.terms)).versions > 0 for who in saved.students)
        for node in (registry, self.other_node):
            read = node.read(code, "a")
            assert all(read.member(self.tokens[one.number]) == one.member for one in saved.students)
            assert not any(map(read.member, self.old_tokens))
        self.pages = [page for page in self.pages if page.connected]
        afresh = Parts.of(saved).joined()
        own = plain(views.student_views(afresh, afresh.students))
        assert all(page.heard("private")[-1] == own[page.member] for page in self.pages if page.member in own)


@pytest.mark.parametrize("seed", range(4))
def test_what_is_read_back_is_what_is_in_memory(course, seed):
    term = Term(course, seed)
    for _ in range(150):
        term.step()
        term.check()
    assert course.registry.failed_writes and any(one.works for one in as_read(term.other_node, course.code).assignments)


def test_nothing_that_is_compared_by_identity_can_be_changed_in_place():
    def is_frozen(kind):
        match kind:
            case msgspec.inspect.StructType():
                return kind.cls.__struct_config__.frozen and all(is_frozen(one.type) for one in kind.fields)
            case msgspec.inspect.UnionType():
                return all(map(is_frozen, kind.types))
            case msgspec.inspect.VarTupleType():
                return is_frozen(kind.item_type)
        return not isinstance(kind, msgspec.inspect.ListType | msgspec.inspect.SetType)

    assert all(is_frozen(msgspec.inspect.type_info(kind)) for kind in (Student, Work, Bulk))


def test_a_link_that_the_operator_replaces_is_refused_though_the_class_is_open(course, tmp_path):
    course.hand_in(course.students[0])
    assert course.get("role")["role"] == "teacher"
    with closing(sqlite3.connect(tmp_path / "holecard.db", isolation_level=None)) as db:
        token = admin.replace_link(db, course.code).partition("#token=")[2]
    with pytest.raises(HolecardError, match="does not work"):
        course.get("role")
    assert course.get("students", token)["students"][0]["versions"] == 1


def test_a_class_that_has_lost_its_roster_is_damaged_and_not_empty(course, tmp_path):
    with closing(sqlite3.connect(tmp_path / "holecard.db", isolation_level=None)) as db:
        db.execute("DELETE FROM records WHERE kind = ? AND number = 2", (PART,))
    course.restart()
    with pytest.raises(StoreDamaged):
        course.get("students")


@pytest.mark.parametrize("handed_in", [False, True])
def test_a_closed_class_is_deleted_in_time_only_if_nothing_was_handed_in(course, handed_in):
    if handed_in:
        course.hand_in(course.students[0])
    course.join(token=course.teacher).ok("close")
    course.restart(after=YEAR)
    Registry(course.store, course.clock, type(course.settings)(), KINDS).purge()
    assert bool(course.store.peek(course.code)) == handed_in
