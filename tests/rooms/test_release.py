"""A room that leaves memory is freed at once. The collector would not find it later: see web/loop/garbage.py."""

import gc
import weakref

import pytest

from support.every_game import GAMES, EveryGame


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_room_is_freed_without_the_cycle_collector(tmp_path, game):
    server = EveryGame(tmp_path)
    gc.collect()
    gc.disable()
    try:
        server.begin(game)
        server.wait(10)
        room = server.registry.rooms[server.code]
        parts = [weakref.ref(room), weakref.ref(room.table)]
        server.registry.unload(room)
        del room
        server.forget_people()
        server.wait(600)
        assert [part() for part in parts] == [None, None]
    finally:
        gc.enable()
