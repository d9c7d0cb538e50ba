"""Reading the tournament page."""

from playwright.sync_api import expect

RANKS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip([*map(str, range(2, 11)), *"JQKA"], RANKS.split(), strict=True))
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def address(server, room):
    return f"{server.url}/r/{room['code']}"


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def seats_of(page):
    return page.locator(".poker-seat")


def card_names(cards):
    return [f"{RANK_NAMES[card[:-1]]} of {SUIT_NAMES[card[-1]]}" for card in cards]


def cards_in(scope, look=""):
    return scope.locator(f".card{look}").evaluate_all("(cards) => cards.map((card) => card.ariaLabel.toLowerCase())")


def caught_up(page, frame):
    """Wait until the page draws this frame."""
    expect(page.locator(".oval")).to_have_attribute("data-frame", f"{frame['number']}.{frame['frame']}")
    expect(seats_of(page)).to_have_count(len(frame["seats"]))
