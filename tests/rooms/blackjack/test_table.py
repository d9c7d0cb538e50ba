import pytest

from holecard.rooms.store import StoreFailed

TRANSCRIPT_DECK = "7S 4H 10D 5D JC 9C 8H 9S"


@pytest.fixture
def dealt(fake_server, stack):
    """Ann has 12, Bo has 14, and the dealer shows a ten over a nine."""
    stack(TRANSCRIPT_DECK)
    ann, bo = fake_server.seated("Ann", "Bo")
    ann.ok("deal")
    return ann, bo


def results(guest):
    return [[hand["result"] for hand in seat["hands"]] for seat in guest.table["seats"]]


def test_a_round_ends_in_results_a_tally_and_the_history(fake_server, dealt):
    ann, bo = dealt
    assert ann.table["dealer"] == {"cards": ["10D", None], "points": 10, "soft": False}
    assert [seat["moves"] for seat in ann.table["seats"]] == [["hit", "stand"], []]
    ann.move("hit")
    ann.move("stand")
    bo.move("hit")
    assert (ann.table["phase"], results(ann)) == ("done", [["win"], ["lose"]])
    assert (ann.seat["tally"], bo.seat["tally"]) == ({"win": 1, "lose": 0, "tie": 0}, {"win": 0, "lose": 1, "tie": 0})
    (past,) = fake_server.history()["rounds"]
    assert (past["round"], past["dealer"], past["seats"]) == (1, ann.table["dealer"], ann.table["seats"])


def test_a_seventh_is_told_that_the_table_is_full_and_watches(fake_server):
    fake_server.seated(*"ABCDEF")
    seventh = fake_server.join("G")
    assert seventh.refused("sit") == "table_full"
    assert seventh.state["spectators"] == 1


def test_a_seat_can_be_chosen_if_it_is_free(fake_server):
    (ann,) = fake_server.seated("Ann")
    bo = fake_server.join("Bo")
    assert [bo.refused("sit", seat=n) for n in (0, 6, -1, "2")] == ["seat_taken", "bad_seat", "bad_seat", "bad_command"]
    bo.ok("sit", seat=4)
    assert bo.seat["seat"] == 4
    assert (ann.refused("sit"), fake_server.join().refused("sit")) == ("already_seated", "name_required")


def test_moves_out_of_turn_from_a_spectator_stale_or_malformed_change_nothing(fake_server, dealt):
    ann, bo = dealt
    turn = ann.table["turn"]
    assert (bo.refused("hit", turn=turn), bo.message) == ("not_your_turn", "It is Ann's turn.")
    assert bo.refused("hit", turn=turn, member=ann.member, seat=0, name="Ann") == "not_your_turn"
    assert fake_server.join("Cy").refused("hit", turn=turn) == "not_seated"
    assert ann.refused("hit", turn="0.0") == "stale"
    assert ann.refused("hit") == ann.refused("hit", turn=1) == "bad_command"
    assert ann.refused("double", turn=turn) == ann.refused("insure", turn=turn, take=True) == "illegal_move"
    assert ann.refused("ready") == ann.refused("deal") == "round_in_play"
    assert ann.refused("fold") == "unknown_command"


def test_a_double_click_draws_one_card(dealt):
    ann, _ = dealt
    turn = ann.table["turn"]
    ann.ok("hit", turn=turn)
    assert ann.refused("hit", turn=turn) == "stale"


def test_only_play_changes_the_turn(fake_server, dealt):
    ann, bo = dealt
    turn = ann.table["turn"]
    cy = fake_server.join("Cy")
    cy.ok("sit")
    cy.ok("chat", text="hello")
    bo.ok("leave")
    cy.drop()
    assert ann.table["turn"] == turn


def test_someone_who_sits_mid_round_plays_the_next(fake_server, dealt):
    ann, bo = dealt
    cy = fake_server.join("Cy")
    cy.ok("sit")
    ann.move("stand")
    bo.move("stand")
    assert cy.seat["hands"] == []
    for guest in (ann, bo, cy):
        guest.ok("ready")
    assert (cy.table["round"], len(cy.seat["hands"][0]["cards"])) == (2, 2)


def test_the_round_starts_ten_seconds_after_the_first_is_ready(fake_server):
    ann, bo, cy = fake_server.seated("Ann", "Bo", "Cy")
    ann.ok("ready")
    fake_server.wait(9)
    bo.ok("ready")
    assert ann.table["round"] == 0
    fake_server.wait(1)
    assert (ann.table["round"], len(bo.seat["hands"]), cy.seat["hands"]) == (1, 1, [])


