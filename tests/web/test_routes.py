import re
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from holecard.web.address import Address
from support.server import Server


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({}, "game"),
        ([], "object"),
        ({"game": "blackjack", "options": 3}, "options"),
        ({"game": "blackjack", "options": {"colour": "red"}}, "colour"),
        ({"game": "blackjack", "options": {"rules": "vegas"}}, "rules"),
        ({"game": "blackjack", "options": {"turn_seconds": 0}}, "turn_seconds"),
        ({"game": "blackjack", "options": {"turn_seconds": "30"}}, "turn_seconds"),
        ({"game": "blackjack", "options": {"turn_seconds": 10**30}}, "turn_seconds"),
        ({"game": "blackjack", "options": {"public": "yes"}}, "public"),
        ({"game": "blackjack", "options": {"title": "x" * 81}}, "title"),
        ({"game": "blackjack", "options": {"password": 1234}}, "password"),
        ({"game": "blackjack", "options": {"min_bet": 600}}, "min_bet"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(server, body, cause):
    reply = server.post("/api/rooms", json=body)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "bad_json"),
        (b'{"game": "\xff"}', 400, "bad_json"),
        (b"[" * 9 + b"]" * 9, 400, "too_deep"),
        (b"[" * 8000 + b"]" * 8000, 400, "too_deep"),
        (b" " * 20_000, 413, "too_large"),
    ],
    ids=["empty", "not utf-8", "nested", "nested to the limit of size", "large"],
)
def test_a_body_that_cannot_be_read_is_refused(server, body, status, code):
    reply = server.post("/api/rooms", data=body)
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, code)


def test_what_is_not_there_gives_404_as_a_page_or_as_an_error(server):
    for path in ("/r/ZZZZZZ", "/r/%00", "/nothing"):
        reply = server.get(path)
        assert (reply.status_code, '"missing"' in reply.text) == (404, True)
    for path in ("/api/rooms/ZZZZZZ/history", "/api/nothing", "/static/..%2f..%2fpyproject.toml", "/static/%00"):
        reply = server.get(path)
        assert (reply.status_code, set(reply.json()["error"])) == (404, {"code", "message"})


@pytest.mark.parametrize("query", ["after=x", "after=-1", "after=" + "9" * 30, "limit=0", "after=²"])
def test_a_bad_page_of_history_is_refused(server, query):
    assert server.get(f"/api/rooms/{server.create()['code']}/history?{query}").status_code == 400


def test_a_password_guards_the_rooms_routes(server):
    room = server.create(password="sésame")
    path = f"/api/rooms/{room['code']}/history"
    assert server.get(path).status_code == 401
    assert server.get(path, headers={"Authorization": "Bearer made-up"}).status_code == 401
    assert server.get(path, auth=("", "wrong")).status_code == 403
    assert server.get(path, auth=(b"", "sésame".encode())).status_code == 200
    assert server.get(path, headers={"Authorization": f"Bearer {room['token']}"}).status_code == 200


def test_pages_allow_nothing_inline_and_nothing_from_elsewhere(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "data:"}


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://[", "http://127.0.0.1:1"])
def test_other_origins_can_neither_connect_nor_make_rooms(server, origin):
    headers = {"Origin": origin}
    assert server.get("/socket.io/?EIO=4&transport=polling", headers=headers).status_code == 403
    assert server.post("/api/rooms", json={"game": "blackjack"}, headers=headers).status_code == 403


def test_health_and_metrics(server):
    def figures():
        families = text_string_to_metric_families(server.metrics())
        return {(sample.name, *sample.labels.values()): sample.value for f in families for sample in f.samples}

    before = figures()
    server.join(server.create(), "Ann").ok("sit")
    after = figures()
    for key in (("holecard_rooms", "blackjack"), ("holecard_commands_total", "ok")):
        assert after[key] == before[key] + 1
    assert server.get("/healthz").status_code == 200


def test_the_strategy_chart_follows_the_rules_asked_for(server):
    assert server.get("/api/strategy").json()["pairs"] == []
    assert server.get("/api/strategy?rules=casino&decks=1&surrender=true").json()["pairs"]
    assert "decks" in server.get("/api/strategy?rules=casino&decks=9").json()["error"]["message"]


class TestInvitations:
    @pytest.fixture(autouse=True)
    def on_a_network(self, monkeypatch):
        monkeypatch.setattr("holecard.web.address.lan_address", lambda: "192.168.1.5")

    @pytest.mark.parametrize(
        ("address", "browsed", "url"),
        [
            (Address("0.0.0.0", 8000), "http://localhost:8000/", "http://192.168.1.5:8000/r/K7QF2M"),
            (Address("0.0.0.0", 8000), "http://0.0.0.0:8000/", "http://192.168.1.5:8000/r/K7QF2M"),
            (Address("::", 8000), "http://[::1]:8000/", "http://192.168.1.5:8000/r/K7QF2M"),
            (Address("0.0.0.0", 8000), "http://desk.local:8000/", "http://desk.local:8000/r/K7QF2M"),
            (Address("127.0.0.1", 80, "https://cards.example"), "http://localhost/", "https://cards.example/r/K7QF2M"),
        ],
    )
    def test_an_invitation_carries_an_address_that_others_can_reach(self, address, browsed, url):
        assert address.invitation(browsed, "K7QF2M") == {"url": url, "reason": None}

    def test_on_loopback_it_says_why_there_is_none(self):
        invitation = Address("127.0.0.1", 8000).invitation("http://127.0.0.1:8000/", "K7QF2M")
        assert invitation["url"] is None
        assert "--host 0.0.0.0" in invitation["reason"]


def test_a_browsers_own_request_for_an_icon_is_no_error(server):
    assert server.get("/favicon.ico").status_code == 204


def test_only_the_password_guards_the_history_of_a_locked_room(server):
    plain, guarded = server.create(), server.create(password="sésame")
    for room in (plain, guarded):
        server.join(room, token=room["token"]).ok("lock", locked=True)

    def ask(room, **options):
        access, history = (server.get(f"/api/rooms/{room['code']}/{path}", **options) for path in ("access", "history"))
        return access.json().get("allowed"), history.status_code

    assert ask(plain) == ask(guarded, auth=(b"", "sésame ".encode())) == (True, 200)
    assert ask(guarded, headers={"Authorization": f"Bearer {guarded['token']}"}) == (True, 200)
    assert (ask(guarded), ask(guarded, auth=("", "wrong"))) == ((False, 401), (None, 403))


def test_rooms_can_be_asked_for_by_code(server):
    room = server.create(title="Private")
    server.join(room, token=room["token"]).send("close")
    rooms = server.get(f"/api/rooms?codes={room['code'].lower()},ZZZZZZ,,nonsense").json()["rooms"]
    assert rooms == [{"code": room["code"], "game": "blackjack", "closed": True, "locked": False}]
    assert server.get("/api/rooms?codes=" + ",".join(["ZZZZZZ"] * 11)).status_code == 400


def test_scripts_have_their_type_whatever_the_system_says(tmp_path):
    """Windows takes types from its registry, where some installers leave a wrong one."""
    wrong = "import mimetypes; mimetypes.add_type('text/plain', '.js'); from holecard.cli.main import main; main()"
    with Server(tmp_path, command=[sys.executable, "-c", wrong]) as server:
        script = re.search(r'src="([^"]+\.js)"', server.get("/").text)[1]
        assert server.get(script).headers["Content-Type"].startswith("text/javascript")
