"""The host gives a seat back to someone whose device is dead."""

import pytest

from holecard.rooms.seats.giving import AWAY_SECONDS
from support.holdem import FakeHoldem


@pytest.fixture
def holdem(tmp_path):
    opened = FakeHoldem(tmp_path / "data")
    yield opened
    opened.store.close()


def lose_device(server, guest, name="Bo"):
    guest.drop()
    server.wait(AWAY_SECONDS + 1)
    return server.join(name)


def next_hand(holdem):
    number = holdem.table["number"]
    holdem.play_out("fold")
    while holdem.table["number"] == number:
        holdem.wait(0.5)


def cards_known(holdem, guest):
    return [[row["seat"] for row in game["seats"] if any(row["cards"])] for game in holdem.games(guest.member)]


@pytest.mark.parametrize("format", ["cash", "tournament"])
def test_the_seat_passes_at_the_next_hand_and_no_earlier_card_goes_with_it(holdem, format):
    ann, bo, _ = holdem.dealt("Ann", "Bo", "Cy", turn_seconds=600, format=format)
    next_hand(holdem)
    new = lose_device(holdem, bo)
    ann.ok("give_seat", member=bo.member, to=new.member)
    assert new.state["announcements"][-1]["text"].startswith("Ann gives Bo's seat to Bo (2)")
    assert new.seat is None and new.refused("my_hand") == "not_playing"

    holdem.restart()
    holdem.people = [ann, _, new] = [holdem.join(token=one.token) for one in (ann, _, new)]
    while holdem.table["number"] == 2:
        holdem.play("fold") if holdem.table["active"] in (0, 2) else holdem.wait(1)

    assert (new.seat["seat"], new.seat["name"], new.seat["sitting_out"]) == (1, "Bo", False)
    assert min(private["number"] for private in new.heard("private")) == 3
    assert cards_known(holdem, new)[:2] == [[], []] and cards_known(holdem, bo)[:2] == [[1], [1]]
    assert new.ok("proof", number=2)["proof"]["salts"] == {}
    assert sorted(row["name"] for row in holdem.ledger()) == ["Ann", "Bo", "Cy"]
    assert sum(row["net"] for row in holdem.ledger()) == 0


def test_a_host_cannot_take_the_seat_of_someone_who_is_here_or_comes_back(holdem):
    ann, bo, cy = holdem.dealt("Ann", "Bo", "Cy", turn_seconds=600)
    new, nameless = holdem.join("Di"), holdem.join()
    giving = {"member": bo.member, "to": new.member}
    assert ann.refused("give_seat", **giving) == "not_allowed"
    bo.drop()
    assert ann.refused("give_seat", **giving) == "not_allowed"
    holdem.wait(AWAY_SECONDS + 1)
    assert cy.refused("give_seat", **giving) == "not_host"
    assert new.refused("take_seat_back") == "not_allowed"
    for to, code in [(ann, "not_allowed"), (nameless, "not_allowed"), (cy, "already_seated")]:
        assert ann.refused("give_seat", member=bo.member, to=to.member) == code
    ann.ok("give_seat", **giving)
    holdem.people.append(bo := holdem.join(token=bo.token))
    assert new.state["announcements"][-1]["text"] == "Bo is back, and keeps the seat."
    next_hand(holdem)
    assert bo.seat and not new.seat and not new.heard("private")
    ann.ok("kick", member=bo.member)
    holdem.wait(AWAY_SECONDS + 1)
    assert ann.refused("give_seat", **giving) == "unknown_member"


def test_the_old_device_takes_its_seat_back_however_often_it_was_passed_on(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    second = lose_device(fake_server, bo, "Di")
    ann.ok("give_seat", member=bo.member, to=second.member)
    assert second.seat["name"] == "Di"
    third = lose_device(fake_server, second, "Ed")
    ann.ok("give_seat", member=second.member, to=third.member)
    bo = fake_server.join(token=bo.token)
    assert bo.state["given_seats"] == {bo.member: second.member, second.member: third.member}
    bo.ok("take_seat_back")
    assert bo.seat["seat"] == 1 and third.seat is None and bo.state["given_seats"] == {}


def test_a_blackjack_seat_passes_with_its_chips_when_the_round_ends(fake_server, stack):
    stack("10S 10D 10H 10C 9D 7S")
    ann, bo = fake_server.seated("Ann", "Bo", rules="casino")
    ann.ok("bet", amount=10)
    bo.ok("bet", amount=100)
    new = lose_device(fake_server, bo)
    new.ok("sit")
    new.ok("leave")
    ann.ok("give_seat", member=bo.member, to=new.member)
    ann.move("stand")
    assert new.seat is None
    fake_server.wait(31)
    assert (new.seat["seat"], new.seat["name"], new.seat["chips"]) == (1, "Bo", 1100)


def test_the_hosts_own_seat_passes_without_the_hosts_role(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    new = lose_device(fake_server, ann, "Ann")
    fake_server.wait(10)
    assert bo.refused("give_seat", member=ann.member, to=new.member) == "not_host"
    fake_server.wait(300)
    bo.ok("give_seat", member=ann.member, to=new.member)
    assert new.seat["seat"] == 0 and new.state["owner"] == ann.member
