"""The buttons do only what they show."""

import re

from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, assert_accessible
from support.holdem_page import button, early_button, move_button, seat_named, shows_turn

# Runs in the page at the very moment when the buttons of a turn appear.
PRESS_AT_ONCE = """() => new MutationObserver((_, observer) => {
    const fold = document.querySelector('[aria-label="Your move"] .fold');
    if (!fold) return;
    observer.disconnect();
    fold.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
    fold.click();
    for (const key of "fcr") document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    window.pressed = true;
}).observe(document.body, {childList: true, subtree: true})"""


def centre(locator):
    box = locator.bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def test_presets_the_slider_and_the_field_set_only_legal_amounts(party, visit):
    table = party("Ann", "Bob", "Cy")
    table.deal()
    page = visit(table.link, PHONE, token=table.token("Ann"))
    amount = page.get_by_role("textbox", name="Amount")
    button(page, "Pot: 7").click()
    expect(move_button(page, "Raise to 7")).to_be_enabled()
    expect(page).to_have_title(re.compile("^Your turn"))
    assert_accessible(page)
    page.get_by_role("slider").press("End")
    expect(move_button(page, "All in 200")).to_be_visible()
    for typed, nearest in [("3", "4"), ("1,000", "200"), ("4.5", "4"), ("", "4")]:
        amount.fill(typed)
        expect(move_button(page, "4 to 200")).to_be_visible()
        amount.press("Enter")
        expect(amount).to_have_value(nearest)
    assert table.moves_of("Ann") == []
    amount.fill("30")
    amount.press("Enter")
    table.play("Bob", 110)
    table.play("Cy", "fold")
    # The least raise is to 190, and a raise of the pot would be to 332.
    for preset in "Min: 190", "Half pot: 200", "Pot: 200":
        expect(button(page, preset)).to_be_visible()
    assert table.moves_of("Ann") == [("raise", 30)]


def test_early_choices_play_when_the_turn_comes_and_lapse_when_things_change(party, visit):
    table = party("Ann", "Bob", "Cy")
    table.deal()
    page = visit(table.link, PHONE, token=table.token("Cy"))
    early_button(page, "Check").click()
    expect(early_button(page, "Check")).to_have_attribute("aria-pressed", "true")
    table.play("Ann", 12)
    expect(early_button(page, "Call 10")).to_have_attribute("aria-pressed", "false")
    early_button(page, "Call 10").click()
    assert_accessible(page)
    table.play("Bob", 22)
    expect(move_button(page, "Call 20")).to_be_enabled()
    assert table.moves_of("Cy") == [("big_blind", 2)]
    expect(page.locator("#announcer")).to_contain_text("your early choice is cleared")

    move_button(page, "Call 20").click()
    early_button(page, "Call any").click()
    table.play("Ann", "stay")
    expect(page.get_by_role("group", name="Board").get_by_role("img")).to_have_count(3)
    expect(early_button(page, "Call any")).to_have_attribute("aria-pressed", "false")

    early_button(page, "Check or fold").click()
    table.play("Bob", "stay")
    table.play("Ann", 5)
    early_button(page, "Call 5").click()
    table.play("Bob", "stay")
    table.wait(lambda now: now["round"] == "turn")
    assert table.moves_of("Cy")[2:] == [("check", 0), ("call", 5)]


def test_a_call_at_an_old_price_is_refused_and_the_new_price_is_shown(party, visit):
    table = party("Ann", "Bob")
    table.deal()
    table.play("Ann", 12)
    page = visit(table.server.url + "/healthz")
    held, holding = [], []

    def slow_network(socket):
        upstream = socket.connect_to_server()
        upstream.on_message(lambda message: held.append((socket, message)) if holding else socket.send(message))

    page.route_web_socket(re.compile("socket.io"), slow_network)
    page.evaluate("([key, value]) => sessionStorage[key] = value", table.identity("Bob"))
    page.goto(table.link)
    expect(move_button(page, "Call 10")).to_be_enabled()
    holding.append(True)
    # Bob's other device raises, and Ann raises again, while this page hears nothing.
    table.play("Bob", 22)
    table.play("Ann", 60)
    move_button(page, "Call 10").click()
    holding.clear()
    for socket, message in held:
        socket.send(message)
    expect(move_button(page, "Call 38")).to_be_enabled()
    expect(page.locator(".toast")).to_contain_text("38")
    assert table.moves_of("Bob") == [("big_blind", 2), ("raise", 22)]


