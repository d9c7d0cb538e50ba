"""Every variant, from the form to the replays."""

from playwright.sync_api import expect

from holecard.poker.variants import PRESETS
from support.browser import PHONE, allow, assert_accessible, assert_fits
from support.holdem_page_layout import layout_problems, resize
from support.legibility import illegible
from support.table import menu
from support.tournament import hosted, step, step_until
from support.tournament_page import address, button, card_names, cards_in, caught_up, seats_of

THREE_CARD = b'hole_cards = 3\nmust_use = 2\nboard = [3, 3]\nbetting = "limit"\nbets = [2, 4, 8]\n'


def test_each_preset_is_chosen_watched_reported_and_replayed(server, visit):
    page = visit(server.url, PHONE)
    for variant in PRESETS.values():
        room, host = hosted(server, games=2, seed=3, agents=4)
        page.goto(f"{address(server, room)}#token={room['token']}")
        menu(page, "Host settings")
        page.get_by_role("radio", name=variant.title, exact=True).check()
        expect(page.get_by_label("Big blind")).to_have_count(int(variant.has_blinds))
        button(page, "Save the tournament").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator(".scoreboard h2")).to_have_text(variant.title)

        table = step(host)
        caught_up(page, table)
        assert [len(seat["cards"]) for seat in table["seats"]] == [variant.hole_cards] * min(4, variant.most_seats)
        assert cards_in(seats_of(page).first) == card_names(table["seats"][0]["cards"])
        expect(page.locator(".board-place")).to_have_count(variant.board_cards)

        host.ok("finish")
        expect(page.locator(".results-facts")).to_contain_text(variant.title)
        expect(page.locator(".final-standings thead tr").last.locator("th")).to_have_count(2 + len(variant.rounds))
        page.locator(".game-list a").first.click()
        expect(seats_of(page).first.locator(".card")).to_have_count(variant.hole_cards)
        expect(page.locator(".board-place")).to_have_count(variant.board_cards)


def test_a_variant_from_a_file_is_edited_played_and_explained(server, visit):
    page = visit(server.url, PHONE)
    allow(page, "400")
    page.get_by_role("button", name="Watch a tournament").click()
    page.get_by_label("Your own").check()
    file = page.get_by_label("Read a .toml file")
    expect(file).to_have_css("opacity", "0")
    file.set_input_files({"name": "bad.toml", "mimeType": "text/plain", "buffer": b"hole_card = 3"})
    expect(page.get_by_role("alert")).to_contain_text("bad.toml: 'hole_card' is not a key")
    file.set_input_files({"name": "three-card.toml", "mimeType": "text/plain", "buffer": THREE_CARD})
    expect(page.get_by_label("Name of the game")).to_have_value("three-card")
    for bets, said in [("2 4", "bets must have one entry for each round"), ("2, 4, 6", "a bet or raise is 2, 4 and 6")]:
        page.get_by_label("Bets", exact=True).fill(bets)
        page.keyboard.press("Tab")
        expect(page.get_by_role("dialog")).to_contain_text(said)
    assert_fits(page)
    assert_accessible(page)
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_label("Big blind").fill("4")
    button(page, "Create the tournament").click()

    button(page, "Step").click()
    expect(seats_of(page).first.locator(".card")).to_have_count(3)
    expect(page.locator(".board-place")).to_have_count(6)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Rules").click()
    expect(opened.value.locator(".in-play")).to_contain_text("In your room: three-card")
    expect(opened.value.locator(".in-play")).to_contain_text("a bet or raise is 4, 8 and 12")
    opened.value.close()

    room = page.evaluate("JSON.parse(localStorage['holecard.rooms'])[0]")
    server.join(room, token=room["token"]).ok("finish")
    button(page, "Play against these agents").click()
    expect(page.locator(".holdem .own .card")).to_have_count(3)


def test_four_cards_can_be_read_at_a_full_table_on_a_phone(server, visit):
    room, host = hosted(server, variant="omaha", agents=10, lineup=["AlwaysStay"] * 10, seed=1)
    table = step_until(host, lambda table: all(seat["bet"] for seat in table["seats"]))
    page = visit(address(server, room), PHONE)
    caught_up(page, table)
    for size in PHONE, (320, 568), (640, 360), (1366, 768):
        resize(page, size)
        assert layout_problems(page, ".commentary", smallest_name=11) == [], size
        assert illegible(page, ".plate-chips") == [], size
