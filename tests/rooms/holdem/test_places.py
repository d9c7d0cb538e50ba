"""Who finishes where in a tournament of people, and what the table says of it."""

BOARD = "2C 7D 9H JS 3C"


def places(holdem):
    return [(row["rank"], row["name"]) for row in holdem.table["standings"]]


def test_a_leaver_is_placed_below_someone_who_goes_out_later_in_that_hand(holdem, stack):
    stack(f"AS AH KS KH QS QH {BOARD}")
    ann, _, _ = holdem.dealt("Ann", "Bo", "Cy", format="tournament")
    ann.ok("leave")
    assert ann.state["announcements"][-1]["text"] == "Ann leaves the tournament, in place 3 of 3."
    holdem.play(200, "stay")
    holdem.play_out()
    assert places(holdem) == [(1, "Bo"), (2, "Cy"), (3, "Ann")]
    assert [(row["place"], row["name"]) for row in holdem.ledger()] == places(holdem)


def test_of_two_leavers_the_later_is_placed_higher_whatever_their_chips(holdem):
    _, bo, cy, _ = holdem.dealt("Ann", "Bo", "Cy", "Di", format="tournament")
    holdem.play_out("fold")
    cy.ok("leave")
    holdem.restart()
    holdem.join(token=bo.token).ok("leave")
    assert [(row["name"], row["chips"]) for row in holdem.table["standings"][2:]] == [("Bo", 199), ("Cy", 201)]


def test_a_leaver_who_is_all_in_is_out_only_when_the_hand_ends(holdem, stack):
    stack(f"KS KH QS QH AS AH {BOARD}")
    ann, _, _ = holdem.dealt("Ann", "Bo", "Cy", format="tournament")
    holdem.play(200)
    ann.ok("leave")
    holdem.play("stay", "fold")
    holdem.play_out()
    assert places(holdem) == [(1, "Cy"), (2, "Ann"), (3, "Bo")]


def test_a_finished_tournament_shows_the_last_blinds_played_and_a_rematch_opens_the_options(holdem, stack):
    stack(f"AS AH KS KH {BOARD}")
    ann, _ = holdem.dealt("Ann", "Bo", format="tournament", double_every=1)
    holdem.play(200, "stay")
    holdem.play_out()
    assert (holdem.table["phase"], holdem.table["blinds"]["big"], holdem.table["begun"]) == ("over", 2, True)
    ann.ok("rematch")
    assert not holdem.table["begun"]
    ann.ok("options", options={"format": "cash", "chips": 500, "big_blind": 10})
    assert holdem.column("chips") == [500, 500]


def test_sitting_out_is_not_told_as_running_out_of_time(holdem):
    people = holdem.seated("Ann", "Bo", "Cy", format="tournament")
    people[0].ok("sit_out")
    people[0].ok("deal")
    assert holdem.told()[-1] == "Ann folds (sitting out)." and holdem.table["log"][-1]["sitting_out"]
    holdem.play("fold")
    assert holdem.told(holdem.frames(1)[1]) == holdem.told()[:3]
    for person in people:
        person.ok("sit_out")
    holdem.wait(100)
    assert (holdem.table["phase"], holdem.table["ready"]) == ("waiting", 0)
    assert not any("time" in each["text"] for each in people[0].state["announcements"])


def test_of_two_who_go_out_in_one_hand_whoever_began_it_with_more_is_placed_higher(holdem, stack):
    ann, _, _ = holdem.dealt("Ann", "Bo", "Cy", format="tournament")
    holdem.play("fold", "fold")
    stack(f"AS AH KS KH QS QH {BOARD}")
    ann.ok("deal")
    holdem.play(199, 201, "stay")
    holdem.play_out()
    assert places(holdem) == [(1, "Cy"), (2, "Ann"), (3, "Bo")]
