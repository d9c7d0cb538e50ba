"""Time in which the server could not take a move does not count."""

import logging
import signal
import time
from unittest import mock

import pytest

from holecard.rooms.access.host_handover import HOST_GRACE_SECONDS
from holecard.rooms.store import StoreFailed
from holecard.rooms.timers import STALL_SECONDS
from support.server import Server


@pytest.fixture
def ann(fake_server, stack):
    """It is her turn, and she has 30 seconds."""
    stack("2S 10D 3D 9C 4H")
    (ann,) = fake_server.seated("Ann")
    ann.ok("deal")
    return ann


def seconds_left(fake_server, guest):
    assert guest.table["phase"] == "playing"
    return guest.table["deadline"] - fake_server.clock.time


@pytest.mark.parametrize("seconds", [25, 3600])
def test_a_turn_starts_again_after_the_process_stood_still(fake_server, ann, seconds):
    fake_server.freeze(seconds)
    assert seconds_left(fake_server, ann) > 29
    assert ann.state["announcements"][-1]["kind"] == "timers_restarted"
    fake_server.wait(30)
    assert ann.table["phase"] == "done"


def test_a_timer_that_runs_before_the_stall_is_noticed_stands_no_hand(fake_server, ann):
    fake_server.wait(29.9)
    fake_server.freeze(60)
    assert seconds_left(fake_server, ann) > 29


def test_a_short_pause_changes_nothing(fake_server, ann):
    before = ann.state
    fake_server.freeze(STALL_SECONDS / 2)
    assert ann.state == before


def test_the_host_has_the_usual_time_to_return_after_a_stall(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.drop()
    fake_server.freeze(600)
    assert bo.state["host"] == ann.member
    fake_server.wait(HOST_GRACE_SECONDS)
    assert bo.state["host"] == bo.member


@pytest.mark.parametrize(("seconds", "tries_to_move"), [(100, False), (20, True)])
def test_a_turn_starts_again_after_writes_have_failed(fake_server, ann, caplog, seconds, tries_to_move):
    with caplog.at_level(logging.INFO, "holecard"):
        with mock.patch.object(fake_server.store, "save", side_effect=StoreFailed("disk full")):
            if tries_to_move:
                assert ann.refused("hit", turn=ann.table["turn"]) == "unavailable"
            fake_server.wait(seconds)
        fake_server.wait(1)
    assert seconds_left(fake_server, ann) >= 29
    assert {line.split()[0] for line in caplog.messages} == {"write_failed"}
    ann.move("hit")
    assert ann.seat["hands"][0]["cards"] == ["2S", "3D", "4H"]


def test_the_first_move_after_a_failed_write_is_taken_although_its_old_deadline_has_passed(fake_server, ann):
    with mock.patch.object(fake_server.store, "save", side_effect=StoreFailed("disk full")):
        fake_server.wait(100)
    ann.move("hit")
    assert ann.seat["hands"][0]["cards"] == ["2S", "3D", "4H"]


def test_a_slow_write_does_not_use_up_the_turn_that_it_begins(fake_server, ann):
    save, delays = fake_server.store.save, [40]

    def slow(change):
        fake_server.clock.time += delays.pop() if delays else 0
        save(change)

    with mock.patch.object(fake_server.store, "save", slow):
        ann.move("hit")
    assert seconds_left(fake_server, ann) >= 29


def test_a_real_server_that_was_stopped_for_longer_than_a_turn_stands_no_hand(tmp_path):
    with Server(tmp_path) as server:
        room = server.create(turn_seconds=3)
        ann = server.join(room, "Ann", token=room["token"])
        ann.ok("sit")
        while ann.table["phase"] != "playing":
            ann.ok("deal")
        server.process.send_signal(signal.SIGSTOP)
        try:
            before = ann.table
            time.sleep(3.5)
        finally:
            server.process.send_signal(signal.SIGCONT)
        ann.wait(lambda state: state["table"]["deadline"] != before["deadline"])
        after = next(state for state in ann.heard("state") if state["announcements"])
        assert (after["table"]["turn"], after["table"]["phase"]) == (before["turn"], "playing")
        assert after["table"]["deadline"] >= after["time"] + 2.5
