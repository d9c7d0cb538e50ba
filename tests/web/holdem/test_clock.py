"""A tournament's clock, on a server that is killed."""

import time

from support.server import Server


def test_the_clock_goes_on_from_where_it_was_and_the_time_down_is_not_counted(tmp_path):
    with Server(tmp_path) as server:
        room = server.create("holdem", format="tournament", level_minutes=60, turn_seconds=600)
        ann, bo = server.join(room, "Ann", token=room["token"]), server.join(room, "Bo")
        ann.ok("sit")
        bo.ok("sit")
        ann.ok("deal")
        ann.ok("pause")
        left = ann.table["clock"]["left"]
        ann.ok("resume")
        ann.ok("move", turn=ann.table["turn"], move="stay")
        before = ann.table
        server.kill()
        killed = time.time()
        server.start()
        down = time.time() - killed
        ann = server.join(room, token=ann.token)
        assert ann.table["clock"]["ends"] >= before["clock"]["ends"] + down - 0.01
        assert (ann.table["turn"], ann.table["clock"]["level"]) == (before["turn"], 1)
        ann.ok("pause")
        assert ann.table["clock"]["left"] < left < 3600
