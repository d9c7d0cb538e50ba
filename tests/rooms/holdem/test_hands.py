"""One hand: the betting, the showdown, all-ins, and leaving in the middle."""

import pytest

from holecard.errors import HolecardError

BOARD = "2C 7D 9H JS 3C"
HIDDEN = [None, None]


def test_the_deal_posts_blinds_and_sends_each_player_only_their_own_cards(holdem, stack):
    stack("AS AH KS KH QS QH")
    ann, bo, cy = holdem.dealt("Ann", "Bo", "Cy")
    table = holdem.table
    assert [table[field] for field in ("phase", "number", "button", "active", "pot")] == ["playing", 1, 0, 0, 3]
    assert table["legal"] == {"to_call": 2, "min_raise": 4, "max_raise": 200}
    assert (holdem.column("chips"), holdem.column("bet")) == ([200, 199, 198], [0, 1, 2])
    assert holdem.column("cards") == [HIDDEN] * 3
    assert bo.heard("private") == [{"number": 1, "seat": 1, "cards": ["AS", "AH"]}]
    holdem.play("stay", "stay", "stay")
    assert [len(one.heard("private")) for one in (ann, bo, cy, holdem.join("Watcher"))] == [1, 1, 1, 0]
    assert (holdem.table["round"], len(holdem.table["board"]), holdem.table["active"]) == ("flop", 3, 1)


def test_a_call_at_an_old_price_is_refused_with_the_new_one(holdem):
    ann, bo = holdem.dealt("Ann", "Bo")
    old = holdem.table["turn"]
    holdem.play(10, 30)
    assert ann.refused("move", turn=old, move="stay") == "stale"
    assert "call 20" in ann.message
    assert bo.refused("move", turn=holdem.table["turn"], move="stay") == "not_your_turn"
    assert holdem.join("Cy").refused("move", turn=holdem.table["turn"], move="fold") == "not_seated"


@pytest.mark.parametrize(
    "fields",
    [{"move": "raise", "to": to} for to in (3, 201, -4, 4.5, "10", None, True, 10**40)]
    + [{"move": "call"}, {}, {"move": ["stay"]}, {"fault": "x"}],
    ids=str,
)
def test_an_illegal_move_is_told_the_limits_and_changes_nothing(holdem, fields):
    ann, _ = holdem.dealt("Ann", "Bo")
    assert ann.refused("move", turn=holdem.table["turn"], **fields) == "illegal_move"
    assert "from 4 to 200" in ann.message and "call 1" in ann.message


def test_a_beaten_hand_is_mucked_and_may_be_shown_afterwards(holdem, stack):
    stack(f"KS KH QS QH AS AH {BOARD}")
    ann, _, cy = holdem.dealt("Ann", "Bo", "Cy")
    assert cy.refused("show") == "round_in_play"
    holdem.play_out()
    assert holdem.column("cards") == [["AS", "AH"], ["KS", "KH"], HIDDEN]
    assert holdem.column("mucked") == [None, None, True]
    assert (holdem.column("won"), holdem.column("chips"), holdem.table["pot"]) == ([6, 0, 0], [204, 198, 198], 0)
    assert (ann.seat["hand"], ann.seat["best"]) == ("Pair of aces", ["AS", "AH", "JS", "9H", "7D"])
    assert holdem.games()[0]["seats"][2]["cards"] == HIDDEN
    assert holdem.games(cy.member)[0]["seats"][2]["cards"] == ["QS", "QH"]
    cy.ok("show")
    assert ann.table["seats"][2]["cards"] == holdem.games()[0]["seats"][2]["cards"] == ["QS", "QH"]


def test_the_last_to_bet_on_the_river_shows_first_and_a_tie_is_shown(holdem, stack):
    stack(f"KS KH AD AC AS AH {BOARD}")
    holdem.dealt("Ann", "Bo", "Cy")
    holdem.play(*["stay"] * 9, "stay", "stay", 11, "stay", "stay")
    assert holdem.column("cards") == [["AS", "AH"], HIDDEN, ["AD", "AC"]]
    assert holdem.column("won") == [19, 0, 20]


def test_a_win_by_folds_shows_nothing_and_the_uncalled_bet_is_no_win(holdem):
    holdem.dealt("Ann", "Bo")
    holdem.play(50, "fold")
    assert (holdem.column("cards"), holdem.column("won"), holdem.column("chips")) == ([HIDDEN] * 2, [4, 0], [202, 198])


