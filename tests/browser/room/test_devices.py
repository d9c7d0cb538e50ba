"""A player moves to another phone in mid-hand, and later the host gives the seat back to a third."""

import sys

from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits
from support.holdem_page import Party, button, from_menu, move_button
from support.server import Server
from support.tournament_page import cards_in

WITHOUT_THE_WAIT = """
import sys, holecard.rooms.seats.giving as giving, holecard.cli.main as main
giving.AWAY_SECONDS = 0
sys.exit(main.run(sys.argv[1:]))
"""


def test_a_seat_moves_by_a_link_and_then_by_the_hosts_word(tmp_path, visit):
    flags = "--public-url", "http://192.168.1.20:8000"
    with Server(tmp_path, *flags, command=[sys.executable, "-c", WITHOUT_THE_WAIT]) as server:
        party = Party(server, "Ann", "Bo")
        old = visit(party.link, PHONE, token=party.token("Bo"))
        party.wait(lambda table: table["fair"]["next"]["contributions"])
        party.deal()
        own = ".own .card:not(.down)"
        expect(old.locator(own)).to_have_count(2)
        cards, asked = cards_in(old.locator(".own")), []
        old.on("request", lambda request: asked.append(request.url))
        from_menu(old, "Move to another device")
        expect(old.get_by_alt_text("QR code of the link")).to_have_js_property("complete", True)
        assert old.get_by_alt_text("QR code of the link").evaluate("picture => picture.naturalWidth") > 0
        assert_accessible(old)
        assert_fits(old)
        address, secret = old.get_by_label("Link", exact=True).input_value().split("#transfer=")
        assert address == f"{flags[1]}/r/{party.room['code']}"

        new = visit(f"{party.link}#transfer={secret}", PHONE)
        expect(button(new, "Move here")).to_be_visible()
        new.reload()
        button(new, "Move here").click()
        expect(old.get_by_role("heading", name="You moved to another device")).to_be_visible()
        expect(new.locator(own)).to_have_count(2)
        assert new.url == party.link and cards_in(new.locator(".own")) == cards
        party.play("Ann", 10)
        move_button(new, "Fold").click()
        expect(new.locator(".fairness-badge")).to_contain_text("Verified")
        assert secret not in server.log() + str(asked)

        old.goto(f"{party.link}#transfer={secret}")
        button(old, "Move here").click()
        expect(old.get_by_role("heading", name="This link no longer works")).to_be_visible()
        button(old, "Open the room without moving").click()
        expect(old.get_by_role("heading", name="You moved to another device")).to_be_visible()

        new.goto("about:blank")
        third = server.join(party.room, "Bo")
        host = visit(party.link, PHONE, token=party.token("Ann"))
        from_menu(host, "People")
        expect(button(host, "Give seat back: Bo")).to_be_visible()
        button(host, "Give seat back: Bo").click()
        host.get_by_label("Who is Bo now?").select_option(label="Bo (2)")
        assert_accessible(host)
        button(host, "Give the seat").click()
        party.wait(lambda table: table["seats"][1]["member"] == third.member)
        new.goto(party.link)
        expect(button(new, "Take my seat back")).to_be_visible()
        button(new, "Take my seat back").click()
        party.wait(lambda table: table["seats"][1]["member"] == party.people["Bo"].member)
