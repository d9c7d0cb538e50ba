"""Agents among the people, and hints."""

import pytest

from holecard.poker import STAY, PokerAgent
from holecard.rooms.holdem.agents import worker

BOARD = "2C 7D 9H JS 3C"


@pytest.fixture
def spies(monkeypatch):
    """Every built-in agent stays, and keeps what it is given."""
    made = []

    class Spy(PokerAgent):
        def __init__(self):
            self.views, self.hands = [], []
            made.append(self)

        def decide(self, view):
            assert (self.cards, self.chips) == (view.cards, view.chips)
            self.views.append(view)
            return STAY

        def remember(self, hand):
            self.hands.append(hand)

    monkeypatch.setattr(worker, "built_in", lambda name: Spy)
    return made


def remote(holdem, host, seat=3):
    invitation = host.ok("invite", seat=seat, name="Bot")["invitation"]
    agent = holdem.join(invitation=invitation)
    assert agent.ok("attach", invitation=invitation)["seat"] == seat
    return agent, invitation


def test_an_agent_takes_a_moment_and_is_told_each_hand_once_without_mucked_cards(holdem, stack, spies):
    stack(f"AS AH KS KH {BOARD}")
    (ann,) = holdem.dealt("Ann", lineup=["Rock"])
    holdem.play("stay")
    holdem.wait(0.5)
    assert (holdem.table["active"], holdem.column("member")) == (5, [ann.member, None])
    for _ in range(2):
        holdem.play_out()
        ann.ok("deal")
    (spy,) = spies
    assert (spy.views[0].cards, spy.views[0].seat, spy.views[0].agent) == (("AS", "AH"), 5, "Rock")
    assert [(hand.shown, hand.net) for hand in spy.hands] == [({"Rock": ("AS", "AH")}, 2)]

    holdem.restart()
    holdem.people.append(holdem.join(token=ann.token))
    holdem.play_out()
    assert [hand.number for hand in spies[1].hands] == [1, 2]


def test_all_tables_share_one_process_and_a_dead_one_is_replaced(holdem):
    for _ in range(5):
        holdem.dealt("Ann", lineup=["Climber", "Rock"])
        holdem.play_out()
    assert len(holdem.workers) == 1
    holdem.workers[0].stop()
    holdem.people[0].ok("deal")
    holdem.play_out()
    assert len(holdem.workers) == 2 and holdem.games()[1]["faults"] == []


def test_a_worker_that_cannot_start_is_a_fault_and_no_stall(holdem):
    def broken(_module, _priority):
        raise OSError("no more processes")

    holdem.clock.worker = broken
    holdem.dealt("Ann", lineup=["AlwaysStay"])
    holdem.play(10)
    holdem.wait(1.5)
    assert (holdem.table["phase"], holdem.column("timed_out")) == ("done", [None, True])


def test_an_agent_rebuys_when_it_runs_out_and_keeps_its_stack_when_it_is_removed(holdem, stack):
    stack(f"KS KH AS AH {BOARD}")
    (ann,) = holdem.dealt("Ann", lineup=["AlwaysStay"])
    holdem.play(200)
    holdem.play_out()
    ann.ok("deal")
    assert ann.refused("remove_agent", seat=0) == "bad_seat"
    ann.ok("remove_agent", seat=5)
    assert [ann.ok("add_agent", agent="alwaysstay")["seat"] for _ in range(2)] == [1, 2]
    assert holdem.column("name") == ["Ann", "AlwaysStay", "AlwaysStay 2"]
    assert [(row["bought"], row["chips"]) for row in holdem.ledger()] == [(200, 401), (200, 200), (400, 199)]


def test_a_remote_agent_is_asked_and_told_and_its_nonsense_is_a_fault(holdem):
    (ann,) = holdem.seated("Ann", password="secret")
    agent, _ = remote(holdem, ann)
    ann.ok("deal")
    holdem.play("stay")
    holdem.wait(1.5)
    agent.ok("move", turn=agent.heard("decide")[-1]["turn"], move="raise", to=10)
    holdem.play(30)
    holdem.wait(1.5)
    agent.ok("move", turn=agent.heard("decide")[-1]["turn"], move="raise", to=31)
    assert (holdem.table["phase"], holdem.column("chips"), holdem.column("member")[1]) == ("done", [210, 190], None)
    assert "from 50 to 200" in agent.heard("fault")[0]["message"]
    (told,) = agent.heard("remember")
    assert [len(seat["cards"]) for seat in told["hand"]["seats"]] == [0, 2] and not agent.heard("private")


def test_a_silent_remote_agent_loses_its_turn_and_an_absent_one_is_not_dealt_in(holdem):
    (ann,) = holdem.seated("Ann")
    agent, _ = remote(holdem, ann)
    ann.ok("deal")
    holdem.play(10)
    holdem.wait(6.5)
    assert holdem.table["phase"] == "done"
    assert agent.refused("move", turn=agent.heard("decide")[0]["turn"], move="stay") == "stale"
    agent.drop()
    assert ann.refused("deal") == "no_players"


def test_the_host_cannot_see_a_remote_agents_cards_by_taking_over_its_seat(holdem):
    (ann,) = holdem.seated("Ann")
    agent, invitation = remote(holdem, ann)
    ann.ok("deal")
    assert ann.refused("attach", invitation=invitation) == "already_seated"
    second_tab, _ = remote(holdem, ann)
    holdem.play_out()
    assert agent.heard("unseated") and not second_tab.heard("decide") and not second_tab.heard("remember")


def test_odds_need_hints_and_count_only_the_pot_that_a_short_stack_can_win(holdem, stack):
    stack(f"AS AH KS KH {BOARD}")
    ann, bo = holdem.dealt("Ann", "Bo")
    assert (bo.ok("my_hand")["hand"], bo.refused("my_hand", odds=True)) == ("Pair of aces", "hints_off")
    assert holdem.join("Cy").refused("my_hand") == "not_playing"
    holdem.play(100, "stay", 2, "fold")
    ann.ok("options", options={"hints": True})
    ann.ok("deal")
    holdem.play(300)
    odds = ann.ok("my_hand", odds=True)
    assert (odds["to_call"], odds["pot_odds"], odds["opponents"]) == (98, 0.49, 1)
    assert odds["equity"] == pytest.approx(0.852, abs=0.005)
