"""Everyone is told what happened, a key or a tap does only what it shows, and nothing is a dead end."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, allow, assert_accessible, assert_fits
from support.table import StackedServer, button, expect_phase, menu, mid_hand, sit

SMALL_PHONE = (320, 568)


def cut_off(page):
    """Relay the page's first websocket. The returned list has its two ends, whose messages a test can drop."""
    ends = []

    def relay(socket):
        ends.extend([socket, socket.connect_to_server()])

    page.route_web_socket(re.compile("socket.io"), relay)
    return ends


def test_everyone_is_told_of_a_new_host_and_still_is_after_a_reload(stacked_server, visit):
    room = stacked_server.create()
    ann = stacked_server.join(room, "Ann", token=room["token"])
    page = visit(stacked_server.link(room), PHONE)
    sit(page, "Cy")
    bo = stacked_server.join(room, "Bo")
    stage = page.locator(".stage").bounding_box()
    ann.ok("promote", member=bo.member)
    for _ in range(2):
        expect(page.locator(".announcement")).to_have_text("Ann made Bo the host.")
        expect(page.locator("#announcer")).to_contain_text("Ann made Bo the host.")
        assert page.locator(".stage").bounding_box() == stage
        page.reload()
    expect(page.locator(".announcement")).to_be_visible()
    assert_accessible(page)
    page.locator(".announcement").click()
    expect(page.locator(".announcement")).to_have_count(0)
    menu(page, "Announcements")
    expect(page.get_by_role("dialog")).to_contain_text("Ann made Bo the host.")
    button(page, "Close").click()
    menu(page, "People")
    expect(page.locator(".person", has_text="Bo")).to_contain_text("Host")


def test_a_stand_in_is_told_that_it_is_for_now_and_is_offered_only_what_they_may_do(stacked_server, visit):
    room = stacked_server.create()
    stacked_server.join(room, "Cy")
    page = visit(stacked_server.link(room), PHONE)
    sit(page, "Bo")
    expect(page.locator(".announcement")).to_contain_text(re.compile("Bo stands in for now.*That is you"))
    button(page, "Menu").click()
    expect(button(page, "Host settings")).to_have_count(0)
    page.get_by_role("dialog").get_by_role("button", name="People").click()
    expect(page.locator(".person", has_text="Bo")).to_contain_text("Stand-in")
    expect(button(page, re.compile("Remove|Make host"))).to_have_count(0)


def test_a_nameless_spectator_can_be_removed_and_is_not_offered_a_way_back(stacked_server, visit):
    room = stacked_server.create()
    host, guest = visit(stacked_server.link(room), token=room["token"]), visit(stacked_server.link(room), PHONE)
    expect_phase(guest, "waiting")
    button(host, "People").click()
    button(host, "Remove Guest 2").click()
    button(host, "Remove").click()
    expect(guest.get_by_role("heading", level=1)).to_have_text("The host removed you")
    tab = guest.context.new_page()
    tab.goto(stacked_server.link(room))
    expect(tab.get_by_role("heading", level=1)).to_have_text("The host removed you")


