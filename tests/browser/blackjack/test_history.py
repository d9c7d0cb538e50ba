import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, allow, assert_accessible, assert_fits, lan
from support.machine import holecard
from support.table import StackedServer, button, expect_phase, menu, sit


def finish_round(player):
    while player.table["phase"] != "done":
        insuring = player.table["phase"] == "insurance"
        player.ok("insure" if insuring else "stand", turn=player.table["turn"], take=False)


def test_a_stacked_deck_fails_and_stays_failed(stacked_server, visit):
    stacked_server.stack("10S 6D", dealer="KH QC")
    page = visit(stacked_server.link(stacked_server.create()), PHONE)
    sit(page, "Ann")
    button(page, "Deal").click()
    expect_phase(page, "playing")
    expect(button(page, "Fairness: This round is checked when it ends")).to_be_visible()
    button(page, "Stand").click()
    expect(page.get_by_role("alert")).to_contain_text("The shuffle failed its check.")
    assert_accessible(page)
    stacked_server.stack()
    button(page, "Deal").click()
    page.reload()
    button(page, "Fairness Failed").click()
    expect(page.locator(".verdict").first).to_contain_text("Deck 1: failed. A card in round 1")


def test_a_history_that_differs_from_what_the_page_saw_fails(stacked_server, visit):
    room, elsewhere = stacked_server.create(), stacked_server.create()
    forger = stacked_server.seat(elsewhere, "Ann")
    forger.ok("ready")
    finish_round(forger)
    forged = stacked_server.get(f"/api/rooms/{elsewhere['code']}/history").json()

    page = visit(stacked_server.link(room))
    page.route("**/history?*", lambda route: route.fulfill(json=forged))
    expect_phase(page, "waiting")
    player = stacked_server.seat(room, "Ann")
    player.ok("ready")
    finish_round(player)
    button(page, "Fairness Failed").click()
    expect(page.locator(".verdict")).to_contain_text("commitment is not the one that this page saw")


def test_a_shoe_is_pending_until_it_is_retired_or_the_room_closes(stacked_server, visit):
    room = stacked_server.create(rules="casino", decks=1, penetration=30)
    page = visit(lan(stacked_server.link(room)), token=room["token"])
    sit(page, "Ann")
    twin = stacked_server.join(room, token=room["token"])
    twin.wait(lambda state: state["table"]["fair"]["next"]["contributions"])

    def play_round():
        number = twin.table["round"] + 1
        twin.ok("bet", amount=10)
        twin.wait(lambda state: state["table"]["round"] == number)
        finish_round(twin)
        expect_phase(page, "done", number)

    play_round()
    page.reload()
    while twin.table["fair"]["current"]:
        expect(button(page, "Fairness: This shoe is checked when it ends")).to_be_visible()
        play_round()
    button(page, "Fairness Verified").click()
    expect(page.locator(".verdict")).to_contain_text(f"Every card of {twin.table['round']} rounds")
    assert twin.table["fair"]["last"]["contributions"][0]["value"]

    play_round()
    expect(page.locator(".fairness-badge")).to_have_text("Fairness: This shoe is checked when it ends Last shoe passed")
    twin.send("close")
    expect(page.get_by_role("heading", level=1)).to_have_text("This room is closed")
    expect(page.locator(".verdict")).to_contain_text("Deck 2: verified.")
    expect(page.get_by_role("heading", name="Round 1 ")).to_be_visible()
    assert_accessible(page)


def test_honest_decks_verify_across_a_restart_and_changes_of_rules(tmp_path, visit):
    with StackedServer(tmp_path) as server:
        room = server.create()
        page = visit(server.link(room), token=room["token"])
        allow(page, "WebSocket", "net::ERR_")
        sit(page, "Ann")
        server.join(room).wait(lambda state: state["table"]["fair"]["next"]["contributions"])
        server.kill()
        expect(page.locator(".room[data-online=false]")).to_be_visible()
        server.start()
        expect(page.locator(".room[data-online=true]")).to_be_visible()
        twin = server.join(room, token=room["token"])
        for number, options in enumerate([{}, {"rules": "casino"}, {"decks": 2}, {"rules": "classic"}], 1):
            if options:
                twin.ok("options", options=options)
            twin.wait(lambda state: state["table"]["fair"]["next"]["contributions"])
            twin.ok("ready") if twin.table["rules"] == "classic" else twin.ok("bet", amount=10)
            twin.wait(lambda state, number=number: state["table"]["round"] == number)
            finish_round(twin)
        button(page, "Fairness Verified").click()
        expect(page.locator(".verdict")).to_have_text([re.compile("verified.*includes this page's")] * 4)
        page.close()


def test_the_history_is_browsed_by_page_and_downloaded_whole(tmp_path, visit):
    with StackedServer(tmp_path, "--no-rate-limits") as server:
        room = server.create(rules="casino", chips=100_000, password="pw")
        player = server.seat(room, "Ann", token=room["token"])
        for _ in range(503):
            player.ok("bet", amount=10)
            finish_round(player)
        page = visit(server.link(room), PHONE, token=room["token"])
        menu(page, "History")
        expect(page.get_by_role("status")).to_have_text("Rounds 494–503")
        expect(page.locator(".past-round").first).to_contain_text("Round 503")
        assert_accessible(page)
        assert_fits(page)
        button(page, "Earlier rounds").click()
        expect(page.get_by_role("status")).to_have_text("Rounds 484–493")

        player.send("close")
        expect(page.get_by_role("status")).to_have_text("Rounds 494–503")
        with page.expect_download() as download:
            button(page, "Download").click()
        path = download.value.path()
    history = json.loads(path.read_text(encoding="utf-8"))
    assert [entry["round"] for entry in history["rounds"]] == list(range(1, 504))
    assert [deck["deck"] for deck in history["decks"]] == sorted({entry["deck"] for entry in history["rounds"]})
    assert holecard("verify", path).returncode == 0


@pytest.mark.parametrize("same_browser", [True, False])
def test_a_second_page_that_came_and_went_withholds_no_value(stacked_server, visit, same_browser):
    room = stacked_server.create()
    watcher = stacked_server.join(room)
    page = visit(stacked_server.link(room), token=room["token"])
    sit(page, "Ann")

    def hashes(state):
        return [part["hash"] for part in state["table"]["fair"]["next"]["contributions"]]

    own = hashes(watcher.wait(hashes))
    if same_browser:
        second = page.context.new_page()
        second.goto(stacked_server.link(room))
        button(second, "Continue as Ann").click()
    else:
        second = visit(stacked_server.link(room), token=room["token"])
    watcher.wait(lambda state: hashes(state) not in ([], own))
    # The first page draws this after it has seen its hash replaced.
    watcher.ok("rename", name="Bo")
    watcher.ok("sit")
    expect(page.locator(".seat")).to_have_count(2)
    second.goto("about:blank")
    watcher.ok("leave")
    if same_browser:
        watcher.wait(lambda state: hashes(state) == own)
    button(page, "Deal").click()
    watcher.wait(lambda state: state["table"]["round"] == 1)
    stacked_server.join(room, token=room["token"]).send("close")
    [deck] = stacked_server.get(f"/api/rooms/{room['code']}/history").json()["decks"]
    assert [(part["hash"], bool(part["value"])) for part in deck["contributions"]] == [(own[0], True)]
