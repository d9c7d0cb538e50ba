import logging
from dataclasses import replace

import pytest

from holecard.errors import HolecardError
from holecard.rooms.access.names import clean_name
from holecard.rooms.registry import IDLE_SECONDS
from holecard.rooms.settings import Limits
from holecard.rooms.store import StoreFailed
from support.fake_clock import Parlour

DAY = 24 * 60 * 60


def test_a_phone_that_reconnects_before_its_old_socket_closes_stays_connected(parlour):
    ann, bo = parlour.seated("Ann", "Bo")
    again = parlour.join(token=bo.token)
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


def test_names_that_look_alike_are_numbered(parlour):
    ann, *_ = parlour.seated("Ann", "Ann", "ANN", "A\u200bnn", "Ａｎｎ")
    names = [seat["name"] for seat in ann.table["seats"]]
    assert names == ["Ann", "Ann (2)", "ANN (3)", "A\u200bnn (4)", "Ａｎｎ (5)"]


def test_someone_who_returns_to_find_their_name_taken_is_numbered(parlour):
    parlour.create()
    first = parlour.join("Ann")
    first.drop()
    parlour.join("Ann")
    assert [watcher["name"] for watcher in parlour.join(token=first.token).state["watchers"]] == ["Ann", "Ann (2)"]


def test_a_name_cannot_forge_a_field_of_the_log(parlour, caplog):
    parlour.create()
    with caplog.at_level(logging.INFO, "holecard"):
        parlour.join('x" member=m1')
    assert caplog.messages[-1] == f'joined room={parlour.code} member=m2 name="x\\" member=m1" address=a'


def test_a_crowd_is_told_of_arrivals_in_batches(parlour):
    (ann,) = parlour.seated("Ann")
    for _ in range(300):
        parlour.join("Bo")
    parlour.wait(1)
    assert ann.state["spectators"] == 300
    assert len(ann.events) < 40
    assert len({watcher["name"] for watcher in ann.state["watchers"]}) == 40


def test_an_idle_room_leaves_memory_and_comes_back_on_demand(parlour):
    (ann,) = parlour.seated("Ann")
    parlour.wait(IDLE_SECONDS)
    parlour.house.put_away_idle()
    assert parlour.code in parlour.house.rooms
    ann.drop()
    parlour.wait(IDLE_SECONDS)
    parlour.house.put_away_idle()
    assert parlour.house.rooms == {}
    back = parlour.join(code=parlour.code.lower(), token=ann.token)
    assert back.seat["name"] == "Ann"
    assert back.state["seq"] > ann.state["seq"]


def test_rooms_are_deleted_after_the_stated_days(parlour):
    old = parlour.create()
    parlour.wait(2 * DAY)
    newer = parlour.create()
    parlour.wait(89 * DAY)
    parlour.house.purge()
    assert (parlour.store.peek(old) is None, parlour.store.peek(newer) is None) == (True, False)


def test_a_failed_write_refuses_the_move_and_the_same_card_comes_later(parlour, stack, monkeypatch):
    stack("2S 4H 10D 3D 5C 9C 8H")
    ann, bo = parlour.seated("Ann", "Bo")
    ann.ok("deal")

    def full(change):
        raise StoreFailed("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(parlour.store, "save", full)
        assert ann.refused("hit", turn=ann.table["turn"]) == ann.refused("rename", name="Al") == "unavailable"
        bo.drop()
        parlour.wait(5)
    parlour.wait(1)
    assert ann.table["seats"][1]["connected"] is False
    ann.move("hit")
    assert (ann.seat["name"], ann.seat["hands"][0]["cards"]) == ("Ann", ["2S", "3D", "8H"])


def test_a_newcomer_gets_in_when_the_room_was_taken_and_this_node_has_not_heard(parlour):
    (ann,) = parlour.seated("Ann")
    parlour.store.release(ann.room.code)
    bo = parlour.join("Bo")
    assert (ann.connected, ann.removed, bo.connected) == (False, None, True)
    assert [seat["name"] for seat in bo.table["seats"]] == ["Ann"]


class TestLimits:
    @pytest.fixture
    def parlour(self, tmp_path):
        limited = Parlour(tmp_path, replace(Limits(), rooms=3, spectators=310, members=320))
        yield limited
        limited.store.close()

    def code_of(self, action, *arguments, **options):
        with pytest.raises(HolecardError) as refusal:
            action(*arguments, **options)
        return refusal.value.code

    def test_a_flood_of_commands_is_refused_for_that_member_alone_and_for_a_while(self, parlour):
        ann, bo = parlour.seated("Ann", "Bo")
        for _ in range(99):
            ann.ok("ping")
        assert ann.refused("ready") == "rate_limited"
        bo.ok("ready")
        parlour.wait(1)
        assert ann.ok("ready")["ok"]

    def test_a_class_behind_one_address_gets_in_at_once_and_the_rest_are_told_why_not(self, parlour):
        parlour.create(password="open")
        for _ in range(310):
            parlour.join(password="open")
        assert self.code_of(parlour.join, password="open") == "room_full"
        assert parlour.join(token=parlour.host_token).member == "m1"

    def test_guessing_a_password_is_cut_off_for_that_address(self, parlour):
        parlour.create(password="open")
        codes = [self.code_of(parlour.join, password=str(guess)) for guess in range(51)]
        assert codes == ["wrong_password"] * 50 + ["rate_limited"]
        assert self.code_of(parlour.join, password="open") == "rate_limited"
        assert parlour.join(password="open", address="b").member == "m2"

    def test_guessing_codes_is_cut_off(self, parlour):
        codes = [self.code_of(parlour.join, code="AAAAAA") for _ in range(601)]
        assert codes[-2:] == ["unknown_room", "rate_limited"]

    def test_rooms_that_nobody_has_used_for_a_day_do_not_fill_the_server(self, parlour):
        for _ in range(3):
            parlour.create()
        assert self.code_of(parlour.create) == "server_full"
        parlour.wait(DAY + 120)
        assert parlour.create()

    def test_passers_by_are_forgotten_before_players_and_the_kicked(self, parlour):
        ann, bo, rude = parlour.seated("Ann", "Bo", "Rude")
        ann.ok("kick", member=rude.member)
        bo.drop()
        for _ in range(400):
            parlour.join().drop()
        assert len(parlour.store.peek(parlour.code).members) == 320
        assert parlour.join(token=bo.token).seat["name"] == "Bo"
        assert self.code_of(parlour.join, token=rude.token) == "kicked"

    def test_the_oldest_of_too_many_tabs_is_dropped(self, parlour):
        (ann,) = parlour.seated("Ann")
        tabs = [parlour.join(token=ann.token) for _ in range(10)]
        assert ann.removed["code"] == "too_many_tabs"
        assert all(tab.connected for tab in tabs)
