"""From the lobby to the ledger, as people use the page."""

import csv
import json
import re
import subprocess
import warnings

import pokerkit
from playwright.sync_api import expect

from support.browser import PHONE, allow, assert_accessible, assert_fits, lan
from support.holdem_page import button, move_button, seat_named, shows_turn
from support.machine import HOLECARD
from support.tournament_page import card_names, cards_in

BUDGET = 100_000


def download(page, name, folder):
    with page.expect_download() as started:
        button(page.get_by_role("dialog"), name).click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_one_press_in_the_lobby_deals_a_newcomer_in_against_five_agents(server, visit):
    page = visit(server.url, PHONE)
    page.get_by_role("button", name="against five agents").click()
    expect(page.locator(".own .card:not(.down)")).to_have_count(2)
    expect(page.locator(".poker-seat:not(.own) .card.down")).to_have_count(10)
    expect(page.locator(".odds")).to_contain_text(re.compile(r"Equity \d+% vs \d random hand"))


def test_a_host_opens_a_table_a_friend_sits_down_and_both_pages_check_the_deal(server, visit, tmp_path):
    host = visit(server.url)
    button(host, "Host hold’em").click()
    form = host.get_by_role("dialog")
    form.get_by_label("Your name").fill("Ann")
    form.get_by_label("Seats").fill("4")
    form.get_by_label("Small blind").fill("50")
    button(form, "Open the table").click()
    expect(form.get_by_role("alert")).to_contain_text(re.compile("blind"))
    expect(form.get_by_role("alert")).not_to_contain_text("_")
    allow(host, "status of 400")
    assert_accessible(host)
    form.get_by_label("Big blind").fill("100")
    form.get_by_label("Starting chips").fill("5000")
    button(form, "Open the table").click()
    expect(button(host, "Deal")).to_be_disabled()
    expect(host.locator(".table-facts")).to_contain_text("Blinds 50/100")

    friend = visit(host.url, PHONE)
    button(friend, "Sit, seat 3").click()
    friend.get_by_role("dialog").get_by_label("Your name").fill("<b>Bo</b>")
    button(friend, "Sit down").click()
    expect(friend.locator(".own")).to_have_attribute("data-seat", "2")
    assert_accessible(friend)
    button(host, "Deal").click()
    button(host, "Pause after this hand").click()
    expect(friend.locator(".own .card:not(.down)")).to_have_count(2)
    cards = cards_in(friend.locator(".own"))
    assert cards_in(seat_named(host, "<b>Bo</b>")) == ["face-down card"] * 2
    friend.reload()
    expect(friend.locator(".own .card:not(.down)")).to_have_count(2)
    assert cards_in(friend.locator(".own")) == cards

    button(host, "Max, all in: 5,000").click()
    move_button(host, "All in 5,000").click()
    move_button(friend, "Call all in 4,900").click()
    for page in host, friend:
        button(page, "Fairness Verified").click()
        expect(page.get_by_role("dialog")).to_contain_text("The 9 cards that you saw came from the committed deck.")
        expect(page.get_by_role("dialog")).to_contain_text("Your browser’s value was part of the shuffle.")
    assert_accessible(friend)
    proofs = download(friend, "Hands with proofs", tmp_path)
    assert subprocess.run([*HOLECARD, "verify", proofs], capture_output=True, check=False).returncode == 0


def test_a_stacked_deck_fails_the_check(party, visit):
    table = party("Ann", "Bob")
    page = visit(table.link, token=table.token("Ann"))
    shows_turn(page, table.table)
    table.deal("7C 2D AS AH QS JD 4C 3H 9S")
    table.stay_to_the_end()
    button(page, "Fairness Failed").click()
    expect(page.get_by_role("dialog")).to_contain_text("is not the card that the shuffle put there")


def test_the_host_seats_and_removes_agents_invites_a_remote_one_and_changes_the_options(party, visit):
    table = party("Ann", seats=4)
    page = visit(table.link, PHONE, token=table.token("Ann"))
    button(page, "Agent, seat 3").click()
    page.get_by_role("button", name="Add Rock").click()
    expect(seat_named(page, "Rock")).to_have_attribute("data-seat", "2")
    button(page, "Add agents").click()
    button(page, "Open a seat to a remote agent").click()
    button(page, "Make the invitation").click()
    command = page.get_by_role("textbox", name="Command for")
    invitation = re.search(r'#invitation=(.+)"', command.input_value())[1]
    agent = table.server.join(table.room, invitation=invitation)
    agent.ok("attach", invitation=invitation)
    expect(page.get_by_role("dialog")).to_contain_text("Connected")
    assert_accessible(page)
    assert_fits(page)
    button(page, "Remove Rock").click()
    expect(seat_named(page, "Rock")).to_have_count(0)
    agent.close()

    page.keyboard.press("Escape")
    button(page, "Menu").click()
    button(page, "Host settings").click()
    page.get_by_label("Big blind").fill("10")
    button(page, "Save the options").click()
    expect(page.locator(".table-facts")).to_contain_text("Blinds 1/10")


