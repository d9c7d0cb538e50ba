import re

from playwright.sync_api import expect

from support.browser import DESKTOP, LANDSCAPE, PHONE, assert_accessible, assert_fits
from support.table import button, expect_headline, expect_phase, menu, move, sit
from support.table_layout import LONG_NAMES, assert_tidy


def test_six_long_names_and_split_hands_fit_every_screen(stacked_server, visit):
    splits = "8H 8C 3D 10S 2C 5S 9H"
    stacked_server.stack(
        "8S 8D", "AH KD", "8S 8D", "5H 6S", "QS 3C", "JD 6H", dealer="6C QH", then=f"{splits} {splits} 9C KS 2D"
    )
    room = stacked_server.create(rules="casino", surrender=True, chips=5000, title="A long title " * 6)
    others = [stacked_server.seat(room, name) for name in LONG_NAMES[:2]]
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    sit(page, "Annabelle Montgomery-Smythe")
    others += [stacked_server.seat(room, name) for name in LONG_NAMES[2:]]
    expect(page.locator(".plate h2").nth(4)).to_have_text("<b>🎴 Yamada</b>")
    assert_tidy(page)
    button(page, "Clear").click()
    for chip in ("100", "25", "25"):
        button(page, f"Add {chip}").click()
    assert_accessible(page)
    button(page, "Bet 150").click()
    expect_headline(page, "Waiting for 5 players")
    assert_tidy(page, [LANDSCAPE, PHONE])
    for player in others:
        player.ok("bet", amount=500)
    expect_headline(page, f"{LONG_NAMES[0]}’s turn")
    assert_tidy(page, [LANDSCAPE, PHONE])
    move(others[0], "split", "split", "split", "hit", "stand", "stand", "stand")

    for hands in (2, 3, 4):
        button(page, "Split").click()
        expect(page.locator(".mine .hand")).to_have_count(hands)
    expect_headline(page, "Your turn: hand 1")
    expect(button(page, "Split")).to_be_disabled()
    assert_tidy(page)
    expect(page.locator(".seat").first.locator(".stakes")).to_have_text("bet 2,000")
    assert button(page, "Hit").bounding_box()["y"] > 0.75 * PHONE[1]
    assert_accessible(page)
    for hand, name in enumerate(["Double", "Stand", "Stand", "Stand"], 1):
        expect(page.get_by_role("group", name=f"Hand {hand}").and_(page.locator(".mine .active"))).to_be_visible()
        button(page, name).click()
    for player, name in zip(others[2:], ["double", "hit", "surrender"], strict=True):
        move(player, name)

    # The dealer has 18: the doubled 21 wins 300, and 10, 13 and 17 each lose 150.
    expect_headline(page, "You lose 150")
    expect(page.locator(".mine .result")).to_have_text(["Win +300", "Lose −150", "Lose −150", "Lose −150"])
    expect(page.locator(".mine .bankroll")).to_have_text("4,850 chips")
    expect(page.locator(".seat").nth(1).locator(".result")).to_have_text("Win +750")
    expect(page.locator(".seat").nth(5).locator(".result")).to_have_text("Surrender −250")
    assert_tidy(page)
    expect(page.locator(".seat").first.locator(".stakes")).to_have_text("−1,000")
    assert_accessible(page)
    watcher = visit(stacked_server.link(room), PHONE)
    expect_phase(watcher, "done")
    assert_tidy(watcher)


def test_every_number_of_players_fits(stacked_server, visit):
    stacked_server.stack(*["10S 8D"] * 6, dealer="KH 7C")
    room = stacked_server.create(rules="casino")
    page = visit(stacked_server.link(room), PHONE)
    sit(page, "Ann")
    button(page, "Bet 10").click()
    expect_phase(page, "playing")
    for players, name in enumerate(LONG_NAMES[:4], 2):
        stacked_server.seat(room, name)
        expect(page.locator(".seat")).to_have_count(players)
        assert_tidy(page, [LANDSCAPE, DESKTOP, PHONE])


