"""A tournament's clock, its schedule, and late entry."""

import pytest

from holecard.errors import HolecardError

BOARD = "2C 7D 9H JS 3C"
SLOW = {"format": "tournament", "level_minutes": 1, "turn_seconds": 600}
SCHEDULE = [
    {"small_blind": 2, "big_blind": 4},
    {"small_blind": 3, "big_blind": 6, "ante": 1, "break_minutes": 2},
    {"small_blind": 5, "big_blind": 10},
]


def clock(holdem):
    """The level, and the seconds left."""
    shown = holdem.table["clock"]
    return shown["level"], shown["left"] if shown["ends"] is None else round(shown["ends"] - holdem.clock.now(), 3)


def told(person):
    return [each["text"] for each in person.ok("announcements")["announcements"]]


def test_the_clock_starts_with_the_first_hand_and_new_blinds_count_from_the_next(holdem):
    ann, _ = holdem.seated("Ann", "Bo", **SLOW | {"level_minutes": 0.5})
    holdem.wait(100)
    assert clock(holdem) == (1, 30)
    ann.ok("deal")
    holdem.wait(70)
    assert (clock(holdem), holdem.table["blinds"]["big"], holdem.table["clock"]["next"]["big"]) == ((3, 20), 2, 16)
    holdem.play("fold")
    holdem.wait(3)
    assert (holdem.table["pot"], told(ann)[-1]) == (12, "The blinds are now 4 and 8.")


def test_a_schedule_sets_the_stakes_and_no_hand_starts_in_its_break(holdem):
    ann, _ = holdem.dealt("Ann", "Bo", **SLOW, schedule=SCHEDULE)
    assert (holdem.table["pot"], holdem.table["clock"]["next"]) == (6, {"small": 3, "big": 6, "ante": 1})
    holdem.wait(130)
    assert told(ann)[-1] == "There is a 2-minute break, once this hand ends."
    holdem.play("fold")
    holdem.wait(109)
    assert (holdem.table["number"], holdem.table["clock"]["on_break"], clock(holdem)) == (1, True, (2, 1))
    holdem.wait(3)
    assert (holdem.table["number"], holdem.table["pot"], holdem.table["clock"]["next"]["big"]) == (2, 15, 20)


def test_dealing_ends_a_break_and_the_host_can_edit_what_is_to_come(holdem):
    ann, _ = holdem.dealt("Ann", "Bo", **SLOW, schedule=SCHEDULE)
    holdem.wait(130)
    holdem.play("fold")
    assert ann.refused("options", options={"level_minutes": 0}) == "wrong_phase"
    ann.ok("options", options={"schedule": [*SCHEDULE[:2], {"small_blind": 4, "big_blind": 8}], "level_minutes": 5})
    holdem.wait(4)
    ann.ok("deal")
    assert (clock(holdem), holdem.table["pot"]) == ((3, 300), 12)
    holdem.wait(290)
    holdem.play("fold")
    ann.ok("options", options={"level_minutes": 1})
    assert clock(holdem) == (4, 60)


def test_the_clock_stands_still_in_a_pause_a_restart_a_stall_and_an_empty_room(holdem):
    ann, bo = holdem.dealt("Ann", "Bo", **SLOW)
    holdem.wait(7)
    ann.ok("pause")
    holdem.wait(200)
    ann.ok("resume")
    assert clock(holdem) == (1, 53)
    holdem.wait(22)
    holdem.restart(after=3600)
    ann = holdem.join(token=ann.token)
    assert clock(holdem) == (1, 33), "only the two seconds since it was last stored are lost"
    holdem.freeze(3600)
    assert clock(holdem) == (1, 32.5)
    ann.drop()
    holdem.wait(100)
    holdem.join(token=bo.token)
    assert clock(holdem) == (1, 32.5)


@pytest.mark.parametrize("command", ["sit", "rebuy"])
def test_late_entries_and_re_entries_are_placed_among_everyone(holdem, stack, command):
    stack(f"AS AH KS KH QS QH {BOARD}")
    ann, bo, cy = holdem.dealt("Ann", "Bo", "Cy", **SLOW, late_levels=1)
    assert ann.refused("rebuy") == "illegal_move"
    holdem.play(200, "stay", "stay")
    holdem.play_out()
    holdem.wait(10)
    assert (holdem.table["phase"], holdem.column("rank")) == ("waiting", [2, None, 2])
    cy.ok(command)
    holdem.people.append(di := holdem.join("Di"))
    di.ok("sit")
    assert told(di)[-2:] == [
        "Cy enters the tournament again, with 200 chips.",
        "Di enters the tournament, with 200 chips.",
    ]
    holdem.wait(60)
    assert holdem.column("status") == ["out", "in", "in", "in"] and "Late entry has closed." in told(di)
    assert (ann.refused("rebuy"), holdem.join("Ed").refused("sit")) == ("illegal_move", "wrong_phase")
    di.ok("leave")
    cy.ok("leave")
    rows = [(row["place"], row["name"], row["bought"]) for row in holdem.ledger()]
    assert rows == [(1, "Bo", 200), (2, "Cy", 400), (3, "Di", 200), (4, "Ann", 200)]
    assert (sum(row["net"] for row in holdem.ledger()), bo.seat["rank"], holdem.table["clock"]["ends"]) == (0, 1, None)
    ann.ok("rematch")
    assert (clock(holdem), holdem.table["takes_entries"]) == ((1, 60), True)


