"""A class on the fake clock. Its routes are called directly, and its workers' answers are made up."""

import json

import msgspec

from holecard.grading.results import GoalResult
from holecard.rooms.all_kinds import KINDS
from holecard.rooms.classroom import messages
from holecard.rooms.classroom.kind import KIND
from holecard.rooms.classroom.records import Check
from holecard.rooms.registry import Registry
from holecard.rooms.request import Request
from holecard.rooms.route import Content
from holecard.rooms.worker_calls import methods_of
from support.classroom import CALLER, KEY
from support.fake_clock import FakeServer
from support.tournament_worker import WorkerInProcess

GOALS = [{"name": "Works", "points": 40}, {"name": "Wins", "points": 60, "opponents": ["AlwaysFold"], "skill": 10}]
ASSIGNMENT = {"title": "First", "game": "kuhn", "games": 200, "goals": GOALS}


class FakeClass(FakeServer):
    """Every file passes its check. `result` makes each goal's result, and `played` lists the seeds of those played."""

    def __init__(self, folder, students, **options):
        super().__init__(folder)
        self.played, self.result = [], lambda: GoalResult(True)
        self.clock.worker = lambda *_: WorkerInProcess(messages.Request, self._make_handler)
        settings = type(self.settings)(limits=self.settings.limits, teacher_key=KEY)
        self.registry = Registry(self.store, self.clock, settings, KINDS)
        self.code, self.teacher = self.registry.create("class", options, "a", key=KEY)
        added = self.post("students", body={"names": [f"Student {number}" for number in range(students)]})
        self.students = [one["token"] for one in added["students"]]

    def send(self, method, path, token=None, body=b"", variables=None, **query):
        """`path` is the route's own, up to its first variable."""
        variables, body = variables or {}, body if isinstance(body, bytes) else json.dumps(body).encode()
        [route] = [
            one for one in KIND.routes if (one.method, one.path.split("/", 4)[4].partition("<")[0]) == (method, path)
        ]
        query = {name: str(value) for name, value in query.items()}
        request = Request(self.registry, self.code, "a", token or self.teacher, None, query, lambda: body, str)
        route.role(request)
        return route.handler(request, **variables)

    def get(self, path, token=None, **more):
        answer = self.send("GET", path, token, **more)
        return answer.body if isinstance(answer, Content) else json.loads(_encoded(answer))

    def post(self, path, token=None, **more):
        """It also lets the workers do what that brings about."""
        answer = self.send("POST", path, token, **more)
        self.wait(0)
        return answer

    def set_assignment(self, **keys):
        self.post("assignments/", body=ASSIGNMENT | keys, variables={"number": 1})

    def hand_in(self, student, code=CALLER):
        self.post("submissions", student, body=code, name="bot.py")

    def _make_handler(self, server, _cleanup):
        return methods_of(_Worker(self, server))


class _Worker:
    """Its annotations say how to read each argument."""

    def __init__(self, course, server):
        self._course, self._server = course, server

    def begin(self, scratch: str, hidden: list):
        self._entered = []

    def enter(self, alias: str, hand_in: dict):
        self._entered.append(alias)

    def check(self, hand_in: dict, options: dict):
        return Check(ok=True)

    def grade(self, hand_in: dict, assignment: dict, seed: int):
        self._course.played += [seed] * len(assignment["goals"])
        return messages.GoalsPlayed([self._course.result() for _ in assignment["goals"]])

    def find_flags(self, starter: str):
        return {}

    def play(self, options: dict, seed: str):
        blank = dict.fromkeys(messages.ON_THE_LADDER.split(), 0) | {"skill_interval": [0, 0]}
        standings, row = [blank | {"agent": alias} for alias in self._entered], {"status": "played", "faults": 0}
        for one in standings:
            self._server.send(messages.Result(one["agent"], None, row, "", [], 1.0, one | {"against": {}}))
        return messages.Ranked(standings, [], "1", {})


def _encoded(answer):
    return answer if isinstance(answer, bytes) else msgspec.json.encode(answer)
