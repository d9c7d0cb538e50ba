"""One night after another, on the fake clock."""

import json
import random
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from holecard.errors import HolecardError
from holecard.rooms.holdem.nights import routes
from holecard.rooms.request import Request
from support.holdem import plain, random_move

WEEK = 7 * 24 * 3600
BO_WINS = "AS AH 7C 2D QS JD 4C 3H 9S"


def ask(holdem, route, *path, token=None, **query):
    return plain(route(Request(holdem.registry, holdem.code, "a", token, None, query, bytes, str), *path))


def totals(holdem):
    return [(one["name"], one["net"], one["nights"], one["wins"]) for one in ask(holdem, routes.nights)["totals"]]


def fold_once(holdem):
    """Heads-up on a new night, the first seat loses one chip."""
    holdem.people[0].ok("pause")
    holdem.people[0].ok("deal")
    holdem.play("fold")


def go_home(holdem):
    for person in holdem.people:
        person.drop()
    holdem.restart(after=WEEK)


def test_a_new_night_keeps_the_people_and_may_change_the_game(holdem, stack):
    stack(BO_WINS)
    ann, bo = holdem.dealt("Ann", "Bo")
    assert (ann.refused("new_night"), bo.refused("new_night")) == ("round_in_play", "not_host")
    holdem.play("fold")
    assert ann.refused("new_night", options={"small_blind": 500}) == "bad_blinds"
    ann.ok("new_night", options={"format": "tournament", "chips": 1000})
    ann.ok("new_night")
    assert (holdem.table["night"]["number"], holdem.column("chips")) == (2, [1000, 1000])
    assert ask(holdem, routes.nights)["count"] == 1
    ann.ok("deal")
    holdem.play(1000, "stay")
    holdem.play_out()
    ann.ok("rematch")
    holdem.restart()
    nights = ask(holdem, routes.nights)["nights"]
    facts = [(one["format"], one["first_hand"], one["last_hand"], one["over"], one["open"]) for one in nights]
    assert facts == [("cash", 1, 1, False, False), ("tournament", 2, 2, True, False)]
    assert totals(holdem) == [("Bo", 1001, 2, 2), ("Ann", -1001, 2, 0)]
    payment = {"from": "Ann", "to": "Bo", "chips": 1, "from_member": ann.member, "to_member": bo.member}
    assert ask(holdem, routes.night, 1)["settle"] == [payment]


def test_next_week_no_hand_starts_by_itself_and_the_absent_are_not_dealt_in(holdem):
    _, bo, cy = holdem.dealt("Ann", "Bo", "Cy")
    holdem.play("fold", "fold")
    go_home(holdem)
    bo = holdem.join(token=bo.token)
    holdem.wait(60)
    assert (holdem.table["number"], holdem.table["paused"], bo.state["host"]) == (1, True, bo.member)
    assert bo.refused("new_night", options={"chips": 50}) == "not_host"
    bo.ok("new_night")
    assert (holdem.column("name"), holdem.table["paused"]) == (["Bo"], False)
    cy = holdem.join(token=cy.token)
    cy.ok("sit")
    holdem.people = [bo, cy]
    bo.ok("deal")
    holdem.play("fold")
    assert bo.refused("new_night") == "not_host"
    assert sorted((name, nights) for name, _, nights, _ in totals(holdem)) == [("Ann", 1), ("Bo", 2), ("Cy", 2)]


def test_a_night_that_was_started_a_week_early_seats_only_those_who_come(holdem):
    ann, _ = holdem.seated("Ann", "Bo")
    fold_once(holdem)
    ann.ok("new_night")
    go_home(holdem)
    holdem.join(token=ann.token)
    assert holdem.column("name") == ["Ann"]


def test_only_the_host_joins_a_new_member_to_an_old_one_and_can_undo_it(holdem):
    ann, old = holdem.seated("Ann", "Bo")
    fold_once(holdem)
    go_home(holdem)
    ann, new = holdem.people = holdem.join(token=ann.token), holdem.join("bo")
    ann.ok("new_night")
    new.ok("sit")
    fold_once(holdem)
    apart, pair = totals(holdem), {"member": old.member, "other": new.member}
    assert apart == [("Bo", 1, 1, 1), ("bo (2)", 1, 1, 1), ("Ann", -2, 2, 0)]
    assert ask(holdem, routes.nights)["doubts"] == [[old.member, new.member]]
    assert new.refused("same_player", **pair) == "not_host"
    assert ann.refused("same_player", member=old.member, other="m9") == "unknown_member"
    ann.ok("same_player", **pair)
    assert totals(holdem) == [("Bo", 2, 2, 2), ("Ann", -2, 2, 0)]
    ann.ok("same_player", **pair, same=False)
    assert (totals(holdem), ask(holdem, routes.nights)["doubts"]) == (apart, [])


def test_a_seat_that_was_given_back_keeps_its_season(holdem):
    ann, old = holdem.seated("Ann", "Bo")
    fold_once(holdem)
    ann.ok("new_night")
    old.drop()
    holdem.wait(11)
    new = holdem.join("Bo")
    ann.ok("give_seat", member=old.member, to=new.member)
    fold_once(holdem)
    assert totals(holdem) == [("Bo", 2, 2, 2), ("Ann", -2, 2, 0)]
    assert ask(holdem, routes.night, 2)["ledger"][0]["earlier_ids"] == [old.member]
    assert ann.refused("same_player", member=old.member, other=new.member, same=False) == "not_allowed"