@pytest.mark.parametrize("by_host", [False, True])
def test_the_last_player_wins_when_entry_closes(holdem, stack, by_host):
    stack(f"AS AH KS KH {BOARD}")
    ann, _ = holdem.dealt("Ann", "Bo", **SLOW, late_levels=2)
    holdem.play(200, "stay")
    holdem.wait(119)
    assert holdem.table["phase"] == "waiting"
    ann.ok("close_entries") if by_host else holdem.wait(1)
    assert (holdem.table["phase"], told(ann)[-1]) == ("over", "Bo wins the tournament.")


def test_a_latecomer_gets_the_seat_of_someone_who_is_out_and_never_of_someone_who_is_away(holdem, stack):
    stack(f"AS AH KS KH QS QH {BOARD}")
    ann, _, _ = holdem.dealt("Ann", "Bo", "Cy", **SLOW | {"turn_seconds": 6}, late_levels=9, seats=3)
    holdem.play("fold", 200, "stay")
    holdem.play_out()
    ann.ok("pause")
    ann.drop()
    holdem.wait(100)
    holdem.join("Di").ok("sit")
    assert holdem.join("Ed").refused("sit") == "table_full"
    assert (holdem.column("name"), holdem.column("rank")) == (["Ann", "Bo", "Di"], [None] * 3)


def test_leaving_and_entering_again_brings_the_old_stack_and_levels_of_hands_count_too(holdem):
    _, bo, _ = holdem.dealt("Ann", "Bo", "Cy", format="tournament", double_every=2, late_levels=1)
    holdem.play_out("fold")
    bo.ok("leave")
    bo.ok("sit")
    assert (bo.seat["chips"], bo.seat.get("rank")) == (199, None)
    holdem.wait(3)
    assert holdem.table["takes_entries"]
    holdem.play_out("fold")
    assert not holdem.table["takes_entries"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level_minutes": -1}, "'level_minutes' must be a number"),
        ({"format": "cash"}, "'level_minutes' is for a tournament"),
        ({"double_every": 5}, "not by both"),
        ({"variant": "one-chip"}, "no blinds, antes or levels"),
        ({"level_minutes": 0, "schedule": SCHEDULE}, "needs 'level_minutes'"),
        ({"schedule": SCHEDULE, "big_blind": 8}, "'big_blind' must be 4"),
        ({"schedule": [SCHEDULE[0], {"small_blind": 9, "big_blind": 8}]}, "Level 2 of 'schedule': The big blind"),
        ({"schedule": [{"ante": "x"}]}, "Level 1 of 'schedule': The ante must be"),
        ({"schedule": [{"big": 4}]}, "Level 1 .*big"),
        ({"schedule": SCHEDULE * 21}, "60 levels at most"),
        ({"max_buy_in": 500}, "'max_buy_in' is for a cash game"),
        ({"level_minutes": 0, "late_levels": 2}, "'late_levels' needs"),
    ],
)
def test_a_bad_clock_is_named(holdem, options, cause):
    with pytest.raises(HolecardError, match=cause):
        holdem.create(game="holdem", **SLOW | options)


def test_a_stand_in_can_end_a_tournament_whose_late_levels_would_never_end(holdem, stack):
    stack(f"AS AH KS KH {BOARD}")
    ann, bo = holdem.dealt("Ann", "Bo", format="tournament", double_every=10, late_levels=1)
    holdem.play(200, "stay")
    ann.drop()
    holdem.wait(60)
    assert bo.refused("close_entries") == "not_host"
    holdem.wait(300)
    bo.ok("close_entries")
    assert holdem.table["phase"] == "over"


@pytest.mark.parametrize("closed_by", ["the clock", "the host", "the first hand"])
def test_entry_that_has_closed_cannot_be_opened_again(holdem, closed_by):
    ann, _ = holdem.dealt("Ann", "Bo", **SLOW, late_levels=int(closed_by != "the first hand"))
    ann.ok("close_entries") if closed_by == "the host" else holdem.wait(61)
    holdem.play("fold")
    assert ann.refused("options", options={"late_levels": 5}) == "wrong_phase"
    ann.ok("options", options=holdem.table["options"] | {"hints": True})
    assert holdem.join("Cy").refused("sit") == "wrong_phase"
    ann.ok("new_night", options={"late_levels": 5})


def test_entry_that_is_still_open_can_be_made_longer(holdem):
    ann, _ = holdem.dealt("Ann", "Bo", **SLOW, late_levels=1)
    holdem.play("fold")
    ann.ok("options", options={"late_levels": 2})
    holdem.wait(61)
    holdem.join("Cy").ok("sit")


@pytest.mark.parametrize(
    ("levels", "change"), [({"level_minutes": 1}, {"level_minutes": 0}), ({"double_every": 5}, {"variant": "one-chip"})]
)
def test_late_entry_goes_when_the_levels_do(holdem, levels, change):
    ann, _ = holdem.seated("Ann", "Bo", format="tournament", late_levels=2, **levels)
    ann.ok("options", options=change)
    ann.ok("deal")
    assert holdem.join("Cy").refused("sit") == "wrong_phase"
