import logging
from dataclasses import replace

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.rooms.access.names import clean_name
from holecard.rooms.registry import IDLE_SECONDS
from holecard.rooms.settings import Limits
from holecard.rooms.store import StoreFailed
from support.fake_clock import FakeServer

DAY = 24 * 60 * 60


def test_a_phone_that_reconnects_before_its_old_socket_closes_stays_connected(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    again = fake_server.join(token=bo.token)
    bo.drop()
    assert [seat["connected"] for seat in ann.table["seats"]] == [True, True]
    again.drop()
    assert [seat["connected"] for seat in ann.table["seats"]] == [True, False]


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "محمد", "👩‍👩‍👧", "<img src=x onerror=alert(1)>", "=1+1", 'O\'Neil "Jr"']
)
def test_a_name_in_any_script_is_kept_as_written(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "x" * 33, 7, ["Ann"]])
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(HolecardError, match="name"):
        clean_name(name)


def test_a_name_cannot_break_a_line_or_reverse_its_neighbours():
    assert clean_name(" A\r\n\x1b[2J\u202eB\x00 ") == "A [2JB"


def test_names_that_look_alike_are_numbered(fake_server):
    ann, *_ = fake_server.seated("Ann", "Ann", "ANN", "A\u200bnn", "Ａｎｎ")
    names = [seat["name"] for seat in ann.table["seats"]]
    assert names == ["Ann", "Ann (2)", "ANN (3)", "A\u200bnn (4)", "Ａｎｎ (5)"]


def test_a_name_of_full_length_that_needs_a_number_is_still_a_name_that_is_allowed(fake_server):
    name = "Alexandria Montgomery-Smithson 7"
    _, second = fake_server.seated(name, name)
    numbered = second.seat["name"]
    assert numbered == "Alexandria Montgomery…hson 7 (2)"
    assert second.ok("rename", name=numbered)["name"] == numbered


def test_every_member_can_be_listed_found_and_removed_but_is_not_in_the_state(fake_server):
    (ann,) = fake_server.seated("Ann")
    gone = fake_server.join("Bo")
    gone.drop()
    crowd = [fake_server.join() for _ in range(120)]
    fake_server.wait(1)
    assert len(msgspec.json.encode(ann.room.state)) < 1500
    pages = [ann.ok("people", offset=offset) for offset in (0, 50, 100)]
    people = [person for page in pages for person in page["people"]]
    assert [person["member"] for person in people] == [guest.member for guest in (ann, *crowd, gone)]
    assert people[-1] == {"member": gone.member, "name": "Bo", "connected": False, "seated": False}
    (found,) = ann.ok("people", search="guest 122")["people"]
    ann.ok("kick", member=found["member"])
    assert (crowd[-1].removed["code"], ann.ok("people")["total"]) == ("kicked", 121)


def test_someone_who_returns_to_find_their_name_taken_is_numbered(fake_server):
    fake_server.create()
    first = fake_server.join("Ann")
    first.drop()
    fake_server.join("Ann")
    assert [watcher["name"] for watcher in fake_server.join(token=first.token).state["watchers"]] == ["Ann", "Ann (2)"]


def test_a_name_cannot_forge_a_field_of_the_log(fake_server, caplog):
    fake_server.create()
    with caplog.at_level(logging.INFO, "holecard"):
        fake_server.join('x" member=m1')
    assert caplog.messages[-1] == f'joined room={fake_server.code} member=m2 name="x\\" member=m1" address=a'


def test_a_crowd_is_told_of_arrivals_in_batches(fake_server):
    (ann,) = fake_server.seated("Ann")
    for _ in range(300):
        fake_server.join("Bo")
    fake_server.wait(1)
    assert ann.state["spectators"] == 300
    assert len(ann.events) < 40
    assert len({watcher["name"] for watcher in ann.state["watchers"]}) == 40


def test_an_idle_room_leaves_memory_and_comes_back_on_demand(fake_server):
    (ann,) = fake_server.seated("Ann")
    fake_server.wait(IDLE_SECONDS)
    fake_server.registry.unload_idle()
    assert fake_server.code in fake_server.registry.rooms
    ann.drop()
    fake_server.wait(IDLE_SECONDS)
    fake_server.registry.unload_idle()
    assert fake_server.registry.rooms == {}
    back = fake_server.join(code=fake_server.code.lower(), token=ann.token)
    assert back.seat["name"] == "Ann"
    assert back.state["seq"] > ann.state["seq"]


def test_rooms_are_deleted_after_the_stated_days(fake_server):
    old = fake_server.create()
    fake_server.wait(2 * DAY)
    newer = fake_server.create()
    fake_server.wait(89 * DAY)
    fake_server.registry.purge()
    assert (fake_server.store.peek(old) is None, fake_server.store.peek(newer) is None) == (True, False)