def test_the_host_can_open_a_closed_table_again_unless_the_operator_has_closed_it(holdem):
    ann, bo = holdem.seated("Ann", "Bo")
    fold_once(holdem)
    ann.ok("close")
    assert ask(holdem, routes.nights)["may_reopen"] and totals(holdem)[0] == ("Bo", 1, 1, 1)
    ask(holdem, routes.reopen)
    ann = holdem.join(token=ann.token)
    assert (holdem.join(token=bo.token).member, holdem.column("chips")) == (bo.member, [199, 201])
    ann.ok("close")
    holdem.registry.close_room(holdem.code)
    holdem.wait(0)
    with pytest.raises(HolecardError, match="closed"):
        ask(holdem, routes.reopen)


def test_a_review_comes_in_pages_and_keeps_to_its_night(holdem, monkeypatch):
    monkeypatch.setattr(routes, "_HANDS_REVIEWED", 2)
    ann, _ = holdem.seated("Ann", "Bo")
    for hands in (1, 3, 1):
        for _ in range(hands):
            fold_once(holdem)
        ann.ok("new_night")
    pages = [ask(holdem, routes.night_review, 2, after=after) for after in ("0", "3")]
    assert [([game["number"] for game in page["pots"]], page["next"]) for page in pages] == [([2, 3], 3), ([4], None)]


def test_an_agent_that_is_seated_again_has_one_line(holdem):
    [ann] = holdem.seated("Ann")
    for _ in range(2):
        seat = ann.ok("add_agent", agent="AlwaysStay")["seat"]
        fold_once(holdem)
        ann.ok("remove_agent", seat=seat)
        ann.ok("new_night")
    assert totals(holdem) == [("AlwaysStay", 2, 2, 2), ("Ann", -2, 2, 0)]


def test_the_totals_are_the_sums_of_the_ledgers_and_a_reply_reads_one_page(holdem, monkeypatch):
    chance, expected = random.Random(3), Counter()
    people = holdem.seated("Ann", "Bo", "Cy", "Di")
    for _ in range(23):
        people[0].ok("pause")
        people[0].ok("deal")
        while holdem.table["active"] is not None:
            active = next(one for one in people if one.seat and one.seat["seat"] == holdem.table["active"])
            active.ok("move", **random_move(holdem.table, chance))
        holdem.play_out()
        guest = chance.choice(people[1:])
        guest.ok("leave")
        expected.update({row["name"]: row["net"] for row in holdem.ledger()})
        people[0].ok("new_night", options={"format": chance.choice(["cash", "tournament"])})
        guest.ok("sit")
    read, history = [], holdem.store.history
    monkeypatch.setattr(holdem.store, "history", lambda *asked: read.extend(found := history(*asked)) or found)
    latest = ask(holdem, routes.nights)
    assert len(read) == 21
    assert {one["name"]: one["net"] for one in latest["totals"]} == dict(expected) and any(expected.values())
    assert [one["number"] for one in latest["nights"]] == [*range(4, 24)]
    assert [one["number"] for one in ask(holdem, routes.nights, after="0")["nights"]] == [*range(1, 21)]


def test_a_tournament_that_was_closed_on_the_all_in_of_someone_who_had_left_can_still_be_won(holdem):
    ann, bo, cy = holdem.dealt("Ann", "Bo", "Cy", format="tournament")
    holdem.play("stay", 200)
    bo.ok("leave")
    ann.ok("close")
    assert [(row["name"], row["place"], row["net"]) for row in holdem.ledger()][-1] == ("Bo", 3, 0)
    ask(holdem, routes.reopen)
    holdem.join(token=cy.token).ok("leave")
    assert holdem.table["phase"] == "over"


@pytest.mark.parametrize(("asked", "every"), [({}, 0), ({"double_every": 5}, 5)])
def test_a_cash_night_does_not_inherit_a_tournaments_rising_blinds(holdem, asked, every):
    ann, _ = holdem.seated("Ann", "Bo", format="tournament", double_every=5)
    fold_once(holdem)
    ann.ok("new_night", options={"format": "cash", **asked})
    ann.ok("new_night", options={"hints": True})
    assert holdem.table["options"]["double_every"] == every


@pytest.mark.parametrize("new_stakes", [False, True])
@pytest.mark.parametrize("rematch", [False, True])
def test_the_review_of_a_cash_table_from_the_second_release_adds_up_to_its_ledger(holdem, stack, rematch, new_stakes):
    stack(BO_WINS)
    ann, _ = holdem.seated("Ann", "Bo", format="tournament")
    if rematch:
        ann.ok("deal")
        holdem.play(200, "stay")
        holdem.play_out()
        ann.ok("rematch")
    ann.ok("options", options={"format": "cash"})
    for hand in range(5):
        if new_stakes and hand == 2:
            ann.ok("options", options={"small_blind": 3, "big_blind": 6})
        fold_once(holdem)
        ann.ok("lock", locked=hand % 2 == 1)
    with closing(sqlite3.connect(holdem.folder / "holecard.db")) as db, db:
        old = json.loads(db.execute("SELECT snapshot FROM rooms").fetchone()[0]) | {"format": 1}
        del old["table"]["night"]
        db.execute("UPDATE rooms SET snapshot = ?", [json.dumps(old).encode()])
        db.execute("DELETE FROM records WHERE kind IN ('night', 'season')")
    holdem.restart()
    for _ in ("as it was stored", "once it has been opened"):
        figures = {id: (one["hands"], one["net"]) for id, one in ask(holdem, routes.night_review, 1)["players"].items()}
        assert figures == {row["member"]: (5, row["net"]) for row in holdem.ledger()}
        holdem.join(token=ann.token)
