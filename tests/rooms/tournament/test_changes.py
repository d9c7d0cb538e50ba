"""What everyone is told when the host changes something, and what becomes of remote seats."""

import json

import pytest


def latest(client):
    return client.state["announcements"][-1]["text"]


def attached(server, host, seat):
    invitation = host.ok("invite", seat=seat)["invitation"]
    agent = server.join(invitation=invitation)
    agent.ok("attach", invitation=invitation)
    return agent


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"chips": 2000, "games": 1}, "2,000 chips each and 1 game"),
        ({"lineup": ["rock", "Champion"]}, "the line-up Rock, Champion"),
        ({"variant": "no-limit", "ante": 1}, "no-limit rules, blinds of 1/2, an ante of 1 and blinds that never rise"),
        ({"seed": 987654321}, "a seed of the host's choice"),
    ],
)
def test_a_change_of_options_is_announced(clocked, options, told):
    host = clocked.hosted()
    host.ok("options", options=options)
    late = clocked.join()
    assert latest(late) == f"The host changed the tournament. It now has {told}."
    assert "987654321" not in json.dumps(late.state)


def test_saving_the_same_options_announces_nothing(clocked):
    host = clocked.hosted(remote=["Ann"])
    host.ok("options", options={**host.table["options"], "seed": None})
    assert host.state["announcements"] == []


def test_showing_the_cards_and_skipping_to_the_end_are_announced(clocked):
    host = clocked.hosted(remote=["Ann"], games=2)
    host.ok("step")
    host.ok("options", options={"show_folded": True})
    assert latest(host).endswith("every hole card on show.")
    host.ok("finish")
    assert "skipped to the end" in latest(host)


def test_a_renamed_remote_seat_keeps_its_agent_and_a_removed_one_is_announced(clocked):
    host = clocked.hosted(remote=["Ann", "Bo", "Cy"])
    ann, bo, cy = (attached(clocked, host, seat) for seat in range(3))

    def seats():
        return [(seat["agent"], seat["member"]) for seat in host.table["remote"]]

    host.ok("options", options={"remote": ["Anna", "Cy", "Bo"], "lineup": ["Rock"]})
    assert seats() == [("Anna", ann.member), ("Cy", cy.member), ("Bo", bo.member)]
    assert latest(host) == "The remote seat Ann is now called Anna. Its invitation still works."
    host.ok("options", options={"remote": ["Cy", "Bo"]})
    assert seats() == [("Cy", cy.member), ("Bo", bo.member)]
    assert latest(host) == "The remote seat Anna was removed. Its invitation no longer works."
    assert [len(agent.heard("unseated")) for agent in (ann, bo, cy)] == [1, 0, 0]


def test_a_replaced_invitation_gets_a_new_public_id(clocked):
    host = clocked.hosted(remote=["Ann"])
    first, second = host.ok("invite", seat=0), host.ok("invite", seat=0)
    assert first["invitation_id"] != second["invitation_id"] == host.table["remote"][0]["invitation_id"]
    assert "replaced the invitation of Ann" in latest(host)
