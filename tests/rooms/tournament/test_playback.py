"""When frames are shown, and what a pause, a lost worker, a full disk or a full server does. On the fake clock."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from holecard.rooms.settings import Limits
from support.tournament_clock import TournamentServer
from support.tournament_room import undisturbed

CALLERS = {"agents": 2, "chips": 10**6, "lineup": ["AlwaysStay", "AlwaysStay"], "seed": 4}
SLOW = {**CALLERS, "games": 100_000}
LINEUP = ["Random", "AlwaysStay", "Profiler"]


def frames_shown(client):
    """The time and the table of each state that brought a new frame."""
    states = {(state["table"]["number"], state["table"]["frame"]): state for state in reversed(client.heard("state"))}
    return [(state["time"], state["table"]) for (number, _), state in sorted(states.items()) if number]


def started(server, speed=1, **options):
    host = server.hosted(**options)
    host.ok("speed", factor=speed)
    host.ok("start")
    return host


def assert_undisturbed(server, games):
    assert [json.loads(line) for line in server.lines()] == undisturbed(3, 100, games, LINEUP, seed=4)[0]


@pytest.mark.parametrize("speed", [0.25, 1, 4])
def test_each_frame_stays_for_its_time(clocked, speed):
    host = started(clocked, speed, games=2, **CALLERS)
    clocked.wait(1000)
    shown = frames_shown(host)
    assert (len(shown), host.table["phase"], clocked.workers) == (28, "done", [])
    stays = {(table["event"], round((end - start) * speed, 3)) for (start, table), (end, _) in pairwise(shown)}
    assert stays == {("deal", 2), ("move", 1), ("board", 1.8), ("showdown", 2.5), ("payout", 2.5)}


def test_a_high_speed_sends_five_frames_a_second_with_every_result(clocked):
    host = started(clocked, 1000, **SLOW)
    clocked.wait(1.9)
    shown = frames_shown(host)
    assert len(shown) == 10
    assert [table["number"] for _, table in shown if table["event"] == "payout"] == list(
        range(1, host.table["played"] + 1)
    )


def test_a_new_speed_counts_for_the_frame_on_show(clocked):
    host = started(clocked, 0.1, **SLOW)
    clocked.wait(5)
    assert host.table["frame"] == 0
    host.ok("speed", factor=1)
    assert host.table["frame"] == 1


@pytest.mark.parametrize("command", ["start", "finish"])
def test_nothing_moves_while_paused(clocked, command):
    host = clocked.hosted(**SLOW)
    host.ok("speed", factor=1000)
    host.ok(command)
    clocked.wait(0.3)
    paused, played = host.ok("pause")["seq"], host.table["played"]
    clocked.wait(20)
    assert (host.state["seq"], host.table["finishing"], clocked.results().played) == (paused, False, played)
    host.ok("resume")
    clocked.wait(1)
    assert host.table["played"] > played > 0


def test_a_long_pause_ends_the_worker_and_changes_no_game(clocked):
    host = started(clocked, agents=3, games=6, lineup=LINEUP, seed=4)
    clocked.wait(45)
    host.ok("pause")
    clocked.wait(29)
    assert len(clocked.workers) == 1
    clocked.wait(2)
    assert not clocked.workers
    host.ok("resume")
    clocked.wait(1000)
    assert_undisturbed(clocked, 6)


def test_paused_tournaments_keep_four_workers_at_most(clocked):
    for _ in range(6):
        clocked.hosted(**SLOW).ok("step")
    assert clocked.workers == clocked.started[2:]


def test_after_a_restart_it_goes_on_from_the_frame_on_show_with_nobody_watching(clocked):
    started(clocked, agents=3, games=6, lineup=LINEUP, seed=4)
    for _ in range(5):
        clocked.wait(13)
        clocked.restart(after=3)
    clocked.wait(1000)
    assert_undisturbed(clocked, 6)


def test_a_clock_that_is_set_back_does_not_hold_it_up(clocked):
    host = started(clocked, **SLOW)
    clocked.restart(after=-3600)
    clocked.wait(5)
    assert clocked.join(token=host.token).table["frame"] >= 3


def test_workers_that_keep_dying_pause_it_with_an_error(clocked):
    host = started(clocked, agents=3, games=6, lineup=LINEUP, seed=4)
    clocked.wait(30)
    clocked.workers_die = True
    clocked.workers[0].stop()
    clocked.wait(60)
    assert (host.table["phase"], host.table["error"]["code"], len(clocked.started)) == ("paused", "worker_failed", 3)
    clocked.workers_die = False
    host.ok("resume")
    clocked.wait(1000)
    assert (host.table["phase"], host.table["error"]) == ("done", None)
    assert_undisturbed(clocked, 6)


@pytest.mark.parametrize("refused", ["INSERT ON records", "UPDATE ON rooms"])
def test_on_a_full_disk_it_pauses_says_why_and_goes_on_afterwards(clocked, refused):
    host = started(clocked, agents=3, games=6, lineup=LINEUP, seed=4)
    clocked.wait(30)
    clocked.sql(f"CREATE TRIGGER no_room BEFORE {refused} BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END")
    clocked.wait(40)
    stuck, heard = host.table, len(host.events)
    assert (stuck["phase"], stuck["error"]["code"]) == ("paused", "cannot_store")
    assert "its disk is full" in stuck["error"]["message"]
    clocked.wait(60)
    assert (len(host.events), clocked.results().played) == (heard, stuck["played"])
    clocked.sql("DROP TRIGGER no_room")
    clocked.wait(1)
    assert (host.table["phase"], host.table["error"]) == ("running", None)
    clocked.wait(1000)
    assert_undisturbed(clocked, 6)


def test_it_plays_on_while_its_host_sleeps_and_nobody_takes_over(clocked):
    host = started(clocked, **SLOW)
    student = clocked.join("Bo")
    host.drop()
    clocked.wait(400)
    assert student.table["played"] > 10
    assert (student.state["host"], student.refused("pause")) == (host.member, "not_host")


@pytest.fixture
def small(tmp_path):
    with TournamentServer(tmp_path / "data", replace(Limits().lifted(), tournaments=3)) as server:
        yield server


def test_watched_tournaments_are_limited(small):
    for _ in range(3):
        started(small, **SLOW)
    host = small.hosted(**SLOW)
    assert {host.refused(command) for command in ("start", "step", "finish")} == {"server_full"}


@pytest.mark.slow
@pytest.mark.parametrize("restart", [False, True])
def test_tournaments_that_nobody_watches_give_way_and_lose_nothing(small, restart):
    left = []
    for _ in range(3):
        started(small, 0.5, agents=3, games=6, lineup=LINEUP, seed=4).drop()
        left.append(small.code)
        small.wait(1)
    if restart:
        small.restart()
    small.wait(60)
    newcomer = started(small, **SLOW)
    small.wait(5)
    assert (newcomer.table["phase"], newcomer.table["number"]) == ("running", 1)
    [small.code] = [code for code in left if not small.registry.rooms[code].table.is_running()]
    if restart:
        small.restart()
    small.wait(600)
    assert small.results().played < 6

    watcher = small.join()
    assert (watcher.table["phase"], watcher.table["error"]) == ("running", None)
    assert watcher.state["announcements"][-1]["kind"] == "gave_way"
    small.wait(600)
    assert_undisturbed(small, 6)


def test_one_that_gave_way_says_so_while_the_server_is_still_full(small):
    started(small, **SLOW).drop()
    code = small.code
    for _ in range(3):
        started(small, **SLOW)
    table = small.join(code=code).table
    assert (table["phase"], table["error"]["code"]) == ("paused", "gave_way")


def test_a_custom_variant_plays_on_after_a_restart(clocked):
    twist = {"name": "twist", "hole_cards": 3, "must_use": 1, "board": [2], "betting": "pot-limit"}
    started(clocked, 20, variant=twist, agents=3, chips=100, games=6, lineup=["Random"] * 3, seed=4)
    clocked.wait(1)
    assert 0 < len(clocked.lines()) < 3
    clocked.restart()
    clocked.join()
    clocked.wait(100)
    games, _ = undisturbed(3, 100, 6, ["Random"] * 3, seed=4, game=twist)
    assert [json.loads(line) for line in clocked.lines()] == games
