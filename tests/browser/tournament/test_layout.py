"""The table fits every screen, with any number of agents."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, LANDSCAPE, PHONE, PROJECTOR, TABLET, assert_accessible, assert_fits
from support.holdem_page_layout import layout_problems, resize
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
AROUND = ".commentary, .scoreboard, .view-buttons, .transport > *"
CUT_SHORT = """(names) => names.filter((name) => {
    const copy = name.cloneNode(true);
    name.after(copy);
    Object.assign(copy.style, {position: "fixed", width: "max-content", maxWidth: "none"});
    const needed = copy.getBoundingClientRect().width;
    copy.remove();
    return needed > name.getBoundingClientRect().width + 0.5;
}).map((name) => name.textContent)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name in NAMES:
        (folder / f"{name}.py").write_text(CALLER)
    with Server(tmp_path_factory.mktemp("server"), "--agents", folder) as running:
        yield running


@pytest.mark.parametrize("agents", range(2, 11))
def test_nothing_overlaps_or_leaves_the_screen_when_every_seat_has_bet(server, visit, agents):
    names = NAMES if agents == 10 else []
    lineup = names + ["AlwaysStay"] * (agents - len(names))
    stakes = {"chips": 1_000_000_000, "small_blind": 44_444, "big_blind": 88_888}
    room, host = hosted(server, variant="no-limit", agents=agents, lineup=lineup, seed=1, **stakes)
    table = step_until(host, lambda table: all(seat["bet"] for seat in table["seats"]))
    page = visit(address(server, room), PHONE, token=room["token"])
    caught_up(page, table)
    for size in (667, 320), (375, 600), (320, 568):
        resize(page, size)
        assert layout_problems(page, AROUND, smallest_name=9.5) == [], size
    for size in PHONE, LANDSCAPE, (640, 360), TABLET, (1024, 768), DESKTOP, PROJECTOR:
        resize(page, size)
        assert layout_problems(page, AROUND, smallest_name=11) == [], size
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


def test_each_pot_shows_who_can_win_it_and_each_chance_names_its_pot(server, visit):
    room, host = hosted(server, variant="no-limit", agents=6, chips=20, lineup=["Random"] * 6, seed=1)
    table = step_until(host, lambda table: len(table["pots"]) > 1 and table["pots"][1].get("chances"))
    page = visit(address(server, room), DESKTOP)
    caught_up(page, table)
    pots = page.locator(".side-pots ul li")
    for size in PHONE, (667, 320), DESKTOP:
        resize(page, size)
        read = "(all) => all.map((mark) => mark.dataset.number - 1)"
        marks = [pot.locator(".seat-mark").evaluate_all(read) for pot in pots.all()]
        # Text is never under 11 px, so a phone shows the last side pots as one, and says so.
        if size != DESKTOP and len(marks) < len(table["pots"]):
            joined = table["pots"][len(marks) - 1 :]
            label = f"Side {len(marks) - 1}–{len(table['pots']) - 1} {sum(pot['chips'] for pot in joined)}"
            expect(pots.last).to_contain_text(label)
        assert marks == [pot["seats"] for pot in table["pots"][: len(marks) if size != DESKTOP else None]]
        assert layout_problems(page, AROUND, smallest_name=9.5) == [], size
    last = table["pots"][-1]
    for seat, chance in zip(last["seats"], last["chances"], strict=True):
        shown = seats_of(page).nth(seat).locator(".seat-chance").text_content()
        percent = re.fullmatch(r"Side( \d)? pot: [<>]?(\d+)% to win", shown)[2]
        assert abs(int(percent) - 100 * chance) <= 1
    assert_accessible(page)


def test_long_names_that_differ_only_at_the_end_keep_their_ends(server, visit):
    room, host = hosted(server, agents=10, lineup=[NAMES[0]] * 2, seed=1)
    page = visit(address(server, room), (320, 568))
    caught_up(page, step(host))
    first, second = (seats_of(page).nth(seat).locator("bdi") for seat in (0, 1))
    assert first.evaluate_all(CUT_SHORT)
    ends = [name.locator("[data-end]").get_attribute("data-end") for name in (first, second)]
    assert ends[0] != ends[1]
