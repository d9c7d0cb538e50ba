"""The manager forgets a connection exactly as Socket.IO's own does."""

import itertools
import random

import pytest
import socketio

from holecard.web.socket_manager import SocketManager


def started(manager):
    server = socketio.Server(client_manager=manager, async_mode="threading")
    ids = (f"sid{number}" for number in itertools.count())
    server.eio.generate_id = lambda: next(ids)
    return manager


def contents(manager):
    return manager.rooms, set(manager.callbacks), manager.pending_connect, manager.pending_disconnect


@pytest.mark.parametrize("seed", range(20))
def test_it_holds_what_socketio_holds(seed):
    rng = random.Random(seed)
    managers = ours, theirs = started(SocketManager()), started(socketio.Manager())
    sids = []
    for number in range(200):
        if not sids or rng.random() < 0.5:
            (sid,) = {manager.pre_connect(f"engine{number}", "/") for manager in managers}
            sids.append(sid)
            accepted, waited_for = rng.random() < 0.8, rng.random() < 0.2
            for manager in managers:
                if accepted:
                    manager.connect(sid, "/")
                if waited_for:
                    manager._generate_ack_id(sid, print)
        else:
            sid = sids.pop(rng.randrange(len(sids)))
            for manager in managers:
                manager.pre_disconnect(sid, "/")
                manager.disconnect(sid, "/")
        assert contents(ours) == contents(theirs)


def test_a_disconnect_does_not_look_at_the_other_connections():
    class Unsearchable(dict):
        def copy(self):
            raise AssertionError("Every room was searched.")

        items = copy

    manager = started(SocketManager())
    leaving, staying = (manager.connect(name, "/") for name in ("one", "two"))
    manager.rooms["/"] = Unsearchable(manager.rooms["/"])
    manager.disconnect(leaving, "/")
    assert set(manager.rooms["/"]) == {None, staying}
