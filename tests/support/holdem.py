"""Hold'em tables for tests: on the fake clock, or on a real server whose decks can be stacked."""

import json
import os
import re
import sys
from pathlib import Path

import msgspec

from holecard.cards import Deck
from holecard.cli.main import run
from holecard.rooms.holdem import dealing, stored_hands
from holecard.rooms.holdem.agents import worker
from holecard.rooms.holdem.agents.services import HoldemServices
from holecard.rooms.holdem.ledger import ledger
from holecard.rooms.holdem.saved import Saved
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.poker_services import PokerServices
from holecard.rooms.worker_calls import Call
from support.fake_clock import FakeRuntime, FakeServer
from support.server import Server
from support.tournament_worker import WorkerInProcess


def stacked(top):
    """In place of `draw_cards`. `top` has the hole cards of each player from the button's left, and then the board."""
    return lambda deck, setup: tuple(Deck(top, seed=deck.deck))[: setup.variant.cards_dealt(len(setup.order))]


def plain(value):
    return json.loads(msgspec.json.encode(value))


def seat_of(table, member):
    return next((seat for seat in table["seats"] if seat["member"] == member), None)


def random_move(table, chance):
    """The fields of a legal move."""
    legal, roll = table["legal"], chance.random()
    if legal["max_raise"] and roll < 0.25:
        small = chance.randint(legal["min_raise"], min(legal["max_raise"], 3 * legal["min_raise"]))
        return {"turn": table["turn"], "move": "raise", "to": legal["max_raise"] if roll < 0.05 else small}
    return {"turn": table["turn"], "move": "fold" if roll > (0.8 if legal["to_call"] else 0.98) else "stay"}


class FakeHoldem(FakeServer):
    """Agents decide in the test's own process."""

    def __init__(self, folder, **settings):
        self.workers = []
        super().__init__(folder, games={"holdem": lambda room: HoldemTable(room, self.services)}, **settings)
        self._start_services()

    def restart(self, after=0):
        super().restart(after)
        self._start_services()

    def _start_services(self):
        self.clock.worker = self._worker
        self.services = HoldemServices(PokerServices(self.clock, self.settings, self.store))

    def _worker(self, module, priority):
        if module != worker.__name__:
            return FakeRuntime.worker(self.clock, module, priority)
        self.workers.append(WorkerInProcess(Call, worker.make_handler))
        return self.workers[-1]

    def seated(self, *names, **options):
        self.people = super().seated(*names, game="holdem", **options)
        return self.people

    def dealt(self, *names, **options):
        """In the first hand, the first of them has the button."""
        people = self.seated(*names, **options)
        people[0].ok("deal")
        return people

    @property
    def table(self):
        return plain(self.registry.rooms[self.code].state.table)

    def play(self, *moves):
        """For whoever is to act, in turn: "stay", "fold", or a number to raise to."""
        for move in moves:
            member = next(seat["member"] for seat in self.table["seats"] if seat["seat"] == self.table["active"])
            player = next(one for one in reversed(self.people) if one.member == member)
            fields = {"move": "raise", "to": move} if isinstance(move, int) else {"move": move}
            player.ok("move", turn=self.table["turn"], **fields)

    def play_out(self, move="stay"):
        """To the payout."""
        while self.table["phase"] == "playing":
            active = next((seat for seat in self.table["seats"] if seat["seat"] == self.table["active"]), None)
            self.play(move) if active and active["member"] else self.wait(0.5)

    def told(self, frame=None):
        """The commentary, without the marks around names."""
        return [re.sub("[\u2068\u2069]", "", line["text"]) for line in (frame or self.table)["lines"]]

    def column(self, field):
        return [seat.get(field) for seat in self.table["seats"]]

    def archive(self):
        return self.registry.read(self.code, "a")

    def ledger(self):
        return plain(ledger(msgspec.json.decode(self.archive().table, type=Saved)))

    def games(self, member=None):
        return json.loads(b"".join(stored_hands.games_json(self.archive().history, member)))["games"]

    def frames(self, number, member=None):
        return plain(stored_hands.find_hand(self.archive().history, number).frames_for(member))

    def phh(self, member=None):
        return b"".join(stored_hands.hand_histories(self.archive().history, member)).decode()


class StackedHoldemServer(Server):
    """After `stack(cards)`, every hand is dealt from those cards, and so fails the check of the shuffle."""

    def __init__(self, folder, *flags):
        self._top = folder / "top.txt"
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1])}
        super().__init__(folder, *flags, command=[sys.executable, "-m", __name__, str(self._top)], env=environment)
        self.stack("")

    def stack(self, cards):
        """The hole cards of each player from the button's left, then the board. An empty text brings fair decks."""
        self._top.write_text(cards)


def _serve(top, arguments):
    fair = dealing.draw_cards
    dealing.draw_cards = lambda deck, setup: (stacked(cards) if (cards := top.read_text()) else fair)(deck, setup)
    return run(arguments)


if __name__ == "__main__":
    sys.exit(_serve(Path(sys.argv[1]), sys.argv[2:]))
