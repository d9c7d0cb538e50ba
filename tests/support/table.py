"""Setting up Blackjack tables for a browser to look at, and acting at them as a person would."""

import sys
from pathlib import Path

from playwright.sync_api import expect

from support.server import Server


class StackedServer(Server):
    """A real server whose next decks can be chosen. With no cards named it deals honestly."""

    def __init__(self, folder, *flags):
        self._stack = folder / "stack.txt"
        command = [sys.executable, str(Path(__file__).with_name("stacked_server.py")), str(self._stack)]
        super().__init__(folder, *flags, command=command)
        self.stack()

    def stack(self, *hands, dealer="", then=""):
        """Deal these two-card hands in seat order, and after them the cards of `then`."""
        pairs = [hand.split() for hand in (*hands, dealer) if hand]
        self._stack.write_text(" ".join([*(pair[turn] for turn in (0, 1) for pair in pairs), then]))

    def create(self, game="blackjack", **options):
        """Turns are long unless a test says otherwise, so that none runs out on a busy machine."""
        return super().create(game, **({"turn_seconds": 600} if game == "blackjack" else {}) | options)

    def link(self, room):
        return f"{self.url}/r/{room['code']}"

    def seat(self, room, name, **options):
        """A player who needs no browser."""
        player = self.join(room, name, **options)
        player.ok("sit")
        return player


def move(player, *moves, **fields):
    for name in moves:
        state = player.wait(
            lambda state, name=name: any(
                seat["member"] == player.member and name in seat["moves"] for seat in state["table"]["seats"]
            )
        )
        player.ok(name, turn=state["table"]["turn"], **fields)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def sit(page, name):
    page.get_by_label("Your name", exact=True).fill(name)
    button(page, "Take a seat").click()
    expect(page.locator(".seat.mine")).to_be_visible()


def menu(page, item):
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=item, exact=True).click()


def expect_phase(page, phase, round=None):
    selector = f".blackjack[data-phase={phase}]" + (f"[data-round='{round}']" if round else "")
    expect(page.locator(selector)).to_be_visible()


def expect_headline(page, text):
    expect(page.locator(".headline")).to_have_text(text)


def mid_hand(server, page):
    server.stack("2S 3D", dealer="KH 7C", then="4C 2D")
    sit(page, "Ann")
    button(page, "Deal").click()
    expect_headline(page, "Your turn")