def test_all_ins_turn_the_hands_up_before_the_board_and_nothing_tells_the_result_early(holdem, stack):
    stack(f"KS KH AS AH {BOARD}")
    ann, _ = holdem.dealt("Ann", "Bo")
    holdem.play(200, "stay")
    for size in (0, 3, 4, 5):
        table = holdem.table
        assert (table["phase"], table["active"], len(table["board"]), table["pot"]) == ("playing", None, size, 400)
        assert holdem.column("cards") == [["AS", "AH"], ["KS", "KH"]]
        assert table["pots"][0]["chances"][0] > 0.8 and "winners" not in table["pots"][0]
        assert [row["net"] for row in holdem.ledger()] == [0, 0] and not holdem.games()
        assert len(ann.ok("proof", number=1)["proof"]["salts"]) == 4 + size
        assert ann.ok("my_hand")["round"] == table["round"]
        ann.ok("rebuy")
        holdem.wait(1.5)
    assert (holdem.table["phase"], holdem.column("chips")) == ("done", [400, 0])


def short_stack(holdem, stack, top):
    """In the second hand Bo has the button and 300 chips, Cy 100, and Ann 200."""
    ann, bo, cy = holdem.dealt("Ann", "Bo", "Cy")
    holdem.play("fold", 100, "stay", 2, "fold")
    stack(top)
    ann.ok("deal")
    assert holdem.table["button"] == 1
    return ann, bo, cy


def test_each_side_pot_goes_to_the_best_hand_in_it(holdem, stack):
    short_stack(holdem, stack, f"AS AH KS KH QS QH {BOARD}")
    holdem.play(300, "stay", "stay")
    assert [(pot["chips"], pot["seats"]) for pot in holdem.table["pots"]] == [(300, [0, 1, 2]), (200, [0, 1])]
    assert holdem.table["pots"][1]["chances"][0] > 0.7 > holdem.table["pots"][0]["chances"][0]
    holdem.play_out()
    assert (holdem.column("won"), holdem.column("chips")) == ([200, 0, 300], [200, 100, 300])


@pytest.mark.parametrize("how", ["drops", "leaves", "is removed"])
def test_an_all_in_player_stays_in_and_is_paid(holdem, stack, how):
    ann, _, cy = short_stack(holdem, stack, f"AS AH KS KH QS QH {BOARD}")
    holdem.play("stay", 100)
    {"drops": cy.drop, "leaves": lambda: cy.ok("leave"), "is removed": lambda: ann.ok("kick", member=cy.member)}[how]()
    holdem.play_out()
    assert holdem.column("won") == [0, 0, 300]
    assert {row["name"]: row["net"] for row in holdem.ledger()} == {"Cy": 100, "Bo": 0, "Ann": -100}


def test_a_leaver_is_folded_at_once_and_the_turn_in_progress_goes_on(holdem):
    _, _, cy = holdem.dealt("Ann", "Bo", "Cy")
    before = holdem.table
    holdem.wait(5)
    cy.ok("leave")
    assert (cy.seat["status"], cy.seat["left"], holdem.table["pot"]) == ("folded", True, 3)
    assert (holdem.table["turn"], holdem.table["deadline"]) == (before["turn"], before["deadline"])
    cy.ok("sit")
    holdem.play("stay", "stay")
    assert (holdem.table["round"], cy.seat["status"]) == ("flop", "folded")


@pytest.mark.parametrize(("moves", "leaver", "nets"), [([], 1, 2), ([], 0, 1), ([50], 0, 50), (["stay", "stay"], 0, 2)])
def test_when_the_last_opponent_leaves_the_pot_is_paid_and_the_table_waits(holdem, moves, leaver, nets):
    people = holdem.dealt("Ann", "Bo")
    holdem.play(*moves)
    people[leaver].ok("leave")
    assert (holdem.table["phase"], holdem.column("chips"), holdem.column("cards")) == ("done", [200 + nets], [HIDDEN])
    holdem.wait(60)
    assert (holdem.table["phase"], holdem.table["number"]) == ("waiting", 1)


def test_a_leaver_with_no_further_turn_cannot_win_and_is_not_shown(holdem, stack):
    _, bo, _ = short_stack(holdem, stack, f"KS KH QS QH AS AH {BOARD}")
    holdem.play(250)
    bo.ok("leave")
    holdem.play("stay", "stay")
    holdem.play_out()
    assert {row["name"]: row["chips"] for row in holdem.ledger()} == {"Cy": 300, "Ann": 200, "Bo": 100}
    assert holdem.games()[1]["shown"] == [0, 2]


