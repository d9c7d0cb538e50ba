"""Stores one of every kind of room, and dumps the result for test_releases.py.

From tests/: python -m support.stored_sample NAME
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from holecard.fairness import commit, new_value
from support.classroom import CALLER, CRASHER, WITH_KEY, Class, bearer
from support.client import eventually
from support.machine import ROOT
from support.server import Server
from support.tournament import play_games, step

RELEASES = ROOT / "tests" / "storage" / "releases"
PASSWORD = "open sesame"


def play_on(host):
    """Make the lone player's next move, starting a round if there is none."""
    table = host.table
    if table["phase"] == "insurance":
        host.ok("insure", turn=table["turn"], take=True)
    elif table["phase"] == "playing":
        host.ok("stand", turn=table["turn"])
    elif table["rules"] == "casino":
        host.ok("bet", amount=15)
    else:
        host.ok("ready")


def _blackjack(server, **options):
    room = server.create(turn_seconds=600, **options)
    host = server.join(room, "Zoë 🂡", token=room["token"])
    host.ok("sit", seat=2)
    host.ok("chat", text="<b>こんばんは</b>")
    value = new_value()
    host.ok("commit", deck=1, hash=commit(value))
    play_on(host)
    host.ok("reveal", deck=1, value=value)
    while host.table["round"] < 2 or host.table["phase"] != "playing":
        play_on(host)
    return room, host


def _poker(server, **options):
    room = server.create("poker", agents=3, chips=500, games=4, seed=7, **options)
    host = server.join(room, "Host", token=room["token"])
    play_games(host, 2)
    step(host)
    return room, host


def _holdem(server):
    """In the second hand, with the host to act."""
    room = server.create("holdem", turn_seconds=600, lineup=["AlwaysStay"], speed=1000)
    host = server.join(room, "Zoë", token=room["token"])
    for command in ("sit", "pause", "deal"):
        host.ok(command)
    stay_to_the_end(host)
    host.ok("deal")
    host.wait(lambda state: state["table"]["active"] == 0)
    return room, host


def stay_to_the_end(host):
    def open_or_over(state):
        return state["table"]["active"] == 0 or state["table"]["phase"] == "done"

    while host.wait(open_or_over)["table"]["phase"] != "done":
        host.ok("move", turn=host.table["turn"], move="stay")


def _class(server):
    course = Class(server, "Zoë Müller", "Bo", games=6)
    for data in (CALLER, CRASHER):
        course.hand_in(course.students[0], data)
    course.checked(course.students[0])
    course.run()
    goals = [{"name": "Works", "points": 7}]
    course.ok("POST", "assignments", json={"title": "Second", "game": "kuhn", "goals": goals})
    course.ok("POST", "submissions?assignment=2&name=bot.py", course.students[0], data=CALLER)
    course.ok("POST", "grades?assignment=2")
    teacher = course.join()
    teacher.wait(lambda state: state["table"]["assignments"][1]["graded_at"])
    eventually(lambda: not course.ok("GET", "flags?assignment=2")["waiting"])
    eventually(lambda: not any(one["waiting"] for one in course.ok("GET", "grades?assignment=2")["students"]))
    return {"code": course.code, "token": course.teacher}, course.join()


_ROUTES = {
    "blackjack": ["history"],
    "poker": ["report"],
    "holdem": ["hands.json", "ledger", "nights"],
    "class": ["students", "ladder", "submissions?student=1", "results?student=1", "grades?assignment=2"],
}


def _fill(server):
    rooms = {
        "classic": _blackjack(server, public=True, title="Friday"),
        "casino": _blackjack(server, rules="casino", decks=1, password=PASSWORD),
        "closed": _blackjack(server),
        "paused": _poker(server),
        "finished": _poker(server, variant="no-limit"),
        "holdem": _holdem(server),
        "class": _class(server),
    }
    rooms["closed"][1].socket.call("command", {"type": "close"})
    rooms["finished"][1].ok("finish")
    rooms["finished"][1].wait(lambda state: state["table"]["phase"] == "done")
    sample = {}
    for name, (room, host) in rooms.items():
        paths = [f"/api/rooms/{room['code']}/{route}" for route in _ROUTES[host.state["game"]]]
        routes = {path: fetch(server, path, room["token"]) for path in paths}
        sample[name] = {"code": room["code"], "token": room["token"], "state": host.state, "routes": routes}
    return sample


def fetch(server, path, token):
    reply = server.get(path, headers=bearer(token))
    assert reply.ok, reply.text
    return reply.json()


def main(name):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *WITH_KEY) as server:
        sample = _fill(server)
        with closing(sqlite3.connect(server.data / "holecard.db")) as db:
            dump = "\n".join(db.iterdump())
    RELEASES.mkdir(exist_ok=True)
    for suffix, text in ((".sql", dump), (".json", json.dumps(sample))):
        with (RELEASES / name).with_suffix(suffix).open("x", encoding="utf-8") as file:
            print(text, file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
