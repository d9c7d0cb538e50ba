"""A full table can be read on a small phone."""

from playwright.sync_api import expect

from support.browser import PHONE
from support.holdem_page import Party
from support.holdem_page_layout import resize
from support.legibility import illegible
from support.table import expect_phase, move
from support.table_layout import assert_tidy

SIZES = [(320, 568), PHONE, PHONE[::-1]]
DEFAULT_NAMES = [
    f"Lucky {animal}"
    for animal in ["Badger", "Falcon", "Fox", "Heron", "Lynx", "Otter", "Panda", "Raven", "Tiger", "Wolf"]
]


def assert_legible(page, whole):
    problems = {}
    for size in SIZES:
        resize(page, size)
        problems[size] = illegible(page, whole)
    assert problems == {size: [] for size in SIZES}


def test_six_blackjack_players_have_whole_names_purses_and_notes(stacked_server, visit):
    stacked_server.stack(*["10S 9D"] * 6, dealer="KH 7C")
    room = stacked_server.create(rules="casino", chips=10_000)
    players = [
        stacked_server.seat(room, name, token=None if n else room["token"]) for n, name in enumerate(DEFAULT_NAMES[:6])
    ]
    for player in players:
        player.ok("bet", amount=100)
    move(players[0], "stand")
    page = visit(stacked_server.link(room), PHONE, token=players[2].token)
    expect_phase(page, "playing")
    assert_legible(page, ".plate bdi, .headline bdi, .bankroll")
    for player in players[1:]:
        move(player, "stand")
    players[3].ok("bet", amount=100)
    players[4].close()
    expect(page.locator(".seat-note")).to_have_text(["Bets 100", "Away"])
    assert_legible(page, ".plate bdi, .bankroll, .seat-note")
    assert_tidy(page, SIZES)


def test_ten_poker_players_have_whole_names_and_chips(stacked_server, visit):
    table = Party(stacked_server, *DEFAULT_NAMES, seats=10, hints=True, variant="omaha")
    table.deal()
    for _ in range(5):
        table.play(table.name_to_act(), "stay")
    page = visit(table.link, PHONE, token=table.token(table.name_to_act()))
    expect(page.locator(".hole .card")).to_have_count(40)
    assert_legible(page, ".plate bdi, .plate-chips")
    table.stay_to_the_end()
    expect(page.locator(".outcome")).to_be_visible()
    resize(page, SIZES[0])
    assert illegible(page, ".plate-chips") == []
    table.host.send("close")
