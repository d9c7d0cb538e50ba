"""The workshop, through its page or straight through its Python."""

import json

from playwright.sync_api import expect

from holecard.workshop.requests import Requests

OPPONENTS = ["Climber", "Bluffer", "Profiler", "Chaser", "Accountant"]


def source(*body, top=""):
    """An agent whose `decide` starts on line 5."""
    head = ["from holecard.poker import FOLD, STAY, PokerAgent, raise_to", top, "class Mine(PokerAgent):"]
    return "\n".join([*head, "    def decide(self, view):", *(f"        {line}" for line in body), ""])


class Python(Requests):
    def ask(self, type, **fields):
        return json.loads(self.answer(json.dumps({"type": type, **fields})))["result"]

    def play(self, text, game="one-chip", opponents=OPPONENTS, games=72, seed="1"):
        self.ask("start", source=text, game=game, opponents=opponents, games=games, seed=seed)
        played = []
        while True:
            step = self.ask("advance")
            played += step["games"]
            if step["done"]:
                return {**step, "games": played}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def editor(page):
    return page.get_by_role("textbox", name="Code", exact=True)


def set_match(page, games, game=None, seed=None):
    if not page.get_by_label("Games", exact=True).is_visible():
        page.locator(".settings summary").click()
    page.get_by_label("Games", exact=True).fill(str(games))
    page.get_by_label("Seed").fill("" if seed is None else str(seed))
    if game:
        page.get_by_label("Game", exact=True).select_option(game)


def run(page, text=None):
    """Press Run, and wait for the end."""
    if text:
        editor(page).fill(text)
    button(page, "Run").click()
    wait_for_the_end(page)


def wait_for_the_end(page):
    expect(button(page, "Run")).to_have_attribute("aria-disabled", "false", timeout=120_000)