def test_nobody_waits_for_a_player_who_is_not_connected(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    bo.drop()
    ann.ok("ready")
    assert ann.table["round"] == 1


@pytest.mark.parametrize("way", ["leaves", "is kicked"])
def test_the_hand_of_an_active_player_who_goes_stands_at_once(fake_server, dealt, way):
    ann, bo = dealt
    ann.ok("promote", member=bo.member)
    ann.ok("leave") if way == "leaves" else bo.ok("kick", member=ann.member)
    assert bo.table["active"] == 1
    bo.move("stand")
    assert [seat["name"] for seat in bo.table["seats"]] == ["Bo"]
    assert fake_server.history()["rounds"][0]["seats"][0]["hands"][0]["cards"] == ["7S", "5D"]


def test_the_hand_of_a_dropped_player_waits_for_the_timer_and_then_stands(fake_server, dealt):
    ann, bo = dealt
    ann.drop()
    fake_server.wait(29.9)
    assert bo.table["active"] == 0
    fake_server.wait(0.2)
    assert bo.table["active"] == 1


def test_an_old_timer_does_nothing_to_the_next_player(fake_server, dealt):
    ann, bo = dealt
    fake_server.wait(29.9)
    ann.move("stand")
    fake_server.wait(29.9)
    assert bo.table["active"] == 1
    fake_server.wait(0.2)
    assert bo.table["phase"] == "done"


def test_a_player_who_keeps_timing_out_sits_out_and_later_frees_the_seat(fake_server, dealt):
    ann, bo = dealt
    for _ in range(2):
        if ann.table["phase"] == "done":
            ann.ok("deal")
        ann.move("stand")
        fake_server.wait(30)
    assert bo.seat["sitting_out"]
    ann.ok("ready")
    assert (ann.table["round"], bo.seat["hands"]) == (3, [])
    fake_server.wait(300)
    assert bo.seat is None
    bo.ok("sit")
    assert bo.seat["tally"]["lose"] == 2


def test_a_newcomer_at_a_full_table_gets_a_seat_that_was_abandoned(fake_server):
    *_, last = fake_server.seated(*"ABCDEF")
    last.drop()
    newcomer = fake_server.join("G")
    assert newcomer.refused("sit") == "table_full"
    fake_server.wait(301)
    newcomer.ok("sit")
    assert newcomer.seat["seat"] == 5


def test_after_a_restart_the_hand_and_deck_are_the_same_and_the_clock_starts_again(fake_server, dealt):
    ann, _ = dealt
    fake_server.wait(29)
    fake_server.restart(after=3600)
    back = fake_server.join(token=ann.token)
    fake_server.wait(29)
    back.ok("hit", turn=ann.table["turn"])
    assert back.seat["hands"][0]["cards"] == ["7S", "5D", "8H"]


def test_the_games_options_change_only_between_rounds(dealt):
    ann, bo = dealt
    assert ann.refused("options", options={"rules": "casino"}) == "round_in_play"
    ann.ok("options", options={"title": "Any time"})
    ann.move("stand")
    bo.move("stand")
    ann.ok("options", options={"rules": "casino", "chips": 200})
    assert (ann.table["phase"], ann.seat["chips"], ann.table["shoe"]) == ("waiting", 200, {"left": 312, "size": 312})


def test_the_history_is_paged_with_the_decks_of_each_page(fake_server):
    (ann,) = fake_server.seated("Ann")
    for _ in range(5):
        ann.ok("ready")
        if ann.seat["moves"]:
            ann.move("stand")
    page = fake_server.history(after=1, limit=3)
    assert [past["round"] for past in page["rounds"]] == [deck["deck"] for deck in page["decks"]] == [2, 3, 4]
    assert (page["next"], fake_server.history(after=4)["next"]) == (4, None)


def test_the_hosts_deal_leaves_out_a_player_who_is_away(fake_server):
    ann, bo, _ = fake_server.seated("Ann", "Bo", "Cy")
    bo.drop()
    ann.ok("deal")
    assert [len(seat["hands"]) for seat in ann.table["seats"]] == [1, 0, 1]


def test_a_stand_in_may_deal_but_not_change_the_rules(fake_server):
    ann, bo, _ = fake_server.seated("Ann", "Bo", "Cy")
    ann.drop()
    fake_server.wait(15)
    assert bo.refused("options", options={"rules": "casino"}) == "not_host"
    bo.ok("deal")
    assert bo.table["round"] == 1


def test_time_in_which_the_server_stood_still_does_not_count(fake_server, dealt, caplog):
    ann, _ = dealt
    caplog.set_level("INFO")
    fake_server.wait(20)
    fake_server.freeze(3600)
    fake_server.wait(29)
    assert (ann.table["active"], "timed_out" in caplog.text) == (0, False)
    fake_server.wait(2)
    assert (ann.table["active"], "timed_out" in caplog.text) == (1, True)


def test_time_in_which_nothing_could_be_stored_does_not_count(fake_server, dealt, caplog, monkeypatch):
    def fail(_):
        raise StoreFailed("The disk is full.")

    ann, _ = dealt
    caplog.set_level("INFO")
    with monkeypatch.context() as full_disk:
        full_disk.setattr(fake_server.store, "save", fail)
        fake_server.wait(100)
    fake_server.wait(20)
    assert (ann.table["active"], "timed_out" in caplog.text) == (0, False)
    fake_server.wait(15)
    assert (ann.table["active"], "timed_out" in caplog.text) == (1, True)


def test_play_goes_on_after_a_fault_in_the_middle_of_a_round(fake_server, dealt, monkeypatch):
    ann, bo = dealt
    with monkeypatch.context() as broken:
        broken.setattr(fake_server.store, "save", lambda _: 1 / 0)
        assert ann.refused("hit", turn=ann.table["turn"]) == "server_error"
    ann.move("hit")
    ann.move("stand")
    assert (ann.seat["hands"][0]["cards"], bo.seat["moves"]) == (["7S", "5D", "8H"], ["hit", "stand"])


def test_a_move_can_bring_the_deadline_nearer(fake_server, stack):
    stack(TRANSCRIPT_DECK)
    ann, bo = fake_server.seated("Ann", "Bo", turn_seconds=1)
    ann.ok("deal")
    # A turn that starts again has ten seconds at least.
    fake_server.freeze(3600)
    ann.move("stand")
    fake_server.wait(1.1)
    assert bo.seat["timed_out"]