def test_insurance_pays_and_a_player_without_chips_can_rebuy(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="AH KC", then="10D 10H 6C 9S")
    page = visit(stacked_server.link(stacked_server.create(rules="casino", chips=30)), PHONE)
    sit(page, "Ann")
    page.get_by_label("Your bet").fill("31")
    button(page, "Bet 31").click()
    expect(page.get_by_role("alert")).to_have_text("Bet a whole number from 10 to 30.")
    page.get_by_label("Your bet").fill("20")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Costs 10, pays 2 to 1")).to_be_visible()
    assert_accessible(page)
    button(page, "Insure").click()
    expect(page.locator(".dealer .total")).to_have_text("Blackjack")
    expect_headline(page, "Insurance covers your loss")
    expect(page.locator(".mine .bankroll")).to_have_text("30 chips")

    button(page, "Add 100").click()
    button(page, "Bet 30").click()
    button(page, "Stand").click()
    button(page, "Rebuy 30 chips").click()
    expect(page.get_by_role("img", name="0 won, 2 lost, 0 tied, 1 rebuy")).to_be_visible()
    expect(page.locator(".mine .bankroll")).to_have_text("30 chips")


def test_the_coach_gives_odds_prices_a_mistake_and_can_be_turned_off(stacked_server, visit):
    stacked_server.stack("10S 6D", dealer="6H 10C", then="KC")
    room = stacked_server.create(rules="casino")
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    sit(page, "Ann")
    button(page, "Bet 10").click()
    button(page, "Hint").click()
    expect(page.locator(".best")).to_contain_text("Stand")
    twin = stacked_server.join(room, token=room["token"])
    advice = twin.send("advice", turn=twin.table["turn"])["advice"]
    returns = advice["returns"]
    expect(page.locator(".action.hit")).to_contain_text(f"−{-returns['hit']:.3f}")
    expect(page.locator(".detail")).to_have_text(f"A hit busts {advice['bust']:.0%} of the time")
    assert_accessible(page)

    page.locator(".action.hit").click()
    verdict = f"Stand was best; hit cost {returns['stand'] - returns['hit']:.3f} bets"
    expect(page.locator(".detail")).to_have_text(verdict)
    button(page, "Coach 0%").click()
    expect(page.locator(".mistake")).to_contain_text(verdict)
    expect(page.locator(".accuracy tbody")).to_contain_text("0 of 1 (0%)")
    assert_accessible(page)
    assert_fits(page)
    button(page, "Close").click()

    menu(page, "Host settings")
    page.get_by_role("switch", name="Allow the coach").uncheck()
    button(page, "Save the rules").click()
    expect(button(page, re.compile("Coach|Hint"))).to_have_count(0)


def test_the_coach_works_under_classic_rules_and_can_always_advise(stacked_server, visit):
    stacked_server.stack("5S 6D", dealer="KH 7C", then="9C")
    page = visit(stacked_server.link(stacked_server.create()))
    sit(page, "Ann")
    button(page, "Coach").click()
    page.get_by_role("switch", name="Always show hints").check()
    assert_accessible(page)
    button(page, "Close").click()
    button(page, "Deal").click()
    expect(page.locator(".best")).to_contain_text("Hit")
    expect(page.locator(".detail")).to_have_text("A hit cannot bust you")
    expect(page.locator("#announcer")).to_contain_text("The coach says hit.")
    page.keyboard.press("h")
    expect(page.locator(".best")).to_contain_text("Stand")
    page.keyboard.press("s")
    expect(page.locator(".detail")).to_have_text("Coach: no mistakes")
    expect(button(page, "Coach 100%")).to_be_visible()


def test_the_rules_page_charts_the_tables_own_rules(stacked_server, visit):
    table = visit(
        stacked_server.link(stacked_server.create(rules="casino", decks=2, surrender=True, blackjack_pays="6:5"))
    )
    with table.context.expect_page() as opened:
        table.get_by_role("link", name="Rules").click()
    page = opened.value
    expect(page.get_by_text("pay 6 to 5")).to_be_visible()
    expect(page.get_by_label("Decks")).to_have_value("2")
    hard = page.get_by_role("table", name="Hard totals")
    sixteen = hard.get_by_role("row").filter(has=page.get_by_role("rowheader", name="16")).get_by_role("cell")
    expect(sixteen.nth(8)).to_have_text(re.compile("^R"))
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert_fits(page)
    assert_accessible(page)

    page.get_by_role("radio", name="Classic").check()
    expect(sixteen.nth(0)).to_have_text("S")
    expect(sixteen.nth(5)).to_have_text("H")
    expect(page.get_by_role("table", name="Pairs")).to_have_count(0)
