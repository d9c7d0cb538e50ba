"""The table fits every screen, with any number of agents."""

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, LANDSCAPE, PHONE, PROJECTOR, TABLET, assert_accessible, assert_fits
from support.server import Server
from support.tournament import hosted, step, step_until
from support.tournament_page import address, button, caught_up, seats_of

NAMES = ["Maximiliana Featherstonehaugh-Cholmondeley", "W" * 40, "<img src=x> & co", "李小龍的超級無敵撲克機器人🦊"]
CALLER = """
from holecard.poker import STAY, PokerAgent

class Caller(PokerAgent):
    def decide(self, view):
        return STAY
"""
LAYOUT_PROBLEMS = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((at) => [at, at.getBoundingClientRect()]);
    const shared = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const parts = boxes(`.poker-seat, .oval-bet, .oval-board, .oval-pot p, .side-pots li, .commentary, .scoreboard,
        .view-buttons, .transport > *`);
    const problems = [];
    parts.forEach(([part, a], index) => {
        if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
            problems.push(`${part.className} is off screen`);
        for (const [other, b] of parts.slice(index + 1))
            if (shared(a, b) > 1) problems.push(`${part.className} overlaps ${other.className}`);
    });
    for (const [part, inner] of boxes(".poker-seat :is(bdi, .plate-chips, .seat-tag, .seat-chance)")) {
        const seat = part.closest(".poker-seat").getBoundingClientRect();
        if (inner.left < seat.left - 1 || inner.right > seat.right + 1)
            problems.push(`${part.textContent} spills from its seat`);
        if (part.tagName === "BDI" && parseFloat(getComputedStyle(part).fontSize) < 11)
            problems.push("a name is under 11px");
    }
    const [[, button]] = boxes(".dealer-button");
    for (const [part, box] of boxes(".poker-seat bdi, .seat-tag, .seat-chance, .oval-bet, .oval-board, .oval-pot p"))
        if (shared(button, box) > 1) problems.push(`the button covers ${part.textContent}`);
    const gap = ([, seat]) => -shared(button, seat);
    const [[nearest]] = boxes(".poker-seat").sort((a, b) => gap(a) - gap(b));
    if (!nearest.textContent.includes("Has the button")) problems.push("the button is nearer to another seat");
    return problems;
}"""
CUT_SHORT = "(texts) => texts.filter((text) => text.scrollWidth > text.clientWidth).map((text) => text.textContent)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name in NAMES:
        (folder / f"{name}.py").write_text(CALLER)
    with Server(tmp_path_factory.mktemp("server"), "--agents", folder) as running:
        yield running


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


@pytest.mark.parametrize("agents", range(2, 11))
def test_nothing_overlaps_or_leaves_the_screen_when_every_seat_has_bet(server, visit, agents):
    names = NAMES if agents == 10 else []
    lineup = names + ["AlwaysStay"] * (agents - len(names))
    stakes = {"chips": 1_000_000_000, "small_blind": 44_444, "big_blind": 88_888}
    room, host = hosted(server, variant="no-limit", agents=agents, lineup=lineup, seed=1, **stakes)
    table = step_until(host, lambda table: all(seat["bet"] for seat in table["seats"]))
    page = visit(address(server, room), PHONE, token=room["token"])
    caught_up(page, table)
    for size in PHONE, LANDSCAPE, (640, 360), TABLET, (1024, 768), DESKTOP, PROJECTOR:
        resize(page, size)
        assert page.evaluate(LAYOUT_PROBLEMS) == [], size
        assert_fits(page)
        if names and size in (PHONE, LANDSCAPE, DESKTOP):
            assert_accessible(page)
    expect(seats_of(page).locator("bdi")).to_have_text([seat["agent"] for seat in table["seats"]])
    host.ok("finish")
    expect(page.locator(".podium")).to_be_visible()
    if names:
        resize(page, PHONE)
        assert_fits(page)


def test_no_built_in_agents_name_is_cut_short(server, visit):
    room, host = hosted(server, agents=10, seed=1)
    page = visit(address(server, room), PHONE)
    caught_up(page, step(host))
    for size in PHONE, LANDSCAPE, DESKTOP:
        resize(page, size)
        assert seats_of(page).locator("bdi").evaluate_all(CUT_SHORT) == []
    host.ok("finish")
    expect(page.locator(".podium bdi")).to_have_count(3)
    expect(page.locator(".chart-name")).to_have_text([seat["agent"] for seat in host.table["seats"]])
    assert page.locator(".podium bdi, .chart-name").evaluate_all(CUT_SHORT) == []


def test_a_phone_has_a_way_to_the_standings_below_the_table(server, visit):
    room, _ = hosted(server)
    page = visit(address(server, room), PHONE)
    standings = page.get_by_role("heading", name="Standings")
    expect(standings).not_to_be_in_viewport()
    button(page, "Standings and chart").click()
    expect(standings).to_be_in_viewport()
    expect(standings).to_be_focused()
    assert_accessible(page)
    resize(page, DESKTOP)
    expect(button(page, "Standings and chart")).to_be_hidden()