def test_a_failed_write_refuses_the_move_and_the_same_card_comes_later(fake_server, stack, monkeypatch):
    stack("2S 4H 10D 3D 5C 9C 8H")
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.ok("deal")

    def full(change):
        raise StoreFailed("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(fake_server.store, "save", full)
        assert ann.refused("hit", turn=ann.table["turn"]) == ann.refused("rename", name="Al") == "unavailable"
        bo.drop()
        fake_server.wait(5)
    fake_server.wait(1)
    assert ann.table["seats"][1]["connected"] is False
    ann.move("hit")
    assert (ann.seat["name"], ann.seat["hands"][0]["cards"]) == ("Ann", ["2S", "3D", "8H"])


def test_a_newcomer_gets_in_when_the_room_was_taken_and_this_node_has_not_heard(fake_server):
    (ann,) = fake_server.seated("Ann")
    fake_server.store.release(ann.room.code)
    bo = fake_server.join("Bo")
    assert (ann.connected, ann.removed, bo.connected) == (False, None, True)
    assert [seat["name"] for seat in bo.table["seats"]] == ["Ann"]


class TestLimits:
    @pytest.fixture
    def fake_server(self, tmp_path):
        limited = FakeServer(tmp_path, replace(Limits(), rooms=3, spectators=310, members=320))
        yield limited
        limited.store.close()

    def code_of(self, action, *arguments, **options):
        with pytest.raises(HolecardError) as refusal:
            action(*arguments, **options)
        return refusal.value.code

    def test_a_flood_of_commands_is_refused_for_that_member_alone_and_for_a_while(self, fake_server):
        ann, bo = fake_server.seated("Ann", "Bo")
        for _ in range(99):
            ann.ok("ping")
        assert ann.refused("ready") == "rate_limited"
        bo.ok("ready")
        fake_server.wait(1)
        assert ann.ok("ready")["ok"]

    def test_a_class_behind_one_address_gets_in_at_once_and_the_rest_are_told_why_not(self, fake_server):
        fake_server.create(password="open")
        for _ in range(310):
            fake_server.join(password="open")
        assert self.code_of(fake_server.join, password="open") == "room_full"
        assert fake_server.join(token=fake_server.host_token).member == "m1"

    def test_guessing_a_password_is_cut_off_for_that_address(self, fake_server):
        fake_server.create(password="open")
        codes = [self.code_of(fake_server.join, password=str(guess)) for guess in range(51)]
        assert codes == ["wrong_password"] * 50 + ["rate_limited"]
        assert self.code_of(fake_server.join, password="open") == "rate_limited"
        assert fake_server.join(password="open", address="b").member == "m2"

    def test_guessing_codes_is_cut_off(self, fake_server):
        codes = [self.code_of(fake_server.join, code="AAAAAA") for _ in range(601)]
        assert codes[-2:] == ["unknown_room", "rate_limited"]

    def test_a_member_gets_in_from_an_address_that_has_used_up_its_codes(self, fake_server):
        code, registry = fake_server.create(), fake_server.registry
        for _ in range(600):
            self.code_of(fake_server.join, code="AAAAAA")
        assert fake_server.join(token=fake_server.host_token).member == "m1"
        assert registry.read(code, "a", fake_server.host_token).code == code
        for guess in (code, "AAAAAA"):
            for token in (None, "made up"):
                assert self.code_of(fake_server.join, code=guess, token=token) == "rate_limited"
                assert self.code_of(registry.read, guess, "a", token) == "rate_limited"

    def test_rooms_that_nobody_has_used_for_a_day_do_not_fill_the_server(self, fake_server):
        for _ in range(3):
            fake_server.create()
        assert self.code_of(fake_server.create) == "server_full"
        fake_server.wait(DAY + 120)
        assert fake_server.create()

    def test_visitors_are_forgotten_before_players_and_the_kicked(self, fake_server):
        ann, bo, rude = fake_server.seated("Ann", "Bo", "Rude")
        ann.ok("kick", member=rude.member)
        bo.drop()
        for _ in range(400):
            fake_server.join().drop()
        assert len(fake_server.store.peek(fake_server.code).members) == 320
        assert fake_server.join(token=bo.token).seat["name"] == "Bo"
        assert self.code_of(fake_server.join, token=rude.token) == "kicked"

    def test_the_oldest_of_too_many_tabs_is_dropped(self, fake_server):
        (ann,) = fake_server.seated("Ann")
        tabs = [fake_server.join(token=ann.token) for _ in range(10)]
        assert ann.removed["code"] == "too_many_tabs"
        assert all(tab.connected for tab in tabs)
