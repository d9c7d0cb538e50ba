"""The page says what happened, and a key or a tap does only what it shows."""

import re

from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits
from support.table import button, expect_headline, expect_phase, menu, move, sit
from support.table_layout import assert_tidy

# The timer that ends a result's time on show waits for the test.
HOLD_RESULT = """() => {
    const real = setTimeout;
    window.setTimeout = (action, ms) => {
        if (ms !== 3000) return real(action, ms);
        window.threeSecondsLater = () => { window.setTimeout = real; action() };
        return 1;
    };
}"""

CUT_TEXT = """() => [...document.querySelectorAll(".headline, .detail, .rules-line, .controls .button")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent)"""


def test_a_bet_is_placed_by_enter_taken_back_and_returned_when_the_rules_change(stacked_server, visit):
    room = stacked_server.create(rules="casino")
    host = stacked_server.seat(room, "Bo", token=room["token"])
    page = visit(stacked_server.link(room), PHONE)
    sit(page, "Ann")
    button(page, "Clear").click()
    button(page, "Add 25").click()
    expect(button(page, "Bet 25")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator(".mine .bankroll")).to_have_text("975 chips")
    button(page, "Take back").click()
    expect(page.locator(".mine .bankroll")).to_have_text("1,000 chips")

    button(page, "Bet 25").click()
    expect(button(page, "Bet placed: 25")).to_be_visible()
    host.ok("options", options={"blackjack_pays": "6:5"})
    expect(page.get_by_text("Blackjack pays 6:5. Bets were returned: bet again.").first).to_be_visible()
    expect(page.locator(".rules-line")).to_contain_text("Pays 6:5")


def test_enter_twice_or_held_deals_and_does_not_hit(stacked_server, visit):
    stacked_server.stack("2S 3D", dealer="KH 7C")
    page = visit(stacked_server.link(stacked_server.create()))
    page.get_by_label("Your name").focus()
    page.keyboard.type("Ann\n")
    expect(button(page, "Deal")).to_be_enabled()
    # The second press comes the instant that Hit has the focus.
    page.evaluate(
        """() => addEventListener("focusin", ({target}) => target.matches(".hit") && target.click(), {once: true})"""
    )
    page.keyboard.down("Enter")
    expect(button(page, "Hit")).to_be_enabled()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    button(page, "Stand").click()
    expect_phase(page, "done")
    expect(page.locator(".mine .card")).to_have_count(2)


def test_insurance_is_explained_on_the_table_and_in_the_history(stacked_server, visit):
    stacked_server.stack("10S 9D", "10H 8D", dealer="AH KC")
    room = stacked_server.create(rules="casino", chips=100)
    bo = stacked_server.seat(room, "Bo")
    page = visit(stacked_server.link(room), PHONE)
    sit(page, "Ann")
    bo.ok("bet", amount=40)
    page.get_by_label("Your bet").fill("100")
    button(page, "Bet 100").click()
    expect(page.locator(".detail")).to_have_text("You had too few chips to insure")
    move(bo, "insure", take=True)
    expect(page.locator(".seat-note")).to_have_text("Insurance +40")
    menu(page, "History")
    expect(page.locator(".past-name").first).to_have_text("Dealer Blackjack")
    expect(page.locator(".past-insurance")).to_have_text("Insurance of 20 Win +40")


def test_a_result_stays_on_show_when_another_player_goes_on_at_once(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="KH 7C")
    room = stacked_server.create()
    bo = stacked_server.seat(room, "Bo")
    watcher = visit(stacked_server.link(room))
    expect_phase(watcher, "waiting")
    watcher.evaluate(HOLD_RESULT)
    bo.ok("ready")
    move(bo, "stand")
    expect_phase(watcher, "done", 1)
    bo.ok("ready")
    bo.wait(lambda state: state["table"]["round"] == 2)
    bo.ok("chat", text="Dealt again")
    expect(button(watcher, "Chat, 1 unread")).to_be_visible()
    expect_phase(watcher, "done", 1)
    watcher.evaluate("threeSecondsLater()")
    expect_phase(watcher, "playing", 2)

    sit(watcher, "Ann")
    move(bo, "stand")
    bo.ok("ready")
    expect(watcher.locator(".seat-note")).to_have_text("Ready")
    expect(watcher.locator(".result")).to_have_text("Win")


def test_a_turn_that_ran_out_is_explained_and_not_reviewed(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="KH 7C")
    room = stacked_server.create(turn_seconds=0.3)
    stacked_server.seat(room, "Ann", token=room["token"]).ok("coach", on=True)
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    button(page, "Deal").click()
    expect(page.locator(".detail")).to_have_text("Your time ran out. Coach: not reviewed")
    button(page, "Coach").click()
    expect(page.locator(".accuracy tbody td")).to_have_text(["1 not reviewed", "–"])


