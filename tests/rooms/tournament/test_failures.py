import random
import time

import pytest

from support.client import eventually
from support.server import Server
from support.tournament import hosted, step
from support.tournament_room import downloaded_games, living, reach, route, undisturbed, workers

ENDLESS = {"agents": 2, "chips": 10**6, "games": 100_000, "lineup": ["AlwaysStay", "AlwaysStay"]}


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.mark.timeout(1800)
def test_kills_at_any_moment_change_no_result_even_with_nobody_watching(own_server, long_run):
    server, chance = own_server, random.Random(1)
    lineup = ["Profiler", "Detective", "Bully", "Random"]
    kills, count = (40, 60_000) if long_run else (2, 1_500)
    finishing, host = hosted(server, agents=4, chips=10**6, games=count, lineup=lineup, seed=9)
    host.ok("finish")
    paced, host = hosted(server, agents=4, games=8 * kills, lineup=lineup, variant="no-limit", chips=5_000, seed=9)
    host.ok("speed", factor=60)
    host.ok("start")

    def played(room):
        return route(server, room, "report").json()["games"]

    for _ in range(kills):
        before = played(paced)
        eventually(lambda: played(paced) > before or route(server, paced, "report").json()["seed"])  # noqa: B023
        time.sleep(chance.uniform(0, 0.3))
        seen, orphans = (played(finishing), played(paced)), workers(server)
        server.kill()
        eventually(lambda: not living(orphans))  # noqa: B023
        server.start()
        assert played(finishing) >= seen[0] and played(paced) >= seen[1]
    for room, (games, report) in (
        (finishing, undisturbed(4, 10**6, count, lineup, seed=9)),
        (paced, undisturbed(4, 5_000, 8 * kills, lineup, seed=9, game="no-limit")),
    ):
        eventually(lambda: route(server, room, "report").json()["seed"])  # noqa: B023
        assert route(server, room, "report").json() == report
        assert downloaded_games(server, room) == games


def test_a_restart_keeps_the_frame_on_show_and_a_finished_tournament_its_link(own_server):
    server = own_server
    finished, host = hosted(server, agents=2, games=3)
    host.ok("finish")
    last = reach(host, phase="done")
    room, host = hosted(server, **ENDLESS)
    on_show = [step(host) for _ in range(3)][-1]
    server.kill()
    server.start()
    assert server.join(finished).table == last
    host = server.join(room, token=room["token"])
    assert (host.table, workers(server)) == (on_show, [])
    assert (step(host)["number"], host.table["frame"]) == (1, 3)
    assert route(server, finished, "games/3").json()["frames"][-1]["seats"] == last["seats"]


def test_a_worker_that_is_killed_is_replaced(server):
    room, host = hosted(server, agents=3, games=30, seed=4)
    step(host, game=True)
    workers(server)[-1].kill()
    host.ok("finish")
    assert reach(host, phase="done")["error"] is None
    assert route(server, room, "report").json() == undisturbed(3, 100, 30, seed=4)[1]
    eventually(lambda: not workers(server))


def test_other_tables_are_answered_while_a_tournament_runs_flat_out(server):
    _, host = hosted(server, **{**ENDLESS, "agents": 10})
    player = server.join(server.create("blackjack"), "Ann")
    host.ok("finish")
    host.wait(lambda state: state["table"]["played"])
    player.ok("sit")
    # Frozen, it is like games that take for ever: a server that waited for them would answer nobody.
    worker = workers(server)[-1]
    worker.suspend()
    try:
        player.ok("ready")
        player.wait(lambda state: state["table"]["round"] == 1)
        host.ok("chat", text="Still here")
    finally:
        worker.resume()
    played = host.table["played"]
    assert host.wait(lambda state: state["table"]["played"] > played)["table"]["finishing"]
    host.ok("close")
