"""The workshop, through its page or straight through its Python."""

import json

from playwright.sync_api import expect

from holecard.poker.variants import PRESETS
from holecard.workshop.requests import Requests

OPPONENTS = ["Climber", "Bluffer", "Profiler", "Chaser", "Accountant"]


def source(*body, top=""):
    """An agent whose `decide` starts on line 5."""
    head = ["from holecard.poker import FOLD, STAY, PokerAgent, raise_to", top, "class Mine(PokerAgent):"]
    return "\n".join([*head, "    def decide(self, view):", *(f"        {line}" for line in body), ""])


class Python(Requests):
    def ask(self, type, **fields):
        return json.loads(self.answer(json.dumps({"type": type, **fields})))["result"]

    def play(self, text, game="one-chip", opponents=OPPONENTS, games=72, seed="1", memory=None):
        """The plan, every block's games and totals, and the first block's news."""
        settings = {"game": game, "opponents": opponents, "games": games, "seed": seed, "memory": memory}
        plan = self.ask("plan", source=text, league_games=5000, **settings)
        played, totals, first = [], [], None
        for block in range(plan["blocks"]):
            self.ask("begin", source=text, block=block, **plan)
            step = {"totals": None, "retired": None}
            while not (step["totals"] or step["retired"]):
                step = self.ask("advance")
                played += step["games"]
            first = first or step
            if step["retired"]:
                break
            totals.append(step["totals"])
        problems = first["problems"] + self.ask("mistakes", source=text)
        return {**first, "plan": plan, "games": played, "totals": totals, "problems": problems}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def editor(page):
    return page.get_by_role("textbox", name="Code", exact=True)


def text_of(page):
    return "\n".join(page.locator(".cm-line").all_text_contents())


def set_match(page, games, game=None, seed=None, memory=""):
    if not page.get_by_label("Games", exact=True).is_visible():
        page.locator(".settings > summary").click()
    page.get_by_label("Games", exact=True).fill(str(games))
    page.get_by_label("Seed").fill("" if seed is None else str(seed))
    page.get_by_label("Memory").fill(str(memory))
    if game:
        page.get_by_role("radio", name=PRESETS[game].title).check()


def run(page, text=None):
    """Press Run, and wait for the end."""
    if text:
        # Only the lines in view are in the page, and `fill` would replace no others.
        editor(page).press("Control+a")
        page.keyboard.press("Delete")
        editor(page).fill(text)
    button(page, "Run").click()
    wait_for_the_end(page)


def wait_for_the_end(page):
    expect(button(page, "Run")).to_have_attribute("aria-disabled", "false", timeout=120_000)
