"""Hold'em tables for the browser tests and the README's picture: people on sockets, and the page of one of them."""

import json

from playwright.sync_api import expect


class Party:
    """A room whose players sit in the order of their names. The first is the host, and has the first button."""

    def __init__(self, server, *names, **options):
        self.server = server
        self.room = server.create("holdem", **{"turn_seconds": 600, "speed": 1000, **options})
        self.link = f"{server.url}/r/{self.room['code']}"
        self.people = {}
        for name in names:
            self.sit(name)

    @property
    def host(self):
        return next(iter(self.people.values()))

    @property
    def table(self):
        return max((person.state for person in self.people.values()), key=lambda state: state["seq"])["table"]

    def sit(self, name, **seat):
        person = self.server.join(self.room, name, token=None if self.people else self.room["token"])
        self.people[name] = person
        person.ok("sit", **seat)
        return person

    def token(self, name):
        return self.people[name].token

    def identity(self, name):
        """The key and the value in `sessionStorage` that make a tab this person."""
        return f"holecard.tab.{self.room['code']}", json.dumps({"token": self.token(name)})

    def wait(self, condition):
        return self.host.wait(lambda state: condition(state["table"]))["table"]

    def deal(self, cards=None, pause=True):
        """With `pause`, the table stays as it is afterwards. `cards` needs a server whose deck can be stacked."""
        if cards is not None:
            self.server.stack(cards)
        number = self.table["number"]
        if pause and not self.table["paused"]:
            self.host.ok("pause")
        self.host.ok("deal")
        return self.wait(lambda table: table["number"] > number)

    def play(self, name, move):
        """Once it is their turn: "stay", "fold", or a number to raise to."""
        person = self.people[name]

        def my_turn(state):
            table = state["table"]
            return any(seat["member"] == person.member and seat["seat"] == table["active"] for seat in table["seats"])

        turn = person.wait(my_turn)["table"]["turn"]
        fields = {"move": "raise", "to": move} if isinstance(move, int) else {"move": move}
        seq = person.ok("move", turn=turn, **fields)["seq"]
        self.host.wait(lambda state: state["seq"] >= seq)

    def name_to_act(self):
        table = self.table
        return next(seat["name"] for seat in table["seats"] if seat["seat"] == table["active"])

    def stay_to_the_end(self):
        while self.table["active"] is not None:
            self.play(self.name_to_act(), "stay")
        return self.wait(lambda table: table["phase"] != "playing")

    def moves_of(self, name):
        table = self.table
        seat = next(seat["seat"] for seat in table["seats"] if seat["name"] == name)
        return [(entry["move"], entry["amount"]) for entry in table["log"] if entry["seat"] == seat]


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def from_menu(page, item):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), item).click()


def move_button(page, name):
    return button(page.get_by_role("group", name="Your move"), name)


def early_button(page, name):
    return button(page.get_by_role("group", name="Choose ahead of your turn"), name)


def seat_named(page, name):
    return page.locator(".holdem .poker-seat", has=page.locator(f'.agent-name[title="{name}"]'))


def shows_turn(page, table):
    """Wait until the page draws this state."""
    expect(
        page.locator(f'.holdem[data-turn="{table["turn"]}"][data-phase="{table["phase"]}"] .oval-seats')
    ).to_be_attached()


def stage_holdem(server):
    """For the README. `server` is a `StackedHoldemServer`. Gives a link and the token of Ann, who must answer a bet."""
    party = Party(server, "Ann", "Mira", "Jonas", "Priya", "Tom", "Kenji", title="Friday night", turn_seconds=30)
    party.deal("9C 4D QC QD 7S 2H 8D 8C JC 3S AH KH QH JH 5S 2C 10H", pause=False)
    for name, move in [("Priya", 6), ("Tom", "fold"), ("Kenji", "fold"), ("Ann", "stay"), ("Mira", "fold")]:
        party.play(name, move)
    for name, move in [("Jonas", "stay"), ("Jonas", 10), ("Priya", "stay")]:
        party.play(name, move)
    return party.link, party.token("Ann")
