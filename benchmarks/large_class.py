"""A class of 300: what a term of ladders stores, and how its busiest moments delay a table on the same server.

The term is not played. Its runs are made from one small real run, with new figures for everyone, as if each student
had met every other. They are stored by the server's own code.
"""

import json
import os
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any
from zipfile import ZipFile

from benchmarks import figures
from benchmarks.processes import TEACHER_KEY, Clients, Server, clients, holecard
from holecard.rooms.classroom import messages
from holecard.rooms.classroom.parts import Parts
from holecard.rooms.classroom.runs import run_records
from holecard.rooms.classroom.saved import QueuedRun
from holecard.rooms.saved_room import SavedRoom
from holecard.rooms.store import Change
from holecard.storage import open_store

CALLER = b"from holecard.poker import *\nclass Mine(PokerAgent):\n    def decide(self, view):\n        return STAY\n"
_UPLOADS = 50


@dataclass
class Class:
    code: str
    teacher: str
    students: list[str]

    def path(self, route: str) -> str:
        return f"/api/rooms/{self.code}/{route}"


def new_class(server: Server, size: int, **options: object) -> Class:
    room = server.post("/api/rooms", {"game": "class", "options": options}, TEACHER_KEY)
    names = [f"Student {number}" for number in range(size)]
    added = server.post(f"/api/rooms/{room['code']}/students", {"names": names}, room["token"])["students"]
    return Class(room["code"], room["token"], [one["token"] for one in added])


def _with_one_run(data: Path, size: int) -> Class:
    with holecard(data) as server:
        made = new_class(server, size, games=200)
        server.post(made.path("submissions?name=bot.py"), CALLER, made.students[0])
        server.post(made.path("runs"), {}, made.teacher)
        while not json.loads(server.get(made.path("ladder")))["run"]:
            time.sleep(0.2)
        return made


def _varied(value: Any, random: Random) -> Any:
    if isinstance(value, dict):
        return {key: _varied(one, random) for key, one in value.items()}
    if isinstance(value, list):
        return [_varied(one, random) for one in value]
    return round(random.gauss(0, 30), 2) if isinstance(value, float) else value


def _store_term(data: Path, code: str, days: int) -> None:
    random = Random(1)
    with closing(open_store(data, None, lambda call: call())) as store:
        stored = store.claim(code)
        assert stored
        room = SavedRoom(store, code, stored)
        saved = (before := Parts.read(room, room.table)).joined()
        assignment = saved.assignment(None)
        real, row = assignment.records.feedback.require(room, 1), assignment.records.grades.require(room, 1).rows[1]
        entries = {student.alone(): 1 for student in saved.students}
        for day in range(2, days + 2):
            # Each run's replace those of the run before, so only the last needs them.
            met = {one.alias: {"games": 72 * random.randint(1, 3), "per_100": 0.0} for one in entries}
            results = {}
            for rank, author in enumerate(random.sample(list(entries), len(entries)), 1):
                own = {"rank": rank, "agent": author.alias, "file": author.alias}
                standing = (
                    _varied(real.standing, random) | own | {"against": _varied(met, random) if day > days else {}}
                )
                results[author.alias] = messages.Result(
                    author.alias, None, _varied(row, random) | own, real.log, real.losses, random.random(), standing
                )
            keys = messages.ON_THE_LADDER.split()
            shown = [{key: (one.standing or {})[key] for key in keys} for one in results.values()]
            run, now = QueuedRun(day, 0, str(random.getrandbits(128)), assignment.options, {}), time.time()
            items = run_records(1, run, now, entries, messages.Ranked(shown, [], "1", {}), results)
            assignment.ladder = assignment.runs_made = day
            items += Parts.of(saved).items_since(before)
            store.save(Change(code, stored.seq + day - 1, now, stored.snapshot, history=items))


def _fetch_at_once(server: Server, path: str, tokens: Sequence[str]) -> None:
    """Over connections that are open already, as a page's are."""
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=120) for _ in tokens]
    for connection in connections:
        connection.request("GET", "/healthz")
        connection.getresponse().read()
    for connection, token in zip(connections, tokens, strict=True):
        connection.request("GET", path, headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"})
    for connection in connections:
        with closing(connection):
            reply = connection.getresponse()
            assert reply.status == 200 and reply.read()


def _large_zip() -> bytes:
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr("agent.py", CALLER)
        archive.writestr("table.bin", os.urandom(5_000_000))
    return data.getvalue()


def _upload_at_once(server: Server, made: Class, data: bytes) -> None:
    with ThreadPoolExecutor(_UPLOADS) as threads:
        list(threads.map(partial(server.post, made.path("submissions?name=bot.zip"), data), made.students[:_UPLOADS]))


def _report(words: str, players: Clients, work: Callable[[], object]) -> None:
    def timed() -> float:
        time.sleep(0.2)
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    delays: list[float] = []
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(timed)
        while not working.done():
            delays += players.do("play", seconds=1, pace=0.01)["delays"]
    print(f"{words}: {working.result():.1f} s. Moves meanwhile: {figures.delays(delays)}")
    figures.target("the slowest move within 100 ms", max(delays) < 100 and not players.errors)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--days", type=int, default=100)
    flags = parser.parse_args()

    def megabytes() -> float:
        return sum(file.stat().st_size for file in data.iterdir()) / 1e6

    with tempfile.TemporaryDirectory() as scratch:
        made = _with_one_run(data := Path(scratch), flags.students)
        before = megabytes()
        _store_term(data, made.code, flags.days)
        print(f"{flags.days} ladders of {flags.students} students add {(added := megabytes() - before):.1f} MB")
        figures.target("20 MB", added <= 20)

        with holecard(data) as server, clients() as players:
            players.do("seat", url=server.url, count=1)
            for route in ("ladder", "results"):
                fetch = partial(_fetch_at_once, server, made.path(route), made.students)
                _report(f"All fetch their {route} at once", players, fetch)
            each = len(server.get(made.path("ladder")).encode()) / flags.students
            print(f"The ladder has {each:.0f} bytes for each student, before gzip")
            figures.target("under 400", each < 400)
            _report(f"{_UPLOADS} upload 5 MB at once", players, partial(_upload_at_once, server, made, _large_zip()))
            for route in ("submissions.zip", "gradebook.csv"):
                fetch = partial(_fetch_at_once, server, made.path(route), [made.teacher])
                _report(f"The teacher downloads {route}", players, fetch)


if __name__ == "__main__":
    main()