def test_a_silent_network_gets_a_sign_within_two_seconds(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    ends = cut_off(page)
    page.clock.install()
    page.goto(stacked_server.link(stacked_server.create()))
    mid_hand(stacked_server, page)
    expect(button(page, "Hit")).to_be_enabled()
    for end in ends:
        end.on_message(lambda message: None)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    button(page, "Hit").dispatch_event("click")
    page.clock.run_for(2000)
    expect(page.get_by_role("alert")).to_contain_text("No answer yet")


def test_a_message_whose_acknowledgement_was_lost_is_said_once_and_does_not_return(stacked_server, visit):
    room = stacked_server.create()
    other, page = stacked_server.join(room), visit(stacked_server.url)
    allow(page, "WebSocket")
    ends = cut_off(page)
    page.goto(stacked_server.link(room))
    sit(page, "Ann")
    button(page, "Chat").click()
    ends[1].on_message(lambda message: None)
    page.keyboard.type("hello\n")
    expect(page.locator(".unsent")).to_contain_text("Sending")
    other.wait(lambda state: state["chat"])
    ends[0].close()
    expect(page.locator(".message")).to_have_count(1)
    expect(page.get_by_label("Message", exact=True)).to_have_value("")
    page.keyboard.type("bye\n")
    expect(page.locator(".message")).to_have_text([re.compile("hello"), re.compile("bye")])


def test_typing_never_plays_when_chat_is_turned_off(stacked_server, visit):
    room = stacked_server.create()
    host, page = stacked_server.join(room, token=room["token"]), visit(stacked_server.link(room))
    mid_hand(stacked_server, page)
    button(page, "Chat").click()
    page.keyboard.type("oh ")
    host.ok("options", options={"chat": False})
    expect(page.get_by_text("The host has turned chat off.")).to_be_visible()
    page.keyboard.type("hush\n")
    expect(page.get_by_label("Message", exact=True)).to_have_value("oh ")
    button(page, "Close chat").click()
    page.keyboard.press("h")
    expect(page.locator(".mine .total")).to_have_text("9")


def test_back_closes_a_sheet_and_only_then_leaves_the_room(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    link = stacked_server.link(stacked_server.create())
    page.goto(link)
    button(page, "Chat").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(link)
    menu(page, "People")
    button(page, "Close").click()
    page.evaluate("history.back()")
    expect(page).to_have_url(stacked_server.url + "/")


def test_enter_on_a_menu_item_opens_that_item_and_nothing_more(stacked_server, visit):
    page = visit(stacked_server.link(stacked_server.create()))
    sit(page, "Ann")
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="People").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.get_by_role("dialog", name="People")).to_be_visible()
    button(page, "Close").click()
    expect(button(page, "Menu")).to_be_focused()
    expect(button(page, "Deal")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator(".mine .card")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_press_that_began_before_a_button_came_on_does_nothing(stacked_server, visit):
    stacked_server.stack("10S 9D", "2S 3D", dealer="KH 7C", then="4C 2D")
    room = stacked_server.create()
    bo = stacked_server.seat(room, "Bo", token=room["token"])
    page = visit(stacked_server.link(room))
    sit(page, "Ann")
    bo.ok("deal")
    hit = button(page, "Hit")
    expect(hit).to_be_disabled()
    hit.hover(force=True)
    page.mouse.down()
    bo.ok("stand", turn=bo.wait(lambda state: state["table"]["phase"] == "playing")["table"]["turn"])
    expect(hit).to_be_enabled()
    page.mouse.up()
    button(page, "Stand").click()
    expect_phase(page, "done")
    expect(page.locator(".mine .card")).to_have_count(2)


@pytest.mark.parametrize(("command", "title"), [("close", "This room is closed"), ("lock", "This room is locked")])
def test_the_password_opens_the_history_of_a_room_that_cannot_be_entered(stacked_server, visit, command, title):
    room = stacked_server.create(password="sésame")
    stacked_server.join(room, token=room["token"]).send(command, locked=True)
    page = visit(stacked_server.link(room), PHONE)
    allow(page, "403")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    page.get_by_label("Password").fill("Sésame")
    button(page, "Show").click()
    expect(page.get_by_role("alert")).to_contain_text("Capital letters")
    assert_accessible(page)
    page.get_by_label("Password").fill("sésame ")
    button(page, "Show").click()
    expect(page.get_by_text("No round has been finished here.")).to_be_visible()


def test_two_tabs_that_wait_at_the_password_are_one_person(stacked_server, visit):
    link = stacked_server.link(stacked_server.create(password="pw"))
    first = visit(link, PHONE)
    second = first.context.new_page()
    second.goto(link)
    for page in (first, second):
        page.get_by_label("Password").fill("pw")
    button(first, "Join").click()
    sit(first, "Ann")
    button(second, "Join").click()
    expect(second.locator(".mine h2")).to_contain_text("Ann")


def test_an_error_from_the_server_names_a_field_by_its_label(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    allow(page, "400")
    button(page, "Host a table").click()
    page.get_by_label("Password").fill("   ")
    button(page, "Open the table").click()
    expect(page.get_by_role("alert")).to_have_text("“Password” needs more than spaces.")
    expect(page.get_by_label("Password")).to_be_focused()


def test_the_lobby_marks_a_recent_room_that_has_closed(stacked_server, visit):
    room = stacked_server.create()
    page = visit(stacked_server.link(room), PHONE)
    expect_phase(page, "waiting")
    stacked_server.join(room, token=room["token"]).send("close")
    page.goto(stacked_server.url)
    expect(page.get_by_role("region", name="Your recent rooms")).to_contain_text("Closed")


def test_a_member_reloads_from_an_address_that_has_used_up_its_codes(tmp_path, visit):
    with StackedServer(tmp_path) as server:
        page = visit(server.link(server.create()), PHONE)
        allow(page, "429")
        sit(page, "Ann")
        guesses = "/api/rooms?codes=" + ",".join(["ZZZZZZ"] * 10)

        def guess_first(route):
            # The allowance grows by two a second, so the guessing goes on until the page has been refused.
            while True:
                while server.get(guesses).ok:
                    pass
                if (reply := route.fetch()).status == 429:
                    return route.fulfill(response=reply)

        page.route(page.url, guess_first, times=1)
        page.reload()
        expect(page).to_have_url(re.compile("game=blackjack"))
        expect(page.locator(".mine h2")).to_contain_text("Ann")
        page.close()


@pytest.mark.parametrize(("size", "text"), [(SMALL_PHONE, 100), (PHONE, 100), (PHONE, 200)])
def test_the_lobby_and_the_shell_fit_small_screens_and_large_text(stacked_server, visit, size, text):
    def enlarge():
        page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")

    room = stacked_server.create(title="Friday evening at the library, room 12", public=True)
    page = visit(stacked_server.url, size)
    expect(page.locator(".listing").first).to_be_visible()
    enlarge()
    assert_fits(page)
    spare = page.get_by_label("Room code").evaluate(
        """(field) => {
            const style = getComputedStyle(field), pen = document.createElement("canvas").getContext("2d");
            pen.font = `${style.fontSize} ${style.fontFamily}`;
            const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
            return field.clientWidth - padding - pen.measureText(field.placeholder).width;
        }"""
    )
    assert spare >= 0
    button(page, "Host a table").click()
    assert_fits(page)

    page = visit(stacked_server.link(room), size, token=room["token"])
    expect_phase(page, "waiting")
    enlarge()
    assert page.locator("h1 [data-end]").evaluate("(name) => name.scrollWidth <= name.clientWidth + 1")
    expect(page.locator("h1 [data-end]")).to_have_attribute("data-end", "m 12")
    for item in ("People", "Host settings", "Announcements"):
        menu(page, item)
        expect(page.get_by_role("dialog", name=item)).not_to_contain_text("Loading")
        assert page.locator(".room-bar, .dialog-body").evaluate_all(
            "(boxes) => boxes.every((box) => box.scrollWidth <= box.clientWidth + 1)"
        ), item
        button(page, "Close").click()


def test_announcements_stay_in_the_header_and_a_newer_one_replaces_what_it_outdates(stacked_server, visit):
    room = stacked_server.create()
    host = stacked_server.join(room, "Ann", token=room["token"])
    page = visit(stacked_server.link(room), SMALL_PHONE)
    expect_phase(page, "waiting")
    announcement = page.locator(".announcement")
    host.ok("lock", locked=True)
    expect(announcement).to_have_text("Ann locked the room.")
    host.ok("lock", locked=False)
    expect(announcement).to_have_text("Ann unlocked the room.")
    host.ok("options", options={"rules": "casino", "decks": 2, "chips": 500, "surrender": True, "coach": False})
    expect(announcement).to_have_text(re.compile("^New rules: casino.*Ann unlocked the room.$"))
    for width, height in (568, 320), (1366, 768), SMALL_PHONE:
        page.set_viewport_size({"width": width, "height": height})
        box = announcement.bounding_box()
        assert box["y"] + box["height"] <= page.locator(".stage").bounding_box()["y"]
    announcement.click()
    expect(page.get_by_role("dialog")).to_contain_text("Everyone now has 500 chips.")
