import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, allow, assert_accessible, assert_fits
from support.server import Server
from support.table import button, expect_phase, menu, sit


def expect_notice(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.get_by_role("link", name="Back to the lobby")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)


def confirm(page, action):
    page.get_by_role("dialog").last.get_by_role("button", name=action, exact=True).click()


def test_the_lobby_lists_public_rooms_as_they_come_and_go(tmp_path, visit):
    with Server(tmp_path) as server:
        page = visit(server.url, PHONE)
        expect(page.get_by_text("None right now.")).to_be_visible()
        assert_accessible(page)
        server.join(server.create(title="Private"))
        room = server.create(title="<i>Friday</i> " + "W" * 60, public=True, rules="casino", password="pw")
        host = server.join(room, "Ann", token=room["token"])
        host.ok("sit")
        expect(page.locator(".listing")).to_have_text([re.compile("<i>Friday</i>.*Casino · 1 of 6 seats.*Password")])
        assert_accessible(page)
        assert_fits(page)
        host.send("close")
        expect(page.locator(".listing")).to_have_count(0)
        page.close()


def test_the_host_form_points_at_a_bad_option_and_then_makes_the_table_asked_for(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    button(page, "Host a table").click()
    page.get_by_role("radio", name="Casino").check()
    page.get_by_label("Lowest bet").fill("600")
    page.get_by_label("Title").fill("High rollers")
    button(page, "Open the table").click()
    expect(page.get_by_label("Highest bet").and_(page.locator(":invalid"))).to_be_focused()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_label("Lowest bet").fill("50")
    button(page, "Open the table").click()
    expect(button(page, "Bet 50")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("High rollers")
    page.get_by_role("link", name="Holecard lobby").click()
    page.get_by_role("region", name="Your recent rooms").get_by_role("link", name="High rollers").click()
    expect(button(page, "Bet 50")).to_be_visible()


def test_the_lobby_offers_every_way_in_on_one_phone_screen_and_the_rules_in_one_tap(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    for name in ("Play now", "Host a table", "Host hold’em", "Watch a tournament", "Join"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.9)
    button(page, "Watch a tournament").click()
    page.route("**/api/rooms", lambda route: route.abort())
    allow(page, "net::ERR_")
    button(page, "Create the tournament").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    assert_fits(page)
    button(page, "Close").click()
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_text("Get closer to 21 than the dealer")).to_be_in_viewport()


def test_a_server_out_of_reach_is_named_as_the_cause(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    allow(page, "net::ERR_")
    page.route("**/api/rooms", lambda route: route.abort())
    button(page, "Play now").click()
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached.")
    assert_accessible(page)

    page.route_web_socket(re.compile("socket.io"), lambda socket: socket.close())
    page.route("**/socket.io/**", lambda route: route.abort())
    page.goto(stacked_server.link(stacked_server.create()))
    expect_notice(page, "Connecting…")
    page.unroute("**/socket.io/**")
    expect_phase(page, "waiting")


def test_an_unknown_code_offers_another_try(stacked_server, visit):
    page = visit(f"{stacked_server.url}/r/ZZZZZZ", PHONE)
    allow(page, "404")
    expect_notice(page, "No such room")
    page.get_by_label("Room code").fill(stacked_server.link(stacked_server.create()))
    button(page, "Join").click()
    expect_phase(page, "waiting")


def test_a_server_on_loopback_says_why_it_has_no_invitation(tmp_path, visit):
    with Server(tmp_path) as server:
        page = visit(f"{server.url}/r/{server.create()['code']}", PHONE)
        button(page, "Invite").click()
        expect(page.get_by_role("dialog")).to_contain_text("--host")
        expect(page.locator(".qr")).to_have_count(0)
        assert_accessible(page)
        page.close()


def test_a_password_is_asked_once_and_also_opens_the_history(stacked_server, visit):
    page = visit(stacked_server.link(stacked_server.create(password="open sesame")), PHONE)
    expect_notice(page, "This room has a password")
    expect(page.get_by_label("Password")).to_be_focused()
    page.keyboard.type("guess\n")
    expect(page.get_by_role("alert")).to_contain_text("password")
    assert_accessible(page)
    page.get_by_label("Password").fill("open sesame")
    button(page, "Join").click()
    expect_phase(page, "waiting")
    page.reload()
    menu(page, "History")
    expect(page.get_by_text("No round has been finished here.")).to_be_visible()


def test_the_host_can_lock_kick_hand_over_and_close(stacked_server, visit):
    room = stacked_server.create()
    host = visit(stacked_server.link(room), token=room["token"])
    menu(host, "Host settings")
    host.get_by_role("switch", name="Lock the room").click()
    expect(host.locator(".room-name")).to_contain_text("Locked")
    assert_accessible(host)
    guest = visit(stacked_server.link(room), PHONE)
    expect_notice(guest, "This room is locked")
    host.get_by_role("switch", name="Lock the room").click()
    expect(host.locator(".room-name")).not_to_contain_text("Locked")
    button(host, "Close").click()
    button(guest, "Try again").click()
    sit(guest, "Bo")

    heir = visit(stacked_server.link(room), PHONE)
    sit(heir, "Cy")
    button(host, "People").click()
    button(host, "Remove Bo").wait_for()
    assert_accessible(host)
    button(host, "Remove Bo").click()
    assert_accessible(host)
    confirm(host, "Remove")
    expect_notice(guest, "The host removed you")
    guest.reload()
    expect(guest.get_by_role("heading", level=1)).to_have_text("The host removed you")

    button(host, "Make host: Cy").click()
    confirm(host, "Make host")
    expect(button(host, "Remove Cy")).to_have_count(0)
    button(heir, "Menu").click()
    assert_accessible(heir)
    button(heir, "Host settings").click()
    button(heir, "Close the room").click()
    confirm(heir, "Close the room")
    expect(heir.get_by_text("No round has been finished here.")).to_be_visible()
    expect_notice(heir, "This room is closed")
    expect(host.get_by_role("heading", level=1)).to_have_text("This room is closed")


def test_the_host_changes_the_options_between_rounds(stacked_server, visit):
    stacked_server.stack("10S 9D", dealer="KH 7C")
    room = stacked_server.create()
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    other = stacked_server.join(room)
    sit(page, "Ann")
    button(page, "Deal").click()
    expect_phase(page, "playing")
    menu(page, "Host settings")
    page.get_by_role("switch", name="List in the lobby").click()
    page.get_by_label("Title").fill("Friday")
    page.get_by_label("Password").fill("pw")
    page.get_by_role("radio", name="Casino").check()
    button(page, "Save the rules").click()
    expect(page.locator(".error")).to_contain_text("between rounds")
    other.wait(lambda state: state["options"] == {"title": "Friday", "public": True, "chat": True, "password": True})
    button(page, "Remove the password").click()
    other.wait(lambda state: not state["options"]["password"])

    assert_fits(page)
    stacked_server.join(room, token=room["token"]).ok("stand", turn=other.table["turn"])
    button(page, "Save the rules").click()
    expect(button(page, "Bet 10")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "action", "field"),
    [
        ("blackjack", "Save the rules", None),
        ("holdem", "Save the options", "Starting chips"),
        ("poker", "Save the tournament", "Chips each"),
    ],
)
def test_one_button_saves_all_that_the_host_typed(stacked_server, visit, kind, action, field):
    room = stacked_server.create(kind)
    page = visit(stacked_server.link(room), PHONE, token=room["token"])
    other = stacked_server.join(room)
    menu(page, "Host settings")
    page.get_by_label("Title").fill("Friday")
    page.get_by_label("Password").fill("sesame")
    if field:
        page.get_by_label(field).fill("321")
    button(page, action).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    other.wait(lambda state: state["options"]["title"] == "Friday" and state["options"]["password"])
    other.wait(lambda state: not field or state["table"]["options"]["chips"] == 321)


def test_a_spectator_chats_under_a_name_until_the_host_turns_chat_off(stacked_server, visit):
    room = stacked_server.create()
    host = visit(stacked_server.link(room), token=room["token"])
    expect_phase(host, "waiting")
    guest = visit(stacked_server.link(room), PHONE)
    button(guest, "Chat").click()
    guest.get_by_role("dialog").get_by_label("Your name").fill("<u>Bo</u>")
    button(guest, "Join the chat").click()
    guest.get_by_label("Message", exact=True).fill("<img src=x> " + "w" * 200)
    button(guest, "Send").click()
    expect(host.locator("#announcer")).to_contain_text("<u>Bo</u> says: <img src=x>")
    button(host, "Chat, 1 unread").click()
    expect(host.locator(".message")).to_contain_text("<u>Bo</u> <img src=x>")
    assert_accessible(guest)
    assert_fits(guest)

    menu(host, "Host settings")
    host.get_by_role("switch", name="Allow chat").click()
    expect(guest.get_by_text("The host has turned chat off.")).to_be_visible()


def test_a_full_room_says_so(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    # Filling a room takes 2,000 sockets, so only the server's refusal is played here.
    refusal = '44{"message":"refused","data":{"code":"room_full","message":"The room is full."}}'

    def refuse(socket):
        socket.send('0{"sid":"x","upgrades":[],"pingInterval":60000,"pingTimeout":60000,"maxPayload":16384}')
        socket.on_message(lambda message: socket.send(refusal))

    page.route_web_socket(re.compile("socket.io"), refuse)
    page.goto(stacked_server.link(stacked_server.create()))
    expect_notice(page, "This room is full")


def test_one_press_seats_a_newcomer_against_five_agents_and_its_code_loads_only_then(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    play = button(page, "Play hold’em against five agents")
    expect(play).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [name for name in loaded if re.search("holdem|playAgainst", name, re.IGNORECASE)]
    button(page, "Host hold’em").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_fits(page)
    button(page, "Close").click()
    play.click()
    page.wait_for_url(re.compile("/r/"))
    table = stacked_server.join(page.url.rsplit("/", 1)[1]).wait(lambda state: state["table"]["number"] > 0)["table"]
    assert sorted(seat["member"] is None for seat in table["seats"]) == [False, *[True] * 5]
