import re

from playwright.sync_api import expect

from support.browser import PHONE, allow, assert_accessible, lan
from support.table import StackedServer, button, expect_headline, expect_phase, mid_hand, sit

NETWORK_ERRORS = ("WebSocket", "net::ERR_")


def play_on(page):
    expect(page.locator(".reconnecting")).to_have_count(0)
    button(page, "Hit").click()
    expect(page.locator(".mine .total")).to_have_text("9")


def test_a_reload_or_a_new_tab_returns_to_the_same_hand(stacked_server, visit):
    link = stacked_server.link(stacked_server.create())
    page = visit(link, PHONE)
    mid_hand(stacked_server, page)
    page.reload()
    expect_headline(page, "Your turn")
    page.goto(stacked_server.url)
    later = page.context.new_page()
    later.goto(link)
    play_on(later)


def test_a_lost_network_comes_back_by_itself(stacked_server, visit):
    page = visit(lan(stacked_server.link(stacked_server.create())), PHONE)
    allow(page, *NETWORK_ERRORS)
    mid_hand(stacked_server, page)
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    assert_accessible(page)
    page.context.set_offline(False)
    play_on(page)


def test_a_phone_that_wakes_with_a_dead_socket_redials(stacked_server, visit):
    page = visit(stacked_server.url, PHONE)
    lines = []

    def relay(socket):
        lines.append((socket, socket.connect_to_server()))

    page.route_web_socket(re.compile("socket.io"), relay)
    page.goto(stacked_server.link(stacked_server.create()))
    mid_hand(stacked_server, page)
    for end in lines[0]:
        end.on_message(lambda message: None)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # A heartbeat would take longer than this to be missed.
    for _ in range(150):
        if len(lines) == 1:
            page.wait_for_timeout(100)
    assert len(lines) == 2
    expect(page.locator(".room[data-online=true]")).to_be_visible()
    play_on(page)


def test_a_page_outlives_a_killed_server(tmp_path, visit):
    with StackedServer(tmp_path) as server:
        page = visit(server.link(server.create()))
        allow(page, *NETWORK_ERRORS)
        mid_hand(server, page)
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
        server.start()
        play_on(page)
        page.close()


def test_a_network_without_websockets_falls_back_to_polling(stacked_server, visit):
    page = visit(stacked_server.url)
    page.route_web_socket(re.compile("socket.io"), lambda socket: socket.close())
    page.goto(stacked_server.link(stacked_server.create()))
    mid_hand(stacked_server, page)
    play_on(page)


def test_a_second_tab_may_be_the_same_person_or_someone_else(stacked_server, visit):
    link = stacked_server.link(stacked_server.create())
    first = visit(link, PHONE)
    sit(first, "Ann")
    second = first.context.new_page()
    second.goto(link)
    button(second, "Join as someone else").wait_for()
    assert_accessible(second)
    button(second, "Join as someone else").click()
    sit(second, "Bo")
    second.reload()
    expect(second.locator(".mine h2")).to_have_text("Bo")

    third = first.context.new_page()
    third.goto(link)
    button(third, "Continue as Ann").click()
    expect(third.locator(".mine h2")).to_have_text("Ann")
    first.close()
    for page in (second, third):
        button(page, "Ready").click()
    expect(second.locator(".seat .card")).to_have_count(4)
    expect(second.get_by_text("Away")).to_have_count(0)
    third.close()
    expect(second.get_by_text("Away")).to_be_visible()


def test_a_browser_that_refuses_storage_can_still_play(stacked_server, visit):
    page = visit(stacked_server.url)
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new DOMException("refused", "SecurityError") }})"""
    )
    page.goto(stacked_server.link(stacked_server.create()))
    mid_hand(stacked_server, page)
    button(page, "Stand").click()
    expect_phase(page, "done")
