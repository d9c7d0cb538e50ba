"""The table and its controls fit every screen."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PROJECTOR, TABLET, assert_accessible, assert_fits
from support.holdem_page import move_button, shows_turn
from support.holdem_page_layout import layout_problems, resize

SIZES = [(375, 667), (320, 568), (375, 600), (667, 320), TABLET, DESKTOP, PROJECTOR]
NAMES = [
    "Ann",
    "W" * 32,
    "Maximiliana Featherstonehaugh 01",
    "Maximiliana Featherstonehaugh 02",
    "李小龍的超級無敵撲克🦊",
    *"FGHIJ",
]
CONTROLS = ".table-facts, .table-bar button, .status-line > *, .odds > *, .controls button, .controls input"


@pytest.mark.parametrize("seats", [2, 6, 9, 10])
def test_nothing_overlaps_when_everyone_has_bet_or_at_the_showdown(party, visit, seats):
    stakes = {"chips": 1_000_000, "small_blind": 44_444, "big_blind": 88_888}
    table = party(*NAMES[:seats], seats=seats, hints=True, **stakes)
    table.deal()
    while not all(seat["bet"] for seat in table.table["seats"]):
        table.play(table.name_to_act(), "stay")
    page = visit(table.link, SIZES[0], token=table.token(table.name_to_act()))
    expect(move_button(page, "Call 44,444")).to_be_enabled()
    expect(page.locator(".odds")).to_contain_text("Call needs")
    for size in SIZES:
        resize(page, size)
        assert layout_problems(page, CONTROLS, smallest_name=8.9) == [], size
        assert_fits(page)
        own = page.locator(".own").bounding_box()
        others = page.locator(".poker-seat").evaluate_all("(seats) => seats.map((at) => at.getBoundingClientRect().y)")
        assert own["y"] >= max(others) - 1, size
        if seats == 10 and size in ((320, 568), (667, 320), DESKTOP):
            assert_accessible(page)
    badge, tool = (page.locator(f".table-bar {part}").first for part in (".fairness-badge.pending", ".icon-button"))
    assert badge.bounding_box()["height"] <= tool.bounding_box()["height"]

    table.play(table.name_to_act(), 1_000_000)
    shows_turn(page, table.stay_to_the_end())
    for size in SIZES[:4]:
        resize(page, size)
        assert layout_problems(page, CONTROLS, smallest_name=8.9) == [], size


def test_with_large_text_nothing_is_cut_and_every_control_can_be_reached(party, visit):
    table = party(*NAMES[:6], hints=True)
    table.deal()
    page = visit(table.link, (320, 568), token=table.token(table.name_to_act()))
    expect(move_button(page, "Call 2")).to_be_enabled()
    for percent in 130, 200:
        page.evaluate("(size) => document.documentElement.style.fontSize = size", f"{percent}%")
        resize(page, (320, 568))
        assert [problem for problem in layout_problems(page, CONTROLS, smallest_name=8) if "below" not in problem] == []
        assert_fits(page)
    move_button(page, "Call 2").click()
    table.wait(lambda now: now["pot"] == 5)