def test_a_bad_value_in_a_hidden_casino_field_does_not_block_the_form(stacked_server, visit):
    room = stacked_server.create(rules="casino")
    page = visit(stacked_server.link(room), token=room["token"])
    menu(page, "Host settings")
    page.get_by_label("Highest bet").fill("2000000")
    button(page, "Save the rules").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Highest bet")
    page.get_by_role("radio", name="Classic").check()
    button(page, "Save the rules").click()
    expect(page.locator(".blackjack.classic")).to_be_visible()


def test_no_round_is_on_two_pages_of_the_history(stacked_server, visit):
    stacked_server.stack("AS KD", dealer="KH 7C")
    room = stacked_server.create()
    bo = stacked_server.seat(room, "Bo")
    for _ in range(13):
        bo.ok("ready")
    page = visit(stacked_server.link(room))
    menu(page, "History")
    for press, rounds in [("Earlier rounds", "Rounds 1–3"), ("Later rounds", "Rounds 4–13")]:
        button(page, press).click()
        expect(page.locator(".pager").get_by_role("status")).to_have_text(rounds)


def test_a_full_table_can_be_read_on_small_screens_and_with_large_text(stacked_server, visit):
    stacked_server.stack(*["10S 6D"] * 6, dealer="KH 7C")
    room = stacked_server.create(rules="casino", surrender=True)
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    sit(page, "Ann")
    for player in [stacked_server.seat(room, f"Bartholomew Featherstonehaugh {letter}") for letter in "ABCDE"]:
        player.ok("bet", amount=500)
    button(page, "Bet 10").click()
    expect_headline(page, "Your turn")
    button(page, "Hint").click()
    expect(page.locator(".best")).to_be_visible()
    for size, least_card in [((667, 320), 36), ((375, 600), 38), ((320, 568), 32)]:
        assert_tidy(page, [size])
        assert min(page.locator(".dealt").evaluate_all("cards => cards.map(card => card.offsetWidth)")) >= least_card
        assert page.evaluate(CUT_TEXT) == []
    assert page.locator(".plate [data-end]").last.get_attribute("data-end").endswith("E")

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_tidy(page, [(390, 760)])
    assert page.evaluate(CUT_TEXT) == []
    menu(page, "History")
    assert_fits(page)


def test_a_chip_adds_to_the_bet_on_show_and_leaving_with_a_bet_asks_and_tells_the_result(stacked_server, visit):
    stacked_server.stack("10S 9D", "10C 8D", dealer="KH 7C")
    room = stacked_server.create(rules="casino")
    bo = stacked_server.seat(room, "Bo")
    page = visit(stacked_server.link(room), PHONE)
    sit(page, "Ann")
    button(page, "Add 5").click()
    expect(button(page, "Bet 15")).to_be_visible()
    page.get_by_label("Your bet").fill("10")
    button(page, "Bet 10").click()
    expect(button(page, "Bet placed: 10")).to_be_visible()
    page.reload()
    button(page, "Add 25").click()
    button(page, "Bet 35").click()
    menu(page, "Leave your seat")
    expect(page.get_by_role("dialog")).to_contain_text("Your bet of 35 comes back")
    button(page, "Cancel").click()

    bo.ok("bet", amount=10)
    expect_phase(page, "playing")
    menu(page, "Leave your seat")
    expect(page.get_by_role("dialog")).to_contain_text("Your bet of 35 stays in play")
    button(page, "Leave").click()
    expect(page.locator(".seat-note")).to_have_text("Left")
    move(bo, "stand")
    expect_headline(page, "You win 35")
    expect(page.locator(".detail")).to_have_text("You left: 18 against the dealer’s 17")


def test_enter_after_a_click_takes_no_card(stacked_server, visit):
    stacked_server.stack("2S 3D", dealer="KH 7C", then="4C 2D 2H 2C")
    page = visit(stacked_server.link(stacked_server.create()))
    sit(page, "Ann")
    for clicked in "Deal", "Hit":
        button(page, clicked).click()
        expect(button(page, "Hit")).to_be_enabled()
        expect(page.locator(".mine .card")).to_have_count(2 if clicked == "Deal" else 3)
        page.keyboard.press("Enter")
        page.keyboard.press("Space")
    page.keyboard.press("s")
    expect_phase(page, "done")
    expect(page.locator(".mine .card")).to_have_count(3)


def test_a_room_that_is_closed_in_round_12_shows_that_round_and_everyones_chips(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="KH 7C")
    room = stacked_server.create(rules="casino", penetration=0)
    cy = stacked_server.seat(room, "Cy")
    cy.ok("bet", amount=50)
    move(cy, "stand")
    cy.ok("leave")
    ann = stacked_server.seat(room, "Ann", token=room["token"])
    page = visit(stacked_server.link(room), PHONE)
    for number in range(2, 13):
        ann.ok("bet", amount=number * 10)
        if number < 12:
            move(ann, "stand")
    expect_phase(page, "playing", 12)
    ann.send("close")
    expect(page.locator(".past-round").first).to_contain_text(re.compile(r"Round 12.*Ann.*bet 120.*\+120"))
    expect(page.locator(".scores tbody tr")).to_have_text([re.compile("^Ann1,770"), re.compile("^Cy1,050")])
    assert_fits(page)
    assert_accessible(page)