def test_closing_the_room_in_mid_hand_gives_every_bet_back(holdem):
    ann, _ = holdem.dealt("Ann", "Bo")
    holdem.play(50, "stay", 20)
    ann.ok("close")
    assert [(seat["chips"], seat["cards"]) for seat in ann.table["seats"]] == [(200, [])] * 2
    assert [row["net"] for row in holdem.ledger()] == [0, 0] and holdem.games() == []


def test_a_reload_and_a_restart_give_the_same_seat_and_cards_and_a_full_turn(holdem):
    ann, bo = holdem.dealt("Ann", "Bo")
    holdem.play(10)
    before = holdem.table
    assert holdem.join(token=bo.token).heard("private") == bo.heard("private")
    holdem.restart(after=1000)
    again = holdem.join(token=bo.token)
    assert again.heard("private") == bo.heard("private") != ann.heard("private")
    assert [again.table[field] for field in ("turn", "pot", "legal")] == [before[f] for f in ("turn", "pot", "legal")]
    assert again.table["deadline"] == holdem.clock.now() + 30


def test_a_stored_hand_that_no_longer_adds_up_is_cancelled(holdem):
    ann, _ = holdem.dealt("Ann", "Bo")
    holdem.play(10)
    ann.room.change(lambda: ann.room.table.snapshot().hand.chips.reverse())
    holdem.restart()
    again = holdem.join(token=ann.token)
    assert (again.table["phase"], holdem.column("chips")) == ("waiting", [200, 200])
    assert "hand_cancelled" in [each["kind"] for each in again.state["announcements"]]


def test_one_chip_has_no_blinds_and_no_raises(holdem, stack):
    stack(f"KS KH AS AH {BOARD}")
    _, bo = holdem.dealt("Ann", "Bo", variant="one-chip", chips=4)
    assert (holdem.table["legal"], holdem.table["blinds"]) == ({"to_call": 1, "min_raise": 0, "max_raise": 0}, None)
    assert bo.refused("move", turn=holdem.table["turn"], move="raise", to=2) == "illegal_move"
    holdem.play_out()
    assert holdem.column("chips") == [8, 0]


def test_a_replay_shows_what_the_table_showed_with_the_readers_own_cards(holdem, stack):
    stack(f"KS KH QS QH AS AH {BOARD}")
    ann, _, cy = holdem.dealt("Ann", "Bo", "Cy")
    holdem.play(6, "stay", "fold", 194, "stay")
    holdem.play_out()
    live = [state["table"] for state in ann.heard("state") if state["table"]["number"]]
    replay = holdem.frames(1, cy.member)
    fields = ("phase", "active", "legal", "round", "board", "pot", "log")
    assert [[frame[f] for f in fields] for frame in replay] == [[table[f] for f in fields] for table in live]
    assert [seat["cards"] for seat in replay[0]["seats"]] == [HIDDEN, HIDDEN, ["QS", "QH"]]
    with pytest.raises(HolecardError, match="no finished hand"):
        holdem.frames(2)


def test_the_commentary_tells_of_an_uncalled_bet_and_keeps_the_name_of_a_winner_who_has_left(holdem):
    ann, _ = holdem.dealt("Ann", "Bo")
    holdem.play(200)
    ann.ok("leave")
    holdem.play("fold")
    assert holdem.column("name") == ["Bo"]
    assert holdem.told()[-3:] == ["Bo folds.", "Ann takes back 198, uncalled.", "Ann wins 4 chips by default."]


def test_the_commentary_follows_the_order_of_showing(holdem, stack):
    stack("QS QH KS KH AS AH 2C 7D 9H JS 3C")
    _, bo, _ = holdem.dealt("Ann", "Bo", "Cy")
    holdem.play(*["stay"] * 10, 10, "stay", "stay")
    bo.ok("show")
    assert holdem.told()[-5:] == [
        "Cy shows K♠ K♥: pair of kings.",
        "Ann shows A♠ A♥: pair of aces.",
        "Bo mucks.",
        "Bo shows Q♠ Q♥: pair of queens.",
        "Ann wins 36 chips at showdown with a pair of aces.",
    ]
