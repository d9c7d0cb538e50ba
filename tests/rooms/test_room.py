"""What a room does for any table: announcements, private views, the log, and places for busy tables."""

import json
import logging
from dataclasses import replace
from unittest import mock

import pytest

from holecard.errors import HolecardError
from holecard.rooms.settings import Limits
from holecard.rooms.store import StoreFailed
from holecard.rooms.table import Command, Table
from support.fake_clock import FakeServer


class Say(Command):
    texts: list[str]
    refuse: bool = False


class Keep(Command):
    secret: str


class Run(Command):
    pass


class SmallTable(Table):
    commands = {"say": Say, "keep": Keep, "run": Run}  # noqa: RUF012

    def configure(self, options):
        self.saved = {"secrets": {}, "running": False}

    def snapshot(self):
        return self.saved

    def restore(self, snapshot):
        self.saved = json.loads(snapshot)

    def view(self):
        return {"running": self.saved["running"]}

    def summary(self):
        return {}

    def private_views(self):
        return self.saved["secrets"]

    def is_running(self):
        return self.saved["running"]

    def pause_unwatched(self):
        self.saved["running"] = False

    def handle(self, member, command):
        match command:
            case Say():
                for text in command.texts:
                    self.room.announce("said", text, member)
                    self.room.log("said", text=text)
                if command.refuse:
                    raise HolecardError("no", "No.")
            case Keep():
                self.saved["secrets"][member] = command.secret
            case Run():
                self.room.require_capacity()
                self.saved["running"] = True


@pytest.fixture
def fake_server(tmp_path):
    server = FakeServer(tmp_path, replace(Limits().lifted(), tournaments=2), games={"small": SmallTable})
    server.create(game="small")
    yield server
    server.store.close()


def texts(announcements):
    return [one["text"] for one in announcements]


def full_disk(fake_server):
    return mock.patch.object(fake_server.store, "save", side_effect=StoreFailed("disk full"))


def test_an_announcement_reaches_everyone_and_outlives_a_restart(fake_server):
    ann, bo = fake_server.join("Ann"), fake_server.join()
    ann.ok("say", texts=["Hello."])
    said = {"id": 1, "time": fake_server.clock.time, "kind": "said", "text": "Hello.", "member": ann.member}
    assert bo.state["announcements"] == [said]
    fake_server.restart()
    assert fake_server.join().state["announcements"] == [said]


def test_the_state_holds_three_or_all_of_one_change_and_the_room_keeps_fifty(fake_server):
    ann = fake_server.join("Ann")
    ann.ok("say", texts=[*"abcde", "x" * 999])
    assert texts(ann.state["announcements"]) == [*"abcde", "x" * 299 + "…"]
    for number in range(120):
        ann.ok("say", texts=[str(number)])
    assert texts(ann.state["announcements"]) == ["117", "118", "119"]
    assert texts(ann.ok("announcements")["announcements"]) == [str(number) for number in range(70, 120)]
    assert len(fake_server.store.history(fake_server.code, "announcement", 0, 999)) == 50


def test_nothing_is_announced_or_logged_unless_it_is_stored(fake_server, caplog):
    ann = fake_server.join("Ann")
    with caplog.at_level(logging.INFO, "holecard"):
        assert ann.refused("say", texts=["refused"], refuse=True) == "no"
        with full_disk(fake_server):
            assert ann.refused("say", texts=["lost"]) == "unavailable"
        ann.ok("say", texts=["kept"])
    assert texts(ann.state["announcements"]) == ["kept"]
    assert [line for line in caplog.messages if line.startswith("said")] == [f"said room={fake_server.code} text=kept"]


def test_the_hosts_changes_to_the_room_are_announced(fake_server):
    ann, bo = fake_server.join("Ann", token=fake_server.host_token), fake_server.join("Bo")
    ann.ok("options", options={"chat": False, "password": "secret", "public": False})
    ann.ok("options", options={"chat": False})
    ann.ok("lock", locked=True)
    ann.ok("promote", member=bo.member)
    bo.ok("kick", member=ann.member)
    assert texts(bo.ok("announcements")["announcements"]) == [
        "The host turned chat off and set a password for newcomers.",
        "Ann locked the room.",
        "Ann made Bo the host.",
        "Bo removed Ann from the room.",
    ]


def test_a_private_view_goes_to_each_connection_of_its_owner_when_it_changes_and_on_connecting(fake_server):
    ann, bo = fake_server.join("Ann"), fake_server.join("Bo")
    tab = fake_server.join(token=ann.token)
    for secret in ("ace", "ace", "king"):
        ann.ok("keep", secret=secret)
    with full_disk(fake_server):
        ann.refused("keep", secret="queen")
    assert ann.heard("private") == tab.heard("private") == ["ace", "king"]
    assert "king" not in json.dumps(bo.events)
    fake_server.restart()
    assert fake_server.join(token=ann.token).heard("private") == ["king"]


def test_the_table_left_alone_for_longest_gives_way_and_a_watched_one_never_does(fake_server):
    def start():
        guest = fake_server.join(code=fake_server.create(game="small"))
        guest.ok("run")
        return guest

    first, second = start(), start()
    waiting = fake_server.join(code=fake_server.create(game="small"))
    assert waiting.refused("run") == "server_full"
    for guest in (second, first):
        guest.drop()
        fake_server.wait(1)
    waiting.ok("run")
    assert [guest.room.table.is_running() for guest in (first, second, waiting)] == [True, False, True]
