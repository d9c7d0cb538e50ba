"""A cash game's buy-ins, approvals, corrections and waiting list."""

import pytest

from holecard.errors import HolecardError

RANGE = {"min_buy_in": 100, "max_buy_in": 400}


def announced(person):
    return person.state["announcements"][-1]["text"]


def books(holdem):
    return {row["name"]: (row["bought"], row["net"]) for row in holdem.ledger()}


def test_a_buy_in_and_a_rebuy_must_leave_the_stack_in_the_range(holdem):
    (ann,) = holdem.seated("Ann", **RANGE)
    holdem.people.append(bo := holdem.join("Bo"))
    assert [bo.refused("sit", chips=chips) for chips in (0, 99, 401)] == ["bad_chips"] * 3
    assert bo.message == "A buy-in is 100 to 400 chips, not 401."
    bo.ok("sit", chips=100)
    ann.ok("deal")
    holdem.play(60, "stay", "fold")
    assert (bo.refused("rebuy", chips=59), bo.message) == (
        "bad_chips",
        "With 40 chips, a rebuy is 60 to 360 chips, not 59.",
    )
    bo.ok("rebuy", chips=70)
    ann.ok("rebuy")
    assert holdem.column("chips") == [400, 110]
    bo.ok("leave")
    bo.ok("sit", chips=400)
    assert books(holdem) == {"Ann": (340, 60), "Bo": (170, -60)}


def test_a_rebuy_in_mid_hand_is_cut_to_the_largest_buy_in_if_the_hand_wins(holdem):
    ann, _ = holdem.dealt("Ann", "Bo", **RANGE)
    holdem.play(50, "stay")
    ann.ok("rebuy", chips=250)
    holdem.play("fold")
    ann.ok("deal")
    assert books(holdem)["Ann"] == (350, 50)


def test_the_range_follows_the_starting_stack_and_other_options_keep_chosen_buy_ins(holdem):
    (ann,) = holdem.seated("Ann")
    ann.ok("options", options={"chips": 300})
    assert [holdem.table["options"][name] for name in RANGE] == [300, 300]
    ann.ok("options", options=RANGE)
    holdem.join("Bo").ok("sit", chips=150)
    ann.ok("options", options={"hints": True})
    assert holdem.column("chips") == [300, 150]
    with pytest.raises(HolecardError, match="'min_buy_in', 500, cannot be more than 'max_buy_in', 200"):
        holdem.create(game="holdem", min_buy_in=500)


def test_the_host_approves_newcomers_and_rebuys_but_not_returns(holdem):
    (ann,) = holdem.seated("Ann", approve=True, **RANGE)
    bo, cy, di = (holdem.join(name) for name in ("Bo", "Cy", "Di"))
    assert all(one.ok("sit", chips=150, seat=3)["waiting"] for one in (bo, cy, di))
    assert (bo.refused("approve", member=bo.member), list(books(holdem))) == ("not_host", ["Ann"])
    di.ok("leave")
    holdem.restart()
    holdem.people = ann, bo, cy = [holdem.join(token=one.token) for one in (ann, bo, cy)]
    ann.ok("decline", member=cy.member)
    assert announced(cy) == "The host declined Cy's request to sit down."
    assert ann.refused("approve", member=di.member) == "stale"
    ann.ok("approve", member=bo.member)
    assert (bo.seat["seat"], bo.seat["chips"], holdem.table["requests"]) == (3, 150, [])
    ann.ok("deal")
    holdem.play("fold")
    bo.ok("leave")
    bo.ok("sit")
    bo.ok("rebuy", chips=49)
    assert bo.seat["chips"] == 151
    ann.ok("approve", member=bo.member)
    assert books(holdem)["Bo"] == (199, 1)


def test_a_correction_is_told_and_the_nets_still_add_up(holdem):
    ann, bo = holdem.dealt("Ann", "Bo")
    assert (ann.refused("correct", seat=1, chips=5), bo.refused("correct", seat=1, chips=5)) == (
        "round_in_play",
        "not_host",
    )
    holdem.play("fold")
    ann.ok("correct", seat=1, chips=251, reason="Wrong buy-in")
    assert announced(bo) == "The host corrected Bo's stack from 201 to 251 (+50): Wrong buy-in"
    assert books(holdem) == {"Ann": (200, -1), "Bo": (250, 1)}
    ann.ok("correct", seat=1, chips=241, other=0)
    assert announced(bo) == "The host corrected Bo's stack from 251 to 241 (-10, to Ann)."
    assert (books(holdem), holdem.table["corrections"]) == ({"Ann": (200, 9), "Bo": (250, -9)}, 2)
    bad = [{"chips": 241}, {"chips": 999, "other": 0}, {"chips": 1, "other": 1}, {"chips": 1, "other": 4}]
    assert [ann.refused("correct", seat=1, **fields) for fields in bad] == ["bad_chips"] * 2 + ["bad_seat"] * 2


def test_someone_who_gave_chips_away_without_playing_stays_in_the_ledger(holdem):
    ann, bo = holdem.seated("Ann", "Bo")
    ann.ok("correct", seat=1, chips=150, other=0)
    bo.ok("leave")
    assert books(holdem) == {"Ann": (200, 50), "Bo": (200, -50)}


@pytest.mark.parametrize("waits", [True, False])
def test_after_two_rounds_sat_out_the_seat_goes_to_someone_who_wants_it(holdem, waits):
    ann, _, cy = holdem.dealt("Ann", "Bo", "Cy", seats=3)
    cy.ok("sit_out")
    holdem.people.append(di := holdem.join("Di"))
    if waits:
        di.ok("sit", wait=True)
    for _ in range(4):
        assert holdem.join("Ed").refused("sit") == "table_full" and cy.seat
        holdem.play_out("fold")
        ann.ok("deal")
    if not waits:
        assert cy.seat
        di.ok("sit")
    assert (cy.seat, di.seat["seat"]) == (None, 2)
    di.ok("leave")
    cy.ok("sit")
    assert cy.seat["chips"] == 201


def test_the_waiting_list_is_served_in_order_and_time_counts_where_no_hand_can_be_dealt(holdem):
    ann, bo = holdem.seated("Ann", "Bo", seats=2)
    cy, di, ed = (holdem.join(name) for name in ("Cy", "Di", "Ed"))
    for person in cy, di, ed, cy:
        person.ok("sit", wait=True)
    cy.drop()
    bo.ok("leave")
    assert holdem.column("name") == ["Ann", "Di"]
    holdem.join(token=cy.token)
    ann.ok("sit_out")
    holdem.wait(299)
    assert ann.seat
    holdem.wait(1)
    assert (holdem.column("name"), [one["name"] for one in holdem.table["requests"]]) == (["Cy", "Di"], ["Ed"])


@pytest.mark.parametrize("format", ["cash", "tournament"])
def test_the_options_of_the_state_can_be_sent_back_with_another_stack(holdem, format):
    (ann,) = holdem.seated("Ann", format=format)
    for change in {"hints": True}, {"chips": 500}:
        ann.ok("options", options=holdem.table["options"] | change)
    assert holdem.column("chips") == [500]


def test_an_abandoned_seat_goes_to_whoever_waits_though_nothing_else_happens(holdem):
    _, bo = holdem.seated("Ann", "Bo", seats=2)
    bo.drop()
    holdem.join("Cy").ok("sit", wait=True)
    holdem.wait(299)
    assert holdem.column("name") == ["Ann", "Bo"]
    holdem.wait(1)
    assert holdem.column("name") == ["Ann", "Cy"]
