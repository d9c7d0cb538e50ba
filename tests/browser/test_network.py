"""Pages behind tunnels and filters."""

import re
import resource

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, allow, lan
from support.proxy import Proxy
from support.server import Server
from support.table import StackedServer, button, expect_headline, expect_phase, mid_hand, sit
from support.websocket_member import WebsocketMember


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with StackedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


def finish_hand(page):
    button(page, re.compile("^Stand")).click()
    expect_phase(page, "done")


def test_a_room_is_made_and_played_through_a_tunnel(tmp_path, visit):
    with (
        Proxy(rewrites_host=True, chunks=True) as tunnel,
        StackedServer(tmp_path, "--public-url", lan(tunnel.url)) as server,
    ):
        tunnel.target = server.port
        server.stack("2S 3D", dealer="KH 7C")
        page = visit(lan(tunnel.url))
        button(page, "Play now").click()
        button(page, "Deal").click()
        expect_headline(page, "Your turn")
        finish_hand(page)

        page.close()
        elsewhere = visit(f"{tunnel.url}/r/{server.create()['code']}")
        allow(elsewhere, "403", "WebSocket")
        expect(elsewhere.get_by_text("--public-url")).to_be_visible()
        elsewhere.close()


@pytest.mark.parametrize("drops", [("up", "down"), ("up",), ("down",)], ids="+".join)
def test_a_page_polls_quietly_where_a_websockets_frames_are_dropped(server, visit, drops):
    with Proxy(drops=drops) as network:
        network.target = server.port
        page = visit(f"{network.url}/r/{server.create()['code']}")
        allow(page, "WebSocket")
        # Long before the library's own time-out of ten seconds would have begun a second attempt.
        expect(page.locator(".room[data-online=true]")).to_be_visible(timeout=9_500)
        mid_hand(server, page)
        finish_hand(page)
        assert len([line for line in network.requests if "transport=polling" in line]) < 60
        page.close()


def test_a_page_that_finds_the_server_full_says_so_and_gets_in_later(tmp_path, visit):
    with Server(tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (120, 120))) as server:
        room = server.create()
        crowd = [WebsocketMember(server, room).socket for _ in range(90)]
        page = visit(f"{server.url}/r/{server.create()['code']}")
        allow(page, "429", "WebSocket")
        expect(page.get_by_text("This server has all the people it can take.")).to_be_visible()
        for socket in crowd:
            socket.shutdown()
        expect(page.locator(".room[data-online=true]")).to_be_visible()
        page.close()


def test_a_phone_on_plain_http_is_told_that_its_screen_may_sleep(server, visit):
    page = visit(lan(server.link(server.create())), PHONE)
    assert not page.evaluate("'wakeLock' in navigator")
    sit(page, "Ann")
    expect(page.get_by_text(re.compile("screen may sleep")).first).to_be_visible()
