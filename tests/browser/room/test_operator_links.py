"""The links that `holecard rooms` prints."""

from playwright.sync_api import expect

from support import stand_in_cloudflared
from support.browser import PHONE, assert_fits
from support.machine import holecard
from support.server import Server
from support.table import button


def test_the_keys_link_leads_to_a_class_and_a_new_link_brings_its_teacher_back(server, visit):
    def link(*words):
        return holecard("rooms", *words, "--data", server.data).stdout.strip()

    key_link = link("key")
    page = visit(key_link, PHONE)
    expect(page.get_by_role("dialog")).to_contain_text("Filled in from your link")
    assert page.url == f"{server.url}/"
    assert_fits(page)
    page.keyboard.press("Escape")
    page.goto(key_link)
    button(page, "Make the class").click()
    expect(button(page, "Add students")).to_be_visible()
    address = page.url

    new = link("link", address.rpartition("/")[2])
    expect(button(page, "Add students")).to_have_count(0)
    page.goto(new)
    expect(button(page, "Add students")).to_be_visible()
    assert page.url == address
    later = page.context.new_page()
    page.close()
    later.goto(address)
    expect(button(later, "Add students")).to_be_visible()
    assert not any(secret.rpartition("=")[2] in server.log() for secret in (key_link, new))


def test_a_shared_server_offers_to_make_rooms_only_by_the_hosts_link(tmp_path, visit):
    with Server(tmp_path, "--share", env=stand_in_cloudflared.install(tmp_path)) as server:
        page = visit(server.url)
        expect(page.get_by_text("Only this server’s host can make rooms")).to_be_visible()
        expect(button(page, "Host a table")).to_have_count(0)
        page.goto(holecard("rooms", "key", "--data", server.data).stdout.strip())
        page.get_by_role("button", name="against five agents").click()
        button(page, "Invite").first.click()
        assert page.get_by_label("Link", exact=True).input_value().startswith(f"{stand_in_cloudflared.URL}/r/")
        page.close()
