"""From one hand to the next: timers, sitting out, rebuys, options and tournaments."""

import pytest

from holecard.errors import HolecardError
from holecard.fairness import commit

BOARD = "2C 7D 9H JS 3C"


def announced(person):
    return person.state["announcements"][-1]["text"]


def next_hand(holdem):
    """Fold the hand in play, deal the next, and return its big blind."""
    holdem.play_out("fold")
    holdem.people[0].ok("deal")
    return holdem.table["log"][1]["seat"]


def test_the_host_deals_the_first_hand_and_the_others_follow_until_a_pause(holdem):
    (ann,) = holdem.seated("Ann")
    assert ann.refused("deal") == "no_players"
    holdem.people.append(bo := holdem.join("Bo"))
    bo.ok("sit")
    holdem.wait(100)
    assert (holdem.table["phase"], bo.refused("deal")) == ("waiting", "not_host")
    ann.ok("deal")
    assert ann.refused("deal") == "round_in_play"
    holdem.play("fold")
    assert holdem.table["next_hand"] == holdem.clock.now() + 3
    holdem.wait(3)
    ann.ok("pause")
    holdem.play("fold")
    holdem.wait(100)
    assert [holdem.table[field] for field in ("phase", "number", "next_hand")] == ["done", 2, None]
    ann.ok("resume")
    holdem.wait(2)
    assert (holdem.table["phase"], holdem.table["number"]) == ("playing", 3)


def test_the_bank_runs_after_the_turn_and_keeps_what_was_not_used(holdem):
    ann, _ = holdem.dealt("Ann", "Bo")
    turn = holdem.table["turn"]
    ann.drop()
    holdem.wait(40)
    assert (holdem.table["in_bank"], holdem.table["turn"]) == (True, turn)
    assert holdem.table["deadline"] == holdem.clock.now() + 20
    holdem.join(token=ann.token).ok("move", turn=turn, move="stay")
    assert (holdem.column("bank"), holdem.table["in_bank"]) == ([20, 30], False)


def test_time_running_out_checks_if_it_can_and_twice_in_a_row_sits_out(holdem):
    _, bo = holdem.dealt("Ann", "Bo")
    holdem.play("stay")
    holdem.wait(60)
    assert (holdem.table["round"], announced(bo)) == ("flop", "Bo ran out of time, and checks.")
    holdem.wait(30)
    assert bo.seat["sitting_out"] and bo.seat["timed_out"]
    holdem.play(10)
    assert (holdem.table["phase"], bo.seat["status"]) == ("done", "folded")
    holdem.wait(1000)
    assert (holdem.table["phase"], bo.seat["chips"]) == ("waiting", 198)
    bo.ok("sit_out", out=False)
    holdem.wait(2)
    assert holdem.table["number"] == 2


def test_a_move_between_two_time_outs_keeps_the_player_in(holdem):
    _, bo = holdem.dealt("Ann", "Bo", bank_seconds=0)
    holdem.play("stay")
    holdem.wait(30)
    holdem.play("stay", "stay")
    holdem.wait(30)
    assert bo.seat["timed_out"] and not bo.seat["sitting_out"]


def test_time_in_which_the_server_stood_still_folds_no_hand(holdem):
    holdem.dealt("Ann", "Bo")
    turn = holdem.table["turn"]
    holdem.freeze(3600)
    assert (holdem.table["turn"], holdem.table["in_bank"], holdem.column("bank")) == (turn, False, [30, 30])


def test_sitting_down_and_rebuying_in_mid_hand_count_from_the_next(holdem):
    ann, bo = holdem.dealt("Ann", "Bo")
    holdem.people.append(cy := holdem.join("Cy"))
    cy.ok("sit")
    assert cy.refused("rebuy") == "illegal_move"
    holdem.play(50, "stay")
    bo.ok("rebuy")
    assert (cy.seat["cards"], cy.seat["status"], bo.seat["chips"]) == ([], "out", 150)
    holdem.play("stay", 10, "fold")
    ann.ok("deal")
    assert [seat["chips"] + seat["bet"] for seat in holdem.table["seats"]] == [250, 200, 200]
    assert [(row["bought"], row["net"]) for row in holdem.ledger()] == [(200, 50), (200, 0), (250, -50)]


def test_a_winner_who_stands_up_and_sits_down_has_the_same_stack(holdem):
    ann, _ = holdem.dealt("Ann", "Bo")
    holdem.play(50, "stay", "fold")
    ann.ok("leave")
    assert [holdem.ledger()[0][key] for key in ("name", "seat", "bought", "chips", "net")] == [
        "Ann",
        None,
        200,
        250,
        50,
    ]
    ann.ok("sit", seat=4)
    assert (ann.seat["chips"], ann.seat["cards"], ann.refused("rebuy")) == (250, [], "illegal_move")


@pytest.mark.parametrize(("others", "waits"), [(2, False), (3, True)])
def test_someone_whom_the_big_blind_passed_waits_for_it_if_three_others_play(holdem, others, waits):
    last = holdem.dealt(*"ABCD"[: others + 1])[-1]
    while next_hand(holdem) != others - 1:
        pass
    last.ok("sit_out", out=True)
    assert (next_hand(holdem), last.seat["cards"]) == (0, [])
    last.ok("sit_out", out=False)
    assert last.seat.get("waiting", False) == waits
    for seat in range(1, others):
        assert (next_hand(holdem), last.seat["status"] == "out") == (seat, waits)
    assert next_hand(holdem) == others


