"""A member moves to another device by a link."""

import pytest

from holecard.errors import HolecardError
from holecard.fairness import commit

VALUE = "ab" * 32


def link(guest):
    return guest.ok("transfer")["fragment"].removeprefix("#transfer=")


def refusal(server, **credentials):
    with pytest.raises(HolecardError) as refused:
        server.join(**credentials)
    return refused.value.code


def test_the_new_device_is_the_same_member_and_the_old_one_is_told_why_it_stops(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.ok("options", options={"password": "sesame"})
    ann.ok("lock", locked=True)
    secret = link(ann)
    assert secret not in str(bo.events)
    fake_server.restart()
    ann = fake_server.join(token=ann.token)
    phone = fake_server.join("Other", transfer=secret)
    fake_server.wait(0)
    assert (phone.member, phone.state["host"], phone.seat["name"]) == (ann.member, ann.member, "Ann")
    assert phone.seat["connected"] and ann.removed["code"] == "moved"
    assert refusal(fake_server, token=ann.token) == "moved"
    assert fake_server.registry.read(fake_server.code, "a").member(ann.token) is None
    assert refusal(fake_server, transfer=secret) == "bad_transfer"


def test_a_link_ends_after_five_minutes_or_with_a_newer_one_or_with_its_member(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    replaced, late = link(ann), link(ann)
    assert refusal(fake_server, transfer=replaced) == "bad_transfer"
    fake_server.wait(2)
    in_time = link(bo)
    fake_server.wait(298)
    assert refusal(fake_server, transfer=late) == "bad_transfer"
    bo = fake_server.join(transfer=in_time)
    secret = link(bo)
    ann.ok("kick", member=bo.member)
    assert refusal(fake_server, transfer=secret) == "kicked"


def test_a_device_that_offers_its_own_token_gets_in_again_if_the_answer_is_lost(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    credentials = {"transfer": link(ann), "token": "t" * 32}
    fake_server.join(**credentials).drop()
    phone = fake_server.join(**credentials)
    assert (phone.member, phone.token) == (ann.member, "t" * 32)
    for unfit in ("short", bo.token, ann.token):
        phone = fake_server.join(transfer=link(phone), token=unfit)
        assert phone.member == ann.member and phone.token != unfit
    assert fake_server.join(token=bo.token).member == bo.member


def test_a_hash_that_only_the_old_device_could_reveal_is_not_waited_for(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    bo.ok("commit", deck=1, hash=commit(VALUE))
    fake_server.join(transfer=link(bo))
    ann.ok("deal")
    assert ann.table["round"] == 1
    assert (ann.table["fair"]["current"] or ann.table["fair"]["last"])["contributions"] == []
