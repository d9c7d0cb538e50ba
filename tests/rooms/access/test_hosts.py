import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.rooms.access.host_handover import HOST_GRACE_SECONDS


def turned_away(fake_server, *name, **credentials):
    with pytest.raises(HolecardError) as refusal:
        fake_server.join(*name, **credentials)
    return refusal.value.code


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("deal", {}),
        ("kick", {"member": "m1"}),
        ("lock", {"locked": True}),
        ("promote", {"member": "m2"}),
        ("options", {"options": {"chat": False}}),
        ("close", {}),
    ],
)
def test_only_the_host_runs_the_room(fake_server, command, fields):
    _, bo = fake_server.seated("Ann", "Bo")
    assert bo.refused(command, **fields) == "not_host"


def test_a_kicked_token_stays_out_across_a_restart_and_its_chat_goes(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    bo.ok("chat", text="something rude")
    ann.ok("kick", member=bo.member)
    assert bo.removed["code"] == "kicked"
    assert [seat["name"] for seat in ann.table["seats"]] == ["Ann"]
    assert (ann.state["chat"], ann.state["spectators"]) == ([], 0)
    assert bo.refused("sit") == "kicked"
    fake_server.restart()
    assert turned_away(fake_server, token=bo.token) == "kicked"


def test_a_lock_keeps_newcomers_out_and_lets_members_back(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.ok("lock", locked=True)
    bo.drop()
    assert turned_away(fake_server, "Cy") == turned_away(fake_server, "Cy", token="made up") == "locked"
    assert fake_server.join(token=bo.token).member == bo.member
    ann.ok("lock", locked=False)
    assert fake_server.join("Cy").member == "m3"


def test_a_password_is_asked_of_newcomers_only_and_stored_hashed(fake_server):
    (ann,) = fake_server.seated("Ann", password="sésame")
    fake_server.restart()
    assert turned_away(fake_server, "Bo") == "password_required"
    assert turned_away(fake_server, "Bo", password="sesame") == "wrong_password"
    bo = fake_server.join("Bo", password="se\u0301same")
    assert fake_server.join(token=bo.token).member == bo.member
    stored = b"".join(path.read_bytes() for path in fake_server.folder.iterdir())
    assert not any(secret.encode() in stored for secret in ("sésame", ann.token, bo.token))


def test_the_host_can_change_or_remove_the_password(fake_server):
    (ann,) = fake_server.seated("Ann", password="old")
    ann.ok("options", options={"password": "new"})
    assert turned_away(fake_server, password="old") == "wrong_password"
    ann.ok("options", options={"password": None})
    assert fake_server.join().state["options"]["password"] is False


def test_an_absent_hosts_role_passes_to_a_player_until_the_creator_is_back(fake_server):
    fake_server.create()
    ann, watcher, bo = (
        fake_server.join("Ann", token=fake_server.host_token),
        fake_server.join("Cy"),
        fake_server.join("Bo"),
    )
    bo.ok("sit")
    ann.drop()
    fake_server.wait(HOST_GRACE_SECONDS - 1)
    assert watcher.state["host"] == ann.member
    fake_server.wait(1)
    assert watcher.state["host"] == bo.member
    assert fake_server.join(token=ann.token).state["host"] == ann.member


def test_when_everyone_leaves_whoever_returns_is_host(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.drop()
    bo.drop()
    fake_server.wait(3600)
    fake_server.registry.unload_idle()
    assert fake_server.join(token=bo.token).state["host"] == bo.member


def test_a_restart_does_not_hand_the_room_to_the_first_one_back(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    fake_server.restart(after=600)
    assert fake_server.join(token=bo.token).state["host"] == ann.member


def test_handing_over_is_for_good(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.ok("promote", member=bo.member)
    ann.drop()
    assert fake_server.join(token=ann.token).state["host"] == bo.member
    assert bo.refused("promote", member="m99") == "unknown_member"


def test_a_closed_room_sends_everyone_away_and_keeps_its_history(fake_server, stack):
    stack("7S 10D 5D 9C")
    (ann,) = fake_server.seated("Ann", public=True)
    ann.ok("deal")
    ann.ok("close")
    assert (ann.state["closed"], ann.removed["code"]) == (True, "closed")
    assert turned_away(fake_server, token=ann.token) == "closed"
    assert fake_server.store.listings(10) == []
    assert fake_server.history()["rounds"][0]["dealer"]["cards"] == ["10D", "9C"]


def test_only_public_rooms_are_listed_and_the_listing_follows_the_room(fake_server):
    fake_server.create(title="Private")
    ann, _ = fake_server.seated("Ann", "Bo", public=True, title="Friday")
    (entry,) = map(json.loads, fake_server.store.listings(10))
    assert (entry["title"], entry["players"], entry["people"]) == ("Friday", 2, 2)
    ann.ok("options", options={"public": False})
    assert fake_server.store.listings(10) == []


def test_a_refused_option_takes_the_others_with_it(fake_server):
    (ann,) = fake_server.seated("Ann")
    assert ann.refused("options", options={"title": "New", "decks": 9}) == "bad_option"
    assert "decks" in ann.message


def test_chat_reaches_everyone_until_the_host_turns_it_off(fake_server):
    (ann,) = fake_server.seated("Ann")
    watcher = fake_server.join()
    assert watcher.refused("chat", text="hello") == "name_required"
    watcher.ok("rename", name="Cy")
    watcher.ok("chat", text="<b>hello</b>")
    assert [(line["name"], line["text"]) for line in ann.state["chat"]] == [("Cy", "<b>hello</b>")]
    ann.ok("options", options={"chat": False})
    assert watcher.refused("chat", text="hello") == "chat_off"


def test_chat_keeps_its_last_twenty_messages_however_long(fake_server):
    (ann,) = fake_server.seated("Ann")
    for _ in range(50):
        ann.ok("chat", text="🂡" * 300)
    assert ann.refused("chat", text="x" * 301) == ann.refused("chat", text=" \u200b ") == "bad_message"
    assert len(ann.state["chat"]) == 20
    assert len(msgspec.json.encode(ann.room.state)) < 27_000


def test_a_message_sent_again_under_its_key_appears_once_even_after_a_restart(fake_server):
    (ann,) = fake_server.seated("Ann")
    ann.ok("chat", text="hello", key="a")
    fake_server.restart()
    ann = fake_server.join(token=ann.token)
    for key in ("a", "b", None, None):
        ann.ok("chat", text="hello", key=key)
    assert len(ann.state["chat"]) == 4


def test_a_locked_room_says_so_before_it_asks_for_its_password(fake_server):
    (ann,) = fake_server.seated("Ann", password="open")
    ann.ok("lock", locked=True)
    assert {turned_away(fake_server, password=guess) for guess in (None, "wrong", "open")} == {"locked"}


@pytest.mark.parametrize(("chosen", "typed"), [("open sesame", "open sesame "), (" open sesame ", "open sesame")])
def test_spaces_around_a_password_do_not_count(fake_server, chosen, typed):
    fake_server.create(password=chosen)
    assert fake_server.join(password=typed).member == "m2"
    fake_server.restart()
    assert fake_server.join(password=typed).member == "m3"


def test_the_listing_counts_only_who_is_there_even_after_a_crash(fake_server):
    def counts():
        (entry,) = map(json.loads, fake_server.store.listings(10))
        return entry["people"], entry["players"], entry["away"]

    _, bo = fake_server.seated("Ann", "Bo", public=True)
    bo.drop()
    assert counts() == (1, 1, 1)
    fake_server.restart()
    fake_server.registry.adopt_unattended()
    assert (counts(), fake_server.store.unattended()) == ((0, 0, 2), [])


def test_the_operator_can_close_a_room_whether_or_not_it_is_open(fake_server):
    (ann,) = fake_server.seated("Ann")
    for code in (fake_server.code, fake_server.create()):
        fake_server.registry.close_room(code.lower())
        fake_server.wait(0)
        assert turned_away(fake_server, code=code) == "closed"
    assert "operator" in ann.removed["message"]


@pytest.mark.parametrize("garbage", [b"\x00\xff", b'{"format": 1, "room": {"game": "blackjack"}, "table": 7}'])
def test_a_damaged_room_says_so_and_the_others_go_on(fake_server, caplog, garbage):
    damaged, whole = fake_server.create(), fake_server.create()
    fake_server.store.close()
    with closing(sqlite3.connect(fake_server.folder / "holecard.db")) as database, database:
        database.execute("UPDATE rooms SET snapshot = ? WHERE code = ?", (garbage, damaged))
    fake_server.restart()
    with pytest.raises(HolecardError) as refusal:
        fake_server.join(code=damaged)
    assert refusal.value.code == "damaged"
    assert "again" not in refusal.value.message
    assert "holecard.db" in caplog.text
    assert fake_server.join(code=whole).member == "m2"