def test_the_deal_waits_for_the_players_values_but_not_for_ever(holdem):
    ann, bo = holdem.seated("Ann", "Bo")
    commitment = holdem.table["fair"]["next"]["commitment"]
    for person, value in ((ann, "11" * 32), (bo, "22" * 32)):
        person.ok("commit", deck=1, hash=commit(value))
    ann.ok("deal")
    ann.ok("reveal", deck=1, value="11" * 32)
    assert (holdem.table["phase"], bo.refused("reveal", deck=1, value="33" * 32)) == ("waiting", "bad_reveal")
    holdem.wait(10)
    proof = bo.ok("proof", number=1)["proof"]
    assert (proof["commitment"], [each["value"] for each in proof["contributions"]]) == (commitment, ["11" * 32, None])
    assert list(proof["salts"]) == ["0", "1"]


def test_no_hand_starts_while_nobody_is_connected(holdem):
    (ann,) = holdem.dealt("Ann", lineup=["AlwaysStay"] * 2)
    ann.drop()
    holdem.wait(3600)
    assert holdem.table["number"] == 1
    holdem.join("Watcher")
    holdem.wait(2)
    assert holdem.table["number"] == 2


def test_a_change_of_options_is_announced_and_waits_for_the_hand(holdem):
    ann, bo = holdem.dealt("Ann", "Bo")
    blinds = {"small_blind": 5, "big_blind": 10}
    assert ann.refused("options", options=blinds) == "round_in_play"
    holdem.play("fold")
    assert ann.refused("options", options={"format": "tournament"}) == "wrong_phase"
    ann.ok("options", options=blinds)
    assert announced(bo) == "The host changed the options: the blinds are 5 and 10. Nobody's chips change."
    ann.ok("deal")
    assert holdem.table["pot"] == 15


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seats": 11}, "'seats'"),
        ({"chips": 3}, "'chips'"),
        ({"variant": "stud"}, "omaha"),
        ({"variant": 7}, "'variant'"),
        ({"variant": {"hole_cards": 9}}, "hole_cards"),
        ({"variant": "kuhn", "seats": 3}, "at most 2 players"),
        ({"variant": "kuhn", "big_blind": 4}, "Kuhn poker has no blinds"),
        ({"variant": "kuhn", "ante": 0}, "The ante"),
        ({"small_blind": 500, "big_blind": 1000}, "'big_blind' would take 1,000, and 'chips' is only 200"),
        ({"ante": 199}, "'big_blind' and 'ante' would take 201"),
        ({"small_blind": 5}, "'big_blind' cannot be less"),
        ({"variant": "one-chip", "ante": 1}, "'ante' is for no-limit"),
        ({"bank_seconds": -1}, "'bank_seconds'"),
        ({"lineup": ["Rock"] * 3, "seats": 2}, "there are 2 seats"),
        ({"lineup": ["../agent.py"]}, "No agent is called"),
        ({"seed": 1}, "no option 'seed'"),
    ],
)
def test_a_bad_option_is_named(holdem, options, cause):
    with pytest.raises(HolecardError, match=cause):
        holdem.create(game="holdem", **options)


def test_a_tournament_has_no_rebuys_or_latecomers_and_ranks_the_last_out_highest(holdem, stack):
    stack(f"AS AH KS KH QS QH {BOARD}")
    ann, _, cy = holdem.dealt("Ann", "Bo", "Cy", format="tournament", double_every=1)
    assert holdem.join("Di").refused("sit") == ann.refused("add_agent", agent="Rock") == "wrong_phase"
    holdem.play("fold", 200, "stay")
    holdem.play_out()
    assert (cy.seat["rank"], cy.refused("rebuy"), announced(cy)) == (3, "illegal_move", "Cy is out of the tournament.")
    stack(f"KS KH AS AH {BOARD}")
    ann.ok("deal")
    assert (holdem.table["blinds"]["big"], announced(cy)) == (4, "The blinds are now 2 and 4.")
    holdem.play(400, "stay")
    holdem.play_out()
    holdem.wait(100)
    assert (holdem.table["phase"], announced(cy)) == ("over", "Bo wins the tournament.")
    assert ann.refused("deal") == "wrong_phase"
    ranks = [(row["rank"], row["name"], row["out_after"]) for row in holdem.table["standings"]]
    assert ranks == [(1, "Bo", None), (2, "Ann", 2), (3, "Cy", 1)]
    ann.ok("rematch")
    assert (holdem.table["phase"], holdem.column("chips"), holdem.table["blinds"]["big"]) == ("waiting", [200] * 3, 2)


def test_two_who_go_out_together_share_a_rank(holdem, stack):
    stack(f"AS AH KS KH QS QH {BOARD}")
    holdem.dealt("Ann", "Bo", "Cy", format="tournament")
    holdem.play(200, "stay", "stay")
    holdem.play_out()
    assert holdem.column("rank") == [2, 1, 2]


def test_in_a_tournament_someone_who_sits_out_posts_and_folds_and_a_leaver_is_out(holdem):
    ann, bo, cy = holdem.seated("Ann", "Bo", "Cy", format="tournament")
    bo.ok("sit_out", out=True)
    ann.ok("deal")
    holdem.play("stay")
    assert (bo.seat["status"], bo.seat["chips"], holdem.table["active"]) == ("folded", 199, 2)
    cy.ok("leave")
    assert cy.refused("sit") == "wrong_phase"
    bo.ok("leave")
    assert (holdem.table["phase"], [row["name"] for row in holdem.table["standings"]]) == ("over", ["Ann", "Bo", "Cy"])
