"""The tournament clock and a cash game's books, as a host and a guest use them."""

import re

from playwright.sync_api import expect

from support.browser import PHONE, PROJECTOR, allow, assert_accessible, assert_fits
from support.holdem_page import button, move_button, seat_named
from support.holdem_page_layout import layout_problems, resize

CONTROLS = ".table-facts, .table-bar button, .status-line > *, .controls button"


def from_menu(page, item):
    button(page, "Menu").click()
    page.get_by_role("button", name=item).click()
    return page.get_by_role("dialog")


def test_the_form_proposes_a_schedule_that_the_host_edits_then_and_later(server, visit):
    page = visit(server.url, PHONE)
    allow(page, "status of 400")
    button(page, "Host hold’em").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Your name").fill("Ann")
    form.get_by_text("The last one with chips wins.").click()
    for label, value in {"Starting chips": 5000, "Small blind": 25, "Big blind": 50, "Hours to play": 3}.items():
        form.get_by_label(label).fill(str(value))
    # Eleven levels and two breaks fill three hours, and end with the 30,000 chips as about twenty big blinds.
    form.get_by_text("Schedule: 13 levels").click()
    expect(form.get_by_label("Level 11: Big")).to_have_value("1600")
    expect(form.get_by_label("Level 4: Break")).to_have_value("5")
    form.get_by_label("Level 2: Small").fill("90")
    form.get_by_label("Late entry").fill("2")
    button(form, "Open the table").click()
    expect(form.get_by_role("alert")).to_contain_text("Level 2 of “Schedule”: The big blind")
    assert_accessible(page)
    assert_fits(page)
    form.get_by_label("Level 2: Big").fill("180")
    button(form, "Open the table").click()
    line = page.locator(".clock-line")
    expect(line).to_contain_text(re.compile(r"Level 1 · 15:00\s*Next: blinds 90/180"))

    form = from_menu(page, "Settings")
    form.get_by_text("Schedule: 13 levels").click()
    button(form, "Remove level 2").click()
    form.get_by_label("Level 1: Ante").fill("5")
    button(form, "Save the options").click()
    expect(line).to_contain_text("Next: blinds 50/100")
    line.click()
    expect(page.get_by_role("dialog").locator(".now")).to_contain_text("Blinds 25/50, ante 5")


def test_everyone_sees_the_clock_a_loser_enters_again_and_the_projector_shows_no_cards(party, visit):
    table = party("Ann", "Bob", "Cy", format="tournament", level_minutes=20, late_levels=1)
    table.deal("AS AH KS KH QS QH 2C 7D 9H JS 3C")
    guest = visit(table.link, PHONE, token=table.token("Cy"))
    host = visit(table.link, PROJECTOR, token=table.token("Ann"))
    expect(guest.locator(".clock-line")).to_contain_text("Level 1 · 20:00")
    expect(host.locator(".own .card:not(.down)")).to_have_count(2)
    button(host, "Resume").click()
    button(host, "Projector’s view").click()
    expect(host.locator(".clock-time")).to_contain_text("19:")
    expect(host.locator(".large-clock")).to_contain_text(re.compile(r"Blinds 1/2\s*Next: blinds 2/4\s*3 players left"))
    expect(host.locator(".poker-seat .card:not(.down)")).to_have_count(0)
    assert_accessible(host)
    host.keyboard.press("Escape")
    table.play("Ann", 6)
    table.play("Bob", "stay")
    expect(move_button(guest, "Call 4")).to_be_enabled()
    for size in (320, 568), (667, 320), PHONE:
        resize(guest, size)
        assert layout_problems(guest, CONTROLS, smallest_name=8.9) == [], size

    for name, move in ("Cy", 200), ("Ann", "stay"), ("Bob", "stay"):
        table.play(name, move)
    expect(guest.locator(".status")).to_contain_text("You are out, and can enter again")
    expect(button(host, "Enter again")).to_be_visible()
    button(guest, "Enter again").click()
    table.wait(lambda now: now["number"] == 2)
    host.locator(".clock-line").click()
    button(host, "Close entry now").click()
    expect(host.locator(".status")).to_contain_text("You finished 3rd")


def test_the_host_ends_a_break(party, visit):
    schedule = [{"small_blind": 1, "big_blind": 2, "break_minutes": 30}]
    table = party("Ann", "Bob", format="tournament", level_minutes=0.01, schedule=schedule)
    table.deal(pause=False)
    table.wait(lambda now: now["clock"]["on_break"])
    table.play("Ann", "fold")
    page = visit(table.link, PHONE, token=table.token("Ann"))
    expect(page.locator(".clock-line")).to_contain_text(re.compile(r"Break · .*Next: blinds 2/4"))
    button(page, "End the break").click()
    assert table.wait(lambda now: now["number"] == 2)["blinds"]["big"] == 4


def test_the_page_says_why_someone_waits(party, visit):
    table = party("Ann", "Bob", "Cy", "Di")
    table.deal()
    table.people["Di"].ok("leave")
    table.stay_to_the_end()
    table.deal()
    page = visit(table.link, (320, 568), token=table.token("Di"))
    button(page, "Take a seat").click()
    expect(page.locator(".status")).to_contain_text("You wait: missed the big blind")
    expect(seat_named(page, "Di")).to_contain_text("Waits")
    assert layout_problems(page, CONTROLS, smallest_name=8.9) == []


def test_a_guest_waits_for_a_seat_and_for_approval_and_the_host_corrects_a_stack(party, visit):
    table = party("Ann", seats=2, min_buy_in=100, max_buy_in=400, approve=True)
    host = visit(table.link, token=table.token("Ann"))
    bob = table.sit("Bob")
    table.host.ok("approve", member=bob.member)
    guest = visit(table.link, PHONE)
    button(guest, "Wait for a seat").click()
    form = guest.get_by_role("dialog")
    form.get_by_label("Your name").fill("Cy")
    form.get_by_label("Buy-in").fill("150")
    button(form, "Join the waiting list").click()
    expect(guest.locator(".status")).to_contain_text("Waiting for the host to agree")

    button(host, "Waiting list (1)").click()
    expect(host.get_by_role("dialog")).to_contain_text("Asks to sit down, for 150")
    assert_accessible(host)
    button(host, "Approve Cy").click()
    expect(guest.locator(".status")).to_contain_text("You are 1st in line for a seat")
    bob.ok("leave")
    expect(seat_named(guest, "Cy")).to_contain_text("150")
    form = from_menu(guest, "Rebuy up to 400")
    form.get_by_label("Chips to add").fill("70")
    button(form, "Rebuy").click()
    button(host, "Approve Cy").click()
    expect(seat_named(guest, "Cy")).to_contain_text("220")

    button(host, "Close").click()
    form = from_menu(host, "Correct a stack")
    form.get_by_label("Player").select_option(label="Cy (220)")
    form.get_by_label("Right stack").fill("250")
    form.get_by_label("The difference").select_option(label="Ann (200)")
    form.get_by_label("Reason").fill("A <b>misclick")
    button(form, "Correct the stack").click()
    expect(guest.locator(".announcement")).to_contain_text("corrected Cy's stack from 220 to 250 (+30, from Ann)")
    button(guest, "Ledger").first.click()
    expect(guest.locator(".corrections")).to_contain_text(re.compile(r"Cy. \+30, from .Ann.\. A <b>misclick"))
