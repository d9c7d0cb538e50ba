"""A class on a real server, through its routes."""

import csv
import io
import zipfile
from datetime import UTC, datetime

import pytest
import requests

from holecard.sandbox.runner.isolation import sandbox_problem
from support.client import PATIENCE, eventually
from support.server import Server

KEY = "open=sesame 7"
WITH_KEY = ("--teacher-key", KEY)


def require_sandbox():
    if problem := sandbox_problem():
        pytest.skip(f"needs a sandbox: {problem}")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """In place of the usual one, for the folders whose tests make classes."""
    require_sandbox()
    with Server(tmp_path_factory.mktemp("server"), *WITH_KEY) as running:
        yield running


def agent(body="return STAY", top=""):
    lines = ["from holecard.poker import FOLD, STAY, PokerAgent", top, "class Mine(PokerAgent):"]
    return "\n".join([*lines, "    def decide(self, view):", f"        {body}", ""]).encode()


CALLER = agent()
FOLDER = agent("return FOLD if view.to_call else STAY")
PAIRS = agent("return STAY if self.cards[0].rank == self.cards[1].rank or view.board else FOLD")
CRASHER = agent("return 1 / 0")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return data.getvalue()


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


class Class:
    def __init__(self, server, *names, **options):
        self.server = server
        body = {"game": "class", "options": {"games": 40, "marks": ["Rock"], **options}}
        reply = server.post("/api/rooms", json=body, headers=bearer(KEY))
        assert reply.status_code == 201, reply.text
        self.code, self.teacher = reply.json()["code"], reply.json()["token"]
        self.students = self.ok("POST", "students", json={"names": names})["students"] if names else []

    def send(self, method, path, token, **options):
        url = f"{self.server.url}/api/rooms/{self.code}/{path}"
        return requests.request(method, url, headers=bearer(token), timeout=PATIENCE, **options)

    def ok(self, method, path, student=None, **options):
        reply = self.send(method, path, student["token"] if student else self.teacher, **options)
        assert reply.status_code == (201 if method == "POST" else 200), reply.text
        return reply.json() if reply.headers["Content-Type"] == "application/json" else reply.content

    def hand_in(self, student, data, name="bot.py"):
        return self.ok("POST", "submissions", student, params={"name": name}, data=data)["version"]

    def versions(self, student):
        return self.ok("GET", "submissions", student)["submissions"]

    def checked(self, student):
        """The student's versions, once none is waiting."""
        eventually(lambda: all(one["status"] != "checking" for one in self.versions(student)))
        return self.versions(student)

    def move_deadline(self, seconds):
        """To just after that time."""
        self.join().ok("options", options={"deadline": datetime.fromtimestamp(seconds + 1e-5, UTC).isoformat()})

    def ladder(self, run):
        return eventually(lambda: (found := self.ok("GET", "ladder"))["run"] == run and found)

    def run(self):
        return self.ladder(self.ok("POST", "runs")["run"])

    def gradebook(self):
        return {row["name"]: row for row in rows_of(self.ok("GET", "gradebook.csv").decode()) if row["name"]}

    def join(self, student=None):
        return self.server.join(self.code, token=student["token"] if student else self.teacher)
