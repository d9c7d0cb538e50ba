from contextlib import closing

from support.fake_clock import FakeServer


def test_a_room_is_read_again_only_once_it_has_changed(tmp_path):
    server = FakeServer(tmp_path)
    with closing(server.store):
        code = server.create()
        first = server.registry.read(code, "a")
        assert server.registry.read(code, "a") is first
        guest = server.join("Ann")
        assert (first.member(guest.token), server.registry.read(code, "a").member(guest.token)) == (None, guest.member)