def test_side_pots_run_out_and_go_to_their_winners_one_by_one_and_the_loser_rebuys(party, visit):
    table = party("Ann", "Bob", "Cy")
    table.deal()
    for name, move in [("Ann", 150), ("Bob", "fold"), ("Cy", 200), ("Ann", "fold")]:
        table.play(name, move)
    table.host.ok("options", options={"speed": 2})
    page = visit(table.link, PHONE, token=table.token("Bob"))
    shows_turn(page, table.table)
    page.evaluate(
        """() => { window.seen = []; new MutationObserver(() => seen.push({
            board: document.querySelectorAll(".oval-board .card").length,
            pots: document.querySelector(".side-pots ol")?.textContent ?? "",
            outcome: document.querySelector(".outcome")?.textContent,
            lit: [...document.querySelectorAll(".card.lit")].map((card) => card.ariaLabel).sort(),
        })).observe(document.querySelector(".oval"), {subtree: true, childList: true, attributes: true}) }"""
    )
    # Ann has 50 chips and the best hand. Cy's kings beat Bob's queens for the side pot.
    table.deal("KS KH AS AH QS QH 2D 7C 9H JD 3C")
    for name, move in [("Bob", 199), ("Cy", "stay"), ("Ann", "stay")]:
        table.play(name, move)
    table.wait(lambda now: now["phase"] == "done")
    expect(page.locator(".outcome")).to_have_text("Main: Pair of aces")
    seen = page.evaluate("seen")
    assert {moment["board"] for moment in seen if "%" in moment["pots"]} >= {0, 3, 4}
    assert any(re.search(r"Side 298 for Bob \(\d+%\) and Cy \(\d+%\)", moment["pots"]) for moment in seen)
    marked = {moment["outcome"]: moment["lit"] for moment in seen if moment.get("outcome")}
    assert marked == {
        "Side: Pair of kings": sorted(card_names(["KS", "KH", "JD", "9H", "7C"])),
        "Main: Pair of aces": sorted(card_names(["AS", "AH", "JD", "9H", "7C"])),
    }
    expect(page.locator(".status")).to_contain_text("You are out of chips")
    assert_accessible(page)
    button(page, "Rebuy 200").click()
    button(page.locator(".table-bar"), "Ledger").click()
    rows = page.get_by_role("table", name="Ledger").locator("tbody tr")
    expect(rows).to_have_text(["Cy200450+250", "Ann200150−50", "Bob400200−200"])


def test_a_player_replays_a_hand_asks_an_agent_and_downloads_it_without_the_mucked_cards(party, visit, tmp_path):
    table = party("Ann", "Bob", hints=True)
    table.deal("AS AH 7C 2D QS JD 4C 3H 9S")
    loser = visit(table.link, PHONE, token=table.token("Ann"))
    # The price is 1 and the pot is then 4.
    expect(loser.locator(".odds")).to_contain_text("Call needs 25%")
    table.stay_to_the_end()
    button(loser, "Last hand").click()
    replay = loser.get_by_role("dialog")
    expect(replay.locator(".own .card:not(.down)")).to_have_count(2)
    assert cards_in(replay.locator(".own")) == card_names(["7C", "2D"])
    assert cards_in(replay.locator(".poker-seat:not(.own)")) == ["face-down card"] * 2
    replay.get_by_label("What would an agent have done?").select_option("AlwaysFold")
    decisions = replay.get_by_role("list", name="Your decisions").get_by_role("button")
    expect(decisions).to_have_count(4)
    expect(decisions.first).to_have_text("Pre-flop You: Call 1 Agent: Fold")
    decisions.nth(1).click()
    expect(replay.locator(".oval-board .card")).to_have_count(3)
    assert_accessible(loser)
    assert_fits(loser)

    winner = visit(table.link, token=table.token("Bob"))
    expect(seat_named(winner, "Ann")).to_contain_text("Mucked")
    button(winner, "History").click()
    expect(winner.get_by_role("dialog")).to_contain_text("4 to you")
    assert_accessible(winner)
    hands = download(winner, "Hands (PHH)", tmp_path).read_text()
    assert "AsAh" in hands
    assert "7c" not in hands
    with warnings.catch_warnings(action="ignore"):
        [history] = pokerkit.HandHistory.loads_all(hands)
        assert sorted(list(history)[-1].stacks) == [198, 202]
    assert '"7C"' not in json.dumps(json.loads(download(winner, "Hands with proofs", tmp_path).read_text()))
    with download(winner, "Ledger (CSV)", tmp_path).open(encoding="utf-8-sig") as ledger:
        assert [(row["name"], row["net"]) for row in csv.DictReader(ledger)] == [("Bob", "2"), ("Ann", "-2")]

    table.host.ok("close")
    winner.get_by_role("button", name="Hand 1").click()
    winner.get_by_role("slider").press("End")
    expect(winner.locator(".replay-news")).to_contain_text("You win 4 chips at showdown with a pair of aces.")
    assert cards_in(winner.locator(".poker-seat:not(.own)")) == ["face-down card"] * 2


