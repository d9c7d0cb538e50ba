from contextlib import closing, contextmanager

from holecard.rooms.classroom import hand_in_routes, roster_routes
from holecard.rooms.classroom.request import ClassRequest
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.request import Request
from support.classroom import CALLER
from support.every_game import EveryGame


def test_a_hand_in_that_arrived_in_time_is_not_late_for_its_wait_for_the_disk(tmp_path, monkeypatch):
    @contextmanager
    def behind_other_files(*_):
        server.clock.sleep(5)
        yield

    def send(route, token, body=b"", **query):
        return route(ClassRequest(Request(server.registry, server.code, "a", token, None, query, lambda: body, str)))

    monkeypatch.setattr(ClassServices, "turn_to_store", behind_other_files)
    monkeypatch.setenv("HOLECARD_ISOLATION", "process")
    server = EveryGame(tmp_path)
    with closing(server.store):
        server.create(game="class", deadline="2027-01-15T08:00:01Z")
        token = send(roster_routes.add_students, server.host_token, b'{"names": ["Ann"]}')["students"][0]["token"]
        arrived = server.clock.now()
        send(hand_in_routes.hand_in, token, CALLER, name="bot.py")
        [version] = send(hand_in_routes.list_versions, token)["submissions"]
    assert (version["time"], version["late"], server.clock.now()) == (arrived, False, arrived + 5)