def test_no_press_lands_on_a_new_button_and_nothing_costly_takes_the_place_of_check(party, visit):
    table = party("Ann", "Bob")
    table.deal()
    page = visit(table.link, PHONE, token=table.token("Bob"))
    place_of_check = centre(early_button(page, "Check"))
    page.evaluate(PRESS_AT_ONCE)
    table.play("Ann", 6)
    expect(move_button(page, "Call 4")).to_be_enabled()
    assert page.evaluate("pressed")
    assert table.moves_of("Bob") == [("big_blind", 2)]
    move_button(page, "Call 4").dblclick()
    expect(move_button(page, "Check")).to_be_enabled()
    assert table.moves_of("Bob") == [("big_blind", 2), ("call", 4)]
    assert centre(move_button(page, "Check")) == place_of_check

    move_button(page, "Check").click()
    table.play("Ann", 194)
    expect(move_button(page, "Call all in 194")).to_be_enabled()
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button')", place_of_check) is None


def test_a_whole_hand_by_keyboard_with_a_fold_that_is_asked_about(party, visit):
    table = party("Ann", "Bob")
    table.deal("7C 2D AS KH QS JD 4C 3H 9S")
    page = visit(table.link, DESKTOP, token=table.token("Ann"))
    said = page.locator("#announcer")
    expect(move_button(page, "Call 1")).to_be_enabled()
    expect(said).to_contain_text("You have ace of spades, king of hearts.")
    expect(said).to_contain_text("Your turn. 1 to call. The pot is 3. You can raise to 4, up to 200.")
    for key in "4", "ArrowUp":
        page.keyboard.press(key)
    expect(move_button(page, "Raise to 8")).to_be_visible()
    # Letters in the number field are typed, and play nothing.
    page.keyboard.type("bfc")
    expect(page.get_by_role("textbox", name="Amount")).to_have_value("fc")
    for key in "Escape", "4", "r":
        page.keyboard.press(key)
    table.play("Bob", "stay")
    table.play("Bob", "stay")
    expect(move_button(page, "Check")).to_be_enabled()
    expect(said).to_contain_text("Flop: queen of spades, jack of diamonds, four of clubs.")
    expect(page.locator(".status")).to_contain_text("Ace high")
    page.keyboard.press("t")
    expect(said).to_contain_text("The pot is 12. Bob has 194.")

    page.keyboard.press("f")
    expect(page.get_by_role("alert")).to_contain_text("You can check for free")
    page.keyboard.press("Escape")
    move_button(page, "Fold").click()
    expect(move_button(page, "Yes, fold")).to_be_enabled()
    assert table.moves_of("Ann") == [("small_blind", 1), ("raise", 6)]
    page.keyboard.press("f")
    shows_turn(page, table.wait(lambda now: now["phase"] == "done"))
    expect(button(page, "Show cards")).to_be_enabled()
    page.keyboard.press("s")
    table.wait(lambda now: now["seats"][0]["cards"] == ["AS", "KH"])


def test_the_time_bank_and_a_time_out_are_shown_and_the_player_can_come_back(party, visit):
    table = party("Ann", "Bob", turn_seconds=1, bank_seconds=600)
    page = visit(table.link, PHONE, token=table.token("Ann"))
    table.deal()
    expect(page.locator(".turn-sign")).to_have_text("Time bank")
    expect(seat_named(page, "Ann").get_by_role("timer")).to_have_text(re.compile(r"^[56]\d\d$"))

    hurried = party("Ann", "Bob", turn_seconds=1, bank_seconds=0)
    page = visit(hurried.link, PHONE, token=hurried.token("Ann"))
    shows_turn(page, hurried.table)
    hurried.deal()
    expect(page.locator(".controls")).to_contain_text("You fold (out of time).")
    expect(seat_named(page, "Ann")).to_contain_text("Timed out")
    button(page, "Sit out").click()
    expect(page.locator(".status")).to_contain_text("You are sitting out")
    button(page, "I’m back").click()
    hurried.wait(lambda now: not now["seats"][0]["sitting_out"])


def test_one_chip_has_only_stay_and_fold(party, visit):
    table = party("Ann", "Bob", variant="one-chip")
    table.deal()
    page = visit(table.link, PHONE, token=table.token("Ann"))
    early_button(page, "Stay 1").click()
    table.play("Bob", "stay")
    table.play("Bob", "stay")
    expect(page.get_by_role("group", name="Your move").get_by_role("button")).to_have_text(["FoldF", "Stay 1C"])
    expect(page.locator(".status")).to_contain_text("Pile 3")
