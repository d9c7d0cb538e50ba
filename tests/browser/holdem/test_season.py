"""A group's first three nights at one link."""

import re

from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, assert_accessible, assert_fits
from support.holdem_page import button, from_menu, move_button

LEVELS = [{"small_blind": small, "big_blind": 2 * small, "break_minutes": 600} for small in (1, 10)]
NIGHTS = "Nights and season"


def expect_rows(page, table, rows):
    """Each row as its cells, with a bar between them."""
    found = page.get_by_role("table", name=table, exact=True).locator("tbody tr > *")
    expect(found).to_have_text([cell for row in rows for cell in row.split(" | ")])


def test_a_timed_tournament_and_two_cash_nights_add_up_to_a_season(party, visit):
    table = party("Ann", "Bo", format="tournament", level_minutes=0.005, schedule=LEVELS, late_levels=2)
    host = visit(table.link, DESKTOP, token=table.token("Ann"))
    old_phone = visit(table.link, PHONE, token=table.token("Bo"))
    table.deal(pause=False)
    table.wait(lambda now: now["clock"]["on_break"])
    move_button(host, "Fold").click()

    # Cy enters in the first break, and Bo changes phones in the hand after it.
    cy = visit(table.link, PHONE)
    cy.get_by_label("Your name").fill("Cy")
    button(cy, "Take a seat").click()
    table.wait(lambda now: len(now["standings"]) == 3)
    table.host.ok("options", options={"level_minutes": 600})
    table.server.stack("KS KH 7C 2D AS AH QS JD 4C 3H KD")
    button(host, "End the break").click()
    assert table.wait(lambda now: now["number"] == 2)["blinds"]["big"] == 20
    from_menu(old_phone, "Move to another device")
    fragment = old_phone.get_by_label("Link", exact=True).input_value().partition("#")[2]
    bo = visit(f"{table.link}#{fragment}", PHONE)
    button(bo, "Move here").click()
    expect(bo.locator(".own .card:not(.down)")).to_have_count(2)
    table.play("Ann", 199)
    move_button(bo, "All in 201").click()
    move_button(cy, "Call all in 180").click()
    button(host, "Close entry").click()
    table.wait(lambda now: now["phase"] == "over")

    from_menu(bo, NIGHTS)
    expect_rows(bo, "Standings", ["1Bo | 600", "2Cy | Out in hand 2", "3Ann | Out in hand 2"])
    expect(bo.locator(".payments .mine")).to_have_text([re.compile(r"^.(Ann|Cy). owes .Bo. 200$")] * 2)
    figures = bo.get_by_role("table", name="Luck and skill").locator(".mine > td")
    expect(figures).to_have_count(3)
    all_ins, luck, skill = figures.all_inner_texts()
    # Kings beat aces, and seven-two, about one time in six.
    assert all_ins == "1" and 470 < int(luck) < 520 and int(luck) + int(skill.replace("−", "-")) == 400
    assert_accessible(bo)
    assert_fits(bo)
    bo.locator(".past-hands button").first.click()
    expect(bo.get_by_role("dialog", name="Replay of hand 2").locator(".replay-news")).to_be_visible()
    bo.go_back()

    from_menu(host, "New night")
    host.get_by_role("radio", name="Cash game").check()
    host.get_by_label("Starting chips").fill("500")
    button(host, "Start the new night").click()
    table.wait(lambda now: now["night"]["number"] == 2)
    table.deal()
    move_button(host, "Fold").click()
    expect(bo.get_by_role("columnheader", name="Night 2")).to_be_attached()
    expect(bo.get_by_role("heading", name="Night 1")).to_be_attached()
    button(bo.get_by_role("dialog"), "Your turn: back to the table").click()
    move_button(bo, "Fold").click()
    table.wait(lambda now: now["phase"] == "done")
    table.host.ok("close")
    expect_rows(cy, "Ledger", ["Cy | 500 | 501 | +1", "Ann | 500 | 500 | 0", "Bo | 500 | 499 | −1"])
    expect(cy.get_by_text("The host can open this room again")).to_be_visible()
    assert_accessible(cy)
    assert_fits(cy)

    # The next week, Bo stays at home and Cy has a new browser.
    button(host, "Open the room again").click()
    button(host, "New night").click()
    button(host, "Start the new night").click()
    expect(host.locator(".holdem .poker-seat")).to_have_count(1)
    table.people["Ann"] = table.server.join(table.room, token=table.token("Ann"))
    table.sit("Cy")
    table.deal()
    table.play("Ann", "stay")
    table.play("Cy", "fold")
    from_menu(host, NIGHTS)
    expect(host.get_by_role("table", name="Season").locator("tbody tr")).to_have_count(4)
    button(host, "One person").click()
    season = [
        "Bo 2 nights, 1 win | +399 | – | −1 | +400",
        "Ann 3 nights, 1 win | −198 | +2 | 0 | −200",
        "Cy 3 nights, 1 win | −201 | −2 | +1 | −200",
    ]
    expect_rows(host, "Season", season)
    assert_accessible(host)
    button(host, "Earlier night").click()
    expect(host.locator(".payments")).to_have_text(re.compile(r"^.Bo. owes .Cy. 1$"))
    host.get_by_text("One person on two lines?").click()
    button(host, "Separate").click()
    expect(host.get_by_role("table", name="Season").locator("tbody tr")).to_have_count(4)
