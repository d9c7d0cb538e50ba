import pytest

from holecard.rooms.access.host_handover import HOST_GRACE_SECONDS, MODERATE_AFTER_SECONDS

OWNERS_ONLY = [
    ("close", {}),
    ("promote", {"member": "m3"}),
    ("options", {"options": {"password": "mine now"}}),
    ("options", {"options": {"chips": 50}}),
]


@pytest.fixture
def room(fake_server):
    """Ann, the host, is away. Bo stands in, and Cy is seated too."""
    ann, bo, cy = fake_server.seated("Ann", "Bo", "Cy", turn_seconds=600)
    ann.drop()
    fake_server.wait(HOST_GRACE_SECONDS)
    return ann, bo, cy


def latest(guest):
    announcement = guest.state["announcements"][-1]
    return announcement["kind"], announcement["member"]


def test_everyone_is_told_who_stands_in_and_when_the_host_is_back(fake_server, room):
    ann, bo, cy = room
    assert (cy.state["host"], cy.state["owner"], latest(cy)) == (bo.member, ann.member, ("stand_in", bo.member))
    assert "for now" in cy.state["announcements"][-1]["text"]
    fake_server.join(token=ann.token)
    assert (cy.state["host"], cy.state["stand_in"], latest(cy)) == (ann.member, None, ("host_back", ann.member))


def test_a_stand_in_may_only_deal(room):
    _, bo, cy = room
    for command, fields in [*OWNERS_ONLY, ("lock", {"locked": True}), ("kick", {"member": cy.member})]:
        assert bo.refused(command, **fields) == "not_host"
    assert bo.state["stand_in"]["commands"] == ["deal"]
    assert bo.ok("deal")["ok"]


def test_after_five_minutes_a_stand_in_may_also_lock_and_remove(fake_server, room):
    ann, bo, cy = room
    fake_server.wait(MODERATE_AFTER_SECONDS - 1)
    assert bo.refused("lock", locked=True) == "not_host"
    fake_server.wait(1)
    assert (latest(cy), bo.state["stand_in"]["commands"]) == (
        ("stand_in_moderates", bo.member),
        ["deal", "give_seat", "kick", "lock"],
    )
    for command, fields in OWNERS_ONLY:
        assert bo.refused(command, **fields) == "not_host"
    assert bo.refused("kick", member=ann.member) == "not_allowed"
    bo.ok("lock", locked=True)
    bo.ok("lock", locked=False)
    bo.ok("kick", member=cy.member)
    assert cy.removed["code"] == "kicked"


def test_a_stand_in_cannot_undo_the_hosts_lock(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.ok("lock", locked=True)
    ann.drop()
    fake_server.wait(HOST_GRACE_SECONDS + MODERATE_AFTER_SECONDS)
    assert bo.refused("lock", locked=False) == "not_host"
    assert "host locked" in bo.message


def test_a_spectator_never_stands_in(fake_server):
    (ann,) = fake_server.seated("Ann")
    watcher = fake_server.join("Bo")
    ann.drop()
    fake_server.wait(3600)
    assert (watcher.state["host"], watcher.refused("close")) == (ann.member, "not_host")
    watcher.ok("sit")
    assert watcher.state["host"] == watcher.member


def test_a_stand_in_who_stands_up_passes_the_role_on_and_the_wait_starts_again(fake_server, room):
    _, bo, cy = room
    fake_server.wait(MODERATE_AFTER_SECONDS)
    bo.ok("leave")
    assert (cy.state["host"], cy.state["stand_in"]["commands"]) == (cy.member, ["deal"])
    assert bo.refused("deal") == cy.refused("lock", locked=True) == "not_host"
