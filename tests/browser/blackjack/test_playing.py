import re

from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits, lan
from support.table import button, expect_headline, expect_phase, menu, mid_hand, move, sit

RECORD_FRAMES = """() => {
    window.frames_ = [];
    window.flights = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        window.flights += this.matches(".dealt");
        return animate.apply(this, how);
    };
    const count = (selector) => document.querySelectorAll(selector).length;
    new MutationObserver(() => {
        const frame = [
            count(".seat .card"), count(".dealer .card:not(.down)"), count(".dealer .down"), count(".result"),
            document.querySelector(".tally").textContent,
        ];
        if (`${frame}` !== `${frames_.at(-1)}`) frames_.push(frame);
    }).observe(document.querySelector(".blackjack"), {subtree: true, childList: true, characterData: true});
}"""

COUNT_SOUNDS = """window.sounds = 0;
    const connect = GainNode.prototype.connect;
    GainNode.prototype.connect = function (to) { window.sounds++; return connect.call(this, to); };"""


def card_names(page, where):
    return page.locator(f"{where} .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_one_person_is_playing_two_clicks_from_the_lobby(stacked_server, visit):
    stacked_server.stack("AS 6D", dealer="KH 7C")
    page = visit(stacked_server.url, PHONE)
    button(page, "Play now").click()
    button(page, "Deal").click()

    expect_headline(page, "Your turn")
    expect(page).to_have_title(re.compile("^Your turn"))
    expect(page.locator(".mine .total")).to_have_text("soft 17")
    assert card_names(page, ".mine") == ["ace of spades", "six of diamonds"]
    assert card_names(page, ".dealer") == ["king of hearts", "face-down card"]
    assert_accessible(page)

    button(page, "Change your name").click()
    page.get_by_label("Your name", exact=True).fill("Ann")
    assert_accessible(page)
    button(page, "Save").click()
    expect(page.locator(".mine h2")).to_have_text("Ann")
    page.goto(stacked_server.url)
    expect(page.get_by_label("Your name")).to_have_value("Ann")


def test_two_players_and_a_spectator_finish_a_round_on_plain_http(stacked_server, visit):
    ann = visit(lan(stacked_server.url))
    assert ann.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    button(ann, "Host a table").click()
    ann.get_by_role("dialog").get_by_label("Your name").fill("Ann")
    button(ann, "Open the table").click()
    button(ann, "Invite").click()
    code = ann.locator(".invite-code").inner_text()
    expect(ann.get_by_label("Link", exact=True)).to_have_value(f"http://192.168.1.20:8000/r/{code}")
    ann.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    button(ann, "Copy").click()
    expect(ann.get_by_text("Link copied.")).to_be_visible()
    assert_accessible(ann)
    ann.keyboard.press("Escape")

    bo = visit(lan(stacked_server.url), PHONE)
    bo.get_by_label("Room code").fill(f" {code.lower()}")
    button(bo, "Join").click()
    expect_phase(bo, "waiting")
    assert_accessible(bo)
    sit(bo, "Bo")
    watcher = visit(bo.url)
    referee = stacked_server.join(code)
    referee.wait(lambda state: len(state["table"]["fair"]["next"]["contributions"]) == 2)
    for page in (ann, bo):
        button(page, "Ready").click()
    referee.wait(lambda state: state["table"]["round"] == 1)
    while (table := referee.table)["phase"] != "done":
        button((ann, bo)[table["active"]], "Stand").click()
        referee.wait(lambda state: state["table"]["turn"] != table["turn"])

    results = [seat["hands"][0]["result"].capitalize() for seat in table["seats"]]
    tallies = ["{win}W {lose}L {tie}T".format(**seat["tally"]) for seat in table["seats"]]
    for page in (ann, bo, watcher):
        expect(page.locator(".result")).to_have_text(results)
        expect(page.locator(".tally")).to_have_text(tallies)
        expect(page.locator(".dealer .card:not(.down)")).to_have_count(len(table["dealer"]["cards"]))
        expect(button(page, "Fairness Verified")).to_be_visible()
        assert_fits(page)
    assert_accessible(bo)
    button(bo, "Fairness Verified").click()
    expect(bo.locator(".verdict")).to_contain_text("includes this page's randomness")
    assert_accessible(bo)


def test_cards_arrive_one_at_a_time_and_the_result_comes_last(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="2H 3C", then="4D 5S 4C")
    page = visit(stacked_server.link(stacked_server.create()), reduced_motion="no-preference")
    sit(page, "Ann")
    page.evaluate(RECORD_FRAMES)
    button(page, "Deal").click()
    button(page, "Stand").click()
    expect_headline(page, "You win")

    frames = page.evaluate("frames_")
    before, after = "0W 0L 0T", "1W 0L 0T"
    deal = [[0, 0, 0], [1, 0, 0], [1, 1, 0], [2, 1, 0], [2, 1, 1]]
    draws = [[2, cards, 0] for cards in (2, 3, 4, 5)]
    assert frames == [[*cards, 0, before] for cards in deal + draws] + [[2, 5, 0, 1, after]]
    assert page.evaluate("flights") == 7


def test_a_page_that_falls_behind_the_deal_ends_on_the_servers_table(stacked_server, visit):
    stacked_server.stack("8S 8D", "AH KD", dealer="6C QH", then="3D 10S 9H")
    room = stacked_server.create(rules="casino", penetration=0)
    players = [stacked_server.seat(room, name) for name in ("Ann", "Bo")]
    page = visit(stacked_server.link(room), PHONE, reduced_motion="no-preference")
    expect(page.locator(".seat")).to_have_count(2)
    for _ in range(3):
        for player in players:
            player.ok("bet", amount=10)
        move(players[0], "split", "stand", "stand")
    expect_phase(page, "done", 3)
    expect(page.locator(".result")).to_have_text(["Win +10", "Win +10", "Win +15"])
    expect(page.locator(".bankroll")).to_have_text(["1,060 chips", "1,045 chips"])
    expect(page.locator(".dealer .total")).to_have_text("25 bust")


def test_reduced_motion_moves_nothing(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="2H 3C")
    page = visit(stacked_server.link(stacked_server.create()))
    sit(page, "Ann")
    page.evaluate(RECORD_FRAMES)
    button(page, "Deal").click()
    expect_headline(page, "Your turn")
    assert page.evaluate("[flights, document.getAnimations().length]") == [0, 0]


def test_the_game_works_by_keyboard_but_not_while_typing(stacked_server, visit):
    stacked_server.stack("2S 3D", dealer="KH 7C", then="4C")
    room = stacked_server.create()
    page = visit(stacked_server.link(room))
    page.get_by_label("Your name").focus()
    page.keyboard.type("Ann\n")
    expect(button(page, "Deal")).to_be_focused()
    expect(button(page, "Deal")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(button(page, "Hit")).to_be_focused()
    said = page.locator("#announcer")
    expect(said).to_contain_text("The dealer shows the king of hearts. You have two of spades, three of diamonds: 5.")
    expect(said).to_contain_text("Your turn.")

    # A second Enter is ignored just after the first, unless the focus was moved by a key.
    button(page, "People").press("Tab")
    expect(button(page, "Chat")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Message", exact=True)).to_be_focused()
    page.keyboard.type("shh")
    stacked_server.seat(room, "Bo")
    expect(page.locator(".seat")).to_have_count(2)
    page.keyboard.type("h\n")
    expect(page.locator(".message")).to_have_text("Ann shhh")
    expect(page.locator(".mine .card")).to_have_count(2)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Chat")).to_be_focused()

    page.keyboard.press("h")
    expect(page.locator(".mine .total")).to_have_text("9")
    page.keyboard.press("S")
    expect(said).to_contain_text("The dealer has king of hearts, seven of clubs: 17. You lose.")
    expect(page).not_to_have_title(re.compile("Your turn"))


def test_shortcuts_work_on_a_cyrillic_keyboard_and_can_be_turned_off(stacked_server, visit):
    page = visit(stacked_server.link(stacked_server.create()))
    mid_hand(stacked_server, page)
    page.locator("body").dispatch_event("keydown", {"key": "\N{CYRILLIC SMALL LETTER ER}", "code": "KeyH"})
    expect(page.locator(".mine .card")).to_have_count(3)
    button(page, "Menu").click()
    page.get_by_role("switch", name="Keyboard shortcuts").uncheck()
    button(page, "Close").click()
    page.keyboard.press("h")
    button(page, "Stand").click()
    expect_phase(page, "done")
    expect(page.locator(".mine .card")).to_have_count(3)


def test_a_slow_double_click_draws_one_card(stacked_server, visit):
    page = visit(stacked_server.link(stacked_server.create()))
    mid_hand(stacked_server, page)
    # The second click is made first, to fix its time, and lands after the server has answered the first.
    expect(button(page, "Hit")).to_be_enabled()
    button(page, "Hit").evaluate(
        """(hit) => {
            const [first, second] = [1, 2].map((detail) => new MouseEvent("click", {detail, bubbles: true}));
            hit.dispatchEvent(first);
            window.clickAgain = () => hit.dispatchEvent(second);
        }"""
    )
    expect(page.locator(".mine .card")).to_have_count(3)
    page.evaluate("clickAgain()")
    button(page, "Stand").click()
    expect_phase(page, "done")
    expect(page.locator(".mine .card")).to_have_count(3)


def test_a_seventh_is_told_and_someone_who_sits_mid_round_plays_the_next(stacked_server, visit):
    stacked_server.stack(*["10S 8D"] * 6, dealer="KH 7C")
    room = stacked_server.create(rules="casino")
    players = [stacked_server.seat(room, f"Player {number}") for number in range(6)]
    page = visit(stacked_server.link(room), PHONE)
    expect(page.get_by_text("The table is full.")).to_be_visible()
    assert_accessible(page)

    players.pop().ok("leave")
    for player in players:
        player.ok("bet", amount=10)
    expect_phase(page, "playing")
    sit(page, "Gus")
    expect(page.get_by_text("You play from the next round")).to_be_visible()
    expect(button(page, "Hit")).to_be_disabled()
    for player in players:
        move(player, "stand")
    expect_headline(page, "Place your bet")
    menu(page, "Leave your seat")
    expect(button(page, "Take a seat")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("You are no longer seated.")


def test_the_host_need_not_wait_for_those_who_are_not_ready(stacked_server, visit):
    stacked_server.stack("10S 9D", "10H 8D", dealer="KH 7C")
    room = stacked_server.create()
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    expect(page.get_by_text("Take a seat, then invite your friends")).to_be_visible()
    assert_accessible(page)
    sit(page, "Ann")
    stacked_server.seat(room, "Bo").ok("ready")
    stacked_server.seat(room, "Cy")
    expect(page.locator(".controls").get_by_role("timer")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    button(page, "Start").click()
    expect(page.locator(".seat .card")).to_have_count(6)


def test_a_turn_has_a_timer_that_follows_the_servers_clock(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="KH 7C")
    page = visit(stacked_server.link(stacked_server.create(turn_seconds=90)))
    page.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    page.reload()
    sit(page, "Ann")
    button(page, "Deal").click()
    timer = page.locator(".mine").get_by_role("timer")
    first = int(timer.inner_text())
    assert 45 < first <= 91
    expect(timer).not_to_have_text(str(first))
    assert int(timer.inner_text()) < first


def test_a_player_who_keeps_timing_out_sits_out(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="KH 7C")
    page = visit(stacked_server.link(stacked_server.create(turn_seconds=1)))
    sit(page, "Ann")
    for number in (1, 2):
        button(page, "Deal").click()
        expect_phase(page, "done", number)
    expect_headline(page, "You are sitting out")
    expect(page.locator(".detail")).to_have_text("Get ready to keep your seat")
    assert_accessible(page)


def test_sounds_play_until_muted_and_the_choice_is_kept(stacked_server, visit):
    stacked_server.stack("2S 3D", dealer="KH 7C", then="2C")
    page = visit(stacked_server.link(stacked_server.create()))
    page.evaluate(f"() => {{ {COUNT_SOUNDS} }}")
    sit(page, "Ann")
    button(page, "Deal").click()
    expect_headline(page, "Your turn")
    button(page, "Hit").click()
    expect(page.locator(".mine .card")).to_have_count(3)
    button(page, "Mute").click()
    heard = page.evaluate("sounds")
    button(page, "Stand").click()
    expect_phase(page, "done")
    assert page.evaluate("sounds") == heard > 0
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
