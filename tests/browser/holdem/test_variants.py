"""Other kinds of poker at the table, from the form to the checked deal."""

import re

from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits
from support.holdem_page import button, move_button, shows_turn
from support.holdem_page_layout import layout_problems, resize

CONTROLS = ".table-facts, .table-bar button, .status-line > *, .controls button, .controls input"


def assert_deal_is_checked(page):
    page.get_by_role("button", name="Fairness").click()
    expect(page.get_by_role("dialog")).to_contain_text("came from the committed deck. Your browser’s value was part")
    page.keyboard.press("Escape")


def stay_to_the_end(*pages):
    """The pages take turns, in this order."""
    for page in pages:
        page.get_by_role("group", name="Your move").get_by_role("button", name=re.compile("^(Check|Call)")).click()


def test_friends_play_a_hand_of_omaha_on_phones(server, visit):
    ann = visit(server.url, PHONE)
    button(ann, "Host hold’em").click()
    form = ann.get_by_role("dialog")
    form.get_by_label("Your name").fill("Ann")
    form.get_by_role("radio", name="Pot-limit Omaha").check()
    assert_accessible(ann)
    assert_fits(ann)
    button(form, "Open the table").click()
    expect(ann.locator(".table-facts")).to_contain_text("Pot-limit Omaha · Blinds 1/2")
    bob = visit(ann.url, PHONE)
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Take a seat").click()
    expect(bob.locator(".status")).to_contain_text("You are seated")
    ann.keyboard.press("Escape")
    button(ann, "Deal").click()
    for page in (ann, bob):
        expect(page.locator(".own .card:not(.down)")).to_have_count(4)
        expect(page.locator(".poker-seat:not(.own) .card.down")).to_have_count(4)
    button(ann, "Pause after this hand").click()
    button(ann, "Pot: 6").click()
    move_button(ann, "Raise to 6").click()
    stay_to_the_end(bob, *[bob, ann] * 3)
    for page in (ann, bob):
        expect(page.locator(".controls")).to_contain_text(re.compile("(wins?|split) 12 chips at showdown"))
        assert_deal_is_checked(page)
    button(bob, "Menu").click()
    button(bob, "This game’s rules").click()
    expect(bob.get_by_role("dialog")).to_contain_text("A hand is exactly 2 hole cards and 3 of the board.")
    assert_accessible(bob)
    button(ann, "History").click()
    expect(button(ann, "Hands (PHH)")).to_be_visible()
    assert_fits(ann)
    ann.get_by_role("button", name="Hand 1").click()
    expect(ann.get_by_role("dialog").locator(".own .card:not(.down)")).to_have_count(4)


def test_four_hole_cards_can_be_read_on_a_phone_at_a_full_table(party, visit):
    names = ["Ann", "Mira", "Jonas", "Priya", "Tom", "Kenji", "Olga", "Samuel", "Fatima", "Luis"]
    table = party(*names, seats=10, variant="omaha", chips=4)
    table.deal()
    page = visit(table.link, PHONE, token=table.token(table.name_to_act()))
    expect(move_button(page, "All in 4")).to_be_enabled()
    assert layout_problems(page, CONTROLS, smallest_name=8.9) == []
    table.play(table.name_to_act(), 4)
    shows_turn(page, table.stay_to_the_end())
    expect(page.locator(".poker-seat .card:not(.down)")).to_have_count(40)
    for size in (PHONE, (375, 667)):
        resize(page, size)
        assert layout_problems(page, CONTROLS, smallest_name=8.9) == [], size


def test_a_variant_of_the_hosts_own_is_chosen_at_the_table_and_played(party, visit):
    table = party("Ann", "Bob")
    page = visit(table.link, PHONE, token=table.token("Ann"))
    table.wait(lambda now: now["fair"]["next"]["contributions"])
    button(page, "Menu").click()
    button(page, "Host settings").click()
    page.get_by_role("radio", name="Leduc").check()
    page.get_by_role("radio", name="Your own").check()
    keys = {"Name of the game": "Royal triple", "Ranks": "TJQKA", "Suits": "3", "Hole cards": "3", "Board": "2"}
    for label, text in (keys | {"Bets": "3, 7", "Usual ante": "2"}).items():
        page.get_by_label(label, exact=True).fill(text)
    button(page, "Save the options").click()
    expect(page.locator(".table-facts")).to_contain_text("Royal triple · Ante 2")
    table.wait(lambda now: now["fair"]["next"]["contributions"])
    table.deal()
    expect(page.locator(".own .card:not(.down)")).to_have_count(3)
    table.play("Bob", 3)
    expect(move_button(page, "Raise to 6")).to_be_enabled()
    expect(page.get_by_role("slider")).to_have_count(0)
    move_button(page, "Call 3").click()
    table.play("Bob", "stay")
    expect(page.locator(".oval-board .card")).to_have_count(2)
    move_button(page, "Bet 7").click()
    table.play("Bob", "stay")
    expect(page.locator(".controls")).to_contain_text("24 chips at showdown")
    assert_deal_is_checked(page)
