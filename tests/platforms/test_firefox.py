"""The pages in Firefox: `make test-firefox`."""

from itertools import combinations

import pytest

from support.browser import DESKTOP, LANDSCAPE, TABLET
from support.client import eventually
from support.firefox import firefox
from support.table import StackedServer

# Firefox makes no window narrower than this.
NARROW = (500, 800)

# A button's box includes whatever spills out of it.
BOXES = """const shown = (element) => element.offsetWidth && !element.closest("dialog");
return [...document.querySelectorAll(arguments[0])].filter(shown).map((element) => {
    const contents = document.createRange();
    contents.selectNodeContents(element);
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const inner = element.tagName === "BUTTON" ? contents.getBoundingClientRect() : {left, right};
    const name = element.ariaLabel ?? element.textContent;
    return {name, left: Math.min(left, inner.left), right: Math.max(right, inner.right), top, bottom};
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with StackedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def page(launched):
    yield launched
    assert launched.take_errors() == []


def overlaps(page, selector):
    boxes = page.evaluate(BOXES, selector)
    assert len(boxes) > 1
    return [
        (a["name"], b["name"])
        for a, b in combinations(boxes, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1
    ]


def open_as_host(page, server, room, size):
    page.open(f"{server.url}/rules", size)
    identity = "JSON.stringify({token: arguments[1]})"
    page.evaluate(f"sessionStorage['holecard.tab.' + arguments[0]] = {identity}", room["code"], room["token"])
    page.open(server.link(room), size)


def test_an_error_in_a_page_would_be_noticed(server, page):
    page.open(server.url, DESKTOP)
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: '1'}))")
    assert eventually(page.take_errors) == ["securitypolicyviolation: inline"]


def test_a_round_of_blackjack_from_the_lobby(server, page):
    server.stack("5S 6D", dealer="KH 7C", then="9C")
    page.open(server.url, NARROW)
    page.click("Play now")
    page.wait_for(".blackjack")
    page.record_errors()
    page.click("Deal")
    page.click("Hit")
    eventually(lambda: page.texts(".mine .total") == ["20"])
    assert overlaps(page, "main button") == []
    page.click("Stand")
    assert "Win" in page.wait_for(".mine .result")[0]


def test_a_hand_of_holdem_from_the_lobby(server, page):
    page.open(server.url, NARROW)
    page.click("Play hold’em against five agents")
    page.wait_for(".oval .card")
    page.record_errors()
    page.wait_for(".controls button")
    assert overlaps(page, ".controls button") == []


def test_the_workshops_starter_plays(server, page):
    page.open(f"{server.url}/workshop", TABLET)
    page.click("Run")
    eventually(lambda: len(page.texts("[aria-label=Standings] tbody tr")) == 6)
    page.click("Stop")


def test_a_tournament_is_watched_to_its_report(server, page):
    room = server.create("poker", agents=4, chips=300, games=30, seed=2)
    open_as_host(page, server, room, DESKTOP)
    page.click("Start")
    eventually(lambda: any(word in "".join(page.texts(".commentary")) for word in ("stays", "folds")))
    assert page.wait_for(".oval .card")
    page.click("Pause")
    for size in (NARROW, LANDSCAPE, TABLET, DESKTOP):
        page.open(server.link(room), size)
        page.wait_for("[aria-label='Host controls']")
        assert overlaps(page, "main :is(button, select)") == [], size
    page.click("Finish")
    page.wait_for("dialog[open]")
    page.click("Finish")
    places = page.wait_for("[aria-label='The first places'] li")
    assert server.get(f"/api/rooms/{room['code']}/report").json()["standings"][0]["agent"] in "".join(places)