def test_someone_who_sits_down_in_mid_hand_waits_and_keeps_their_stack_after_standing_up(party, visit):
    table = party("Ann", "Bob")
    table.deal()
    page = visit(table.link, PHONE)
    page.get_by_label("Your name").fill("Cy")
    button(page, "Take a seat").click()
    expect(page.locator(".status")).to_contain_text("You play next hand")
    expect(page.locator(".odds")).to_have_count(0)
    table.play("Ann", "fold")
    table.deal()
    while (now := table.table)["phase"] == "playing":
        if table.name_to_act() == "Cy":
            page.get_by_role("button", name="Raise to").click()
            table.wait(lambda later, turn=now["turn"]: later["turn"] != turn)
        else:
            table.play(table.name_to_act(), "fold")
    stack = table.table["seats"][2]["chips"]
    assert stack > 200
    button(page, "Menu").click()
    button(page, "Leave your seat").click()
    button(page, "Leave").click()
    button(page, "Take a seat").click()
    expect(page.locator(".own .plate-chips")).to_have_text(f"{stack} chips")


def test_a_tournament_ends_with_standings_and_a_rematch(party, visit):
    table = party("Ann", "Bob", format="tournament")
    table.deal("AS AH 7C 2D QS JD 4C 3H 9S")
    page = visit(table.link, PHONE, token=table.token("Ann"))
    table.play("Ann", 200)
    table.play("Bob", "stay")
    expect(page.locator(".status")).to_contain_text(re.compile("You finished 2nd. .Bob. wins the tournament"))
    button(page.locator(".controls"), "Standings").click()
    expect(page.get_by_role("table", name="Standings").locator("tbody tr")).to_have_text(
        ["1Bob400", "2AnnOut in hand 1"]
    )
    assert_accessible(page)
    page.keyboard.press("Escape")
    button(page, "Rematch").click()
    expect(page.locator(".own .plate-chips")).to_have_text("200 chips")

    button(page, "Menu").click()
    button(page, "Host settings").click()
    expect(page.get_by_role("radio", name="Cash game")).to_be_enabled()
    page.get_by_label("Small blind").fill("500")
    page.get_by_label("Big blind").fill("1000")
    button(page, "Save the options").click()
    expect(page.locator("dialog .error")).to_contain_text(
        "“Big blind” would take 1,000, and “Starting chips” is only 200"
    )
    page.get_by_label("Starting chips").fill("20000")
    button(page, "Save the options").click()
    expect(page.locator(".own .plate-chips")).to_have_text("20,000 chips")


def test_a_tournament_tells_of_sitting_out_and_leaving_and_keeps_its_places_when_closed(party, visit):
    table = party("Ann", "Bob", "Cy", format="tournament")
    page = visit(table.link, PHONE, token=table.token("Ann"))
    table.host.ok("sit_out")
    table.deal()
    expect(page.locator(".controls")).to_contain_text("You fold (sitting out).")
    assert "time" not in page.locator("body").inner_text().lower()
    button(page, "Menu").click()
    button(page, "Host settings").click()
    expect(page.get_by_label("Allow hints")).to_be_disabled()
    expect(page.get_by_label(re.compile("Seats$|Starting chips")).and_(page.locator("input"))).to_have_count(0)
    page.keyboard.press("Escape")
    table.play("Bob", "fold")
    for name in ("Bob", "Cy"):
        table.people[name].ok("sit_out")
    table.host.ok("resume")
    expect(page.locator(".oval-notice")).to_contain_text("Everyone is sitting out")

    table.host.ok("leave")
    expect(page.locator(".status")).to_contain_text("You finished 3rd")
    table.people["Cy"].ok("leave")
    table.host.ok("close")
    expect(page.get_by_text(re.compile(r"Bob. wins the tournament\.$"))).to_be_visible()
    rows = page.get_by_role("table", name="Standings").locator("tbody th")
    expect(rows).to_have_text(["1Bob", "2Cy", "3Ann"])
    with page.expect_download() as started:
        button(page, "Ledger (CSV)").click()
    with started.value.path().open(encoding="utf-8-sig") as file:
        assert [row["place"] + row["name"] for row in csv.DictReader(file)] == ["1Bob", "2Cy", "3Ann"]


def test_the_first_load_is_under_100_kb_and_leaves_the_dialogs_for_later(party, visit):
    table = party(*"ABCDEF")
    table.deal()
    # On plain http a browser takes gzip but not Brotli, so this is the heavier case.
    page = visit(lan(table.server.url) + "/healthz")
    finished, frames = [], []
    page.on("requestfinished", lambda request: finished.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.evaluate("([key, value]) => sessionStorage[key] = value", table.identity("A"))
    page.goto(lan(table.link))
    expect(page.locator(".own .card:not(.down)")).to_have_count(2)
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in finished]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) + len("".join(frames))
    print(f"holdem: {total:,} bytes in {len(finished)} requests")
    assert 20_000 < total < BUDGET
    with page.expect_request(re.compile(r"/static/History-")):
        button(page, "History").click()
