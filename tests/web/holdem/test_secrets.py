"""Whatever people do, nobody is sent a card, a salt or a seed that they may not know.

Everything that each reader gets is kept as text, and searched at the end against the hands in the database.
"""

import json
import random
import re
import sqlite3
from collections import defaultdict
from contextlib import closing

import jsonpatch
import pytest

from holecard.poker.fair.deal import HiddenDeck
from holecard.rooms.holdem.hand.finished import FinishedHand
from support.classroom import bearer
from support.holdem import random_move
from support.server import Server

REMOTE_SEAT = 5
BOARD_SIZES = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}
SUITS = str.maketrans("♠♥♦♣", "SHDC")


def cards_in(text):
    """In any spelling that the product has: KS, 10♥, and PHH's KsTh."""
    words = re.findall(r"(?<![\w-])(?:(?:10|[2-9JQKA])[SHDC♠♥♦♣]|(?:[2-9TJQKA][shdc])+)(?![\w-])", text)
    found = (card for word in words for card in re.findall(r"(?:10|.).", word))
    return {card.upper().replace("T", "10").translate(SUITS) for card in found}


def test_the_search_finds_every_spelling():
    assert cards_in('["KS", "10♥"] d dh p1 Ac2d d db Ts "a2d4" CKS') == {"KS", "10H", "AC", "2D", "10S"}


class Game:
    """Three people, a spectator, a remote agent and two built-in agents."""

    def __init__(self, server, chance, variant):
        self.server, self.chance = server, chance
        options = {"variant": variant, "chips": 40, "speed": 1000, "hints": True, "decision_seconds": 60, "seats": 7}
        self.room = server.create("holdem", **options)
        self.readers = {"host": server.join(self.room, "Ann", token=self.room["token"])}
        self.readers |= {name: server.join(self.room, name) for name in ("Bo", "Cy", "spectator")}
        self.invitation = self.host.ok("invite", seat=REMOTE_SEAT)["invitation"]
        self.readers["remote"] = server.join(self.room, invitation=self.invitation)
        self.readers["remote"].ok("attach", invitation=self.invitation)
        self.connections = list(self.readers.items())
        self.replies, self.chose_to_show, self.pages = [], defaultdict(set), set()
        self.remote_moves = 0
        for name in ("host", "Bo", "Cy"):
            self.readers[name].ok("sit")
        for agent in ("Random", "Chaser"):
            self.host.ok("add_agent", agent=agent)
        self.host.ok("pause")

    @property
    def host(self):
        return self.readers["host"]

    def send(self, name, type, **fields):
        ack = self.readers[name].send(type, **fields)
        self.host.wait(lambda state: state["seq"] >= ack.get("seq", 0))
        self.replies.append((name, fields.get("number", self.host.table["number"]), None, json.dumps(ack)))
        return ack["ok"]

    def step(self):
        table, roll, name = self.host.table, self.chance.random(), self.chance.choice(list(self.readers))
        if roll < 0.03:
            self.catch_up()
            self.reconnect(name)
        elif roll < 0.1:
            self.fetch(name, table["number"] + self.chance.choice([-1, 0, 1]))
        elif roll < 0.25:
            self.ask(name, table)
        elif roll < 0.33 and name != "spectator":
            command = self.chance.choice(["sit", "sit", "sit", "rebuy", "rebuy", "leave", "sit_out"])
            self.send(name, command, **({"out": False} if command == "sit_out" else {}))
        elif table["phase"] != "playing":
            if self.chance.random() < 0.2 and self.send(name, "show"):
                self.chose_to_show[table["number"]].add(self.readers[name].member)
            self.send("host", "deal")
        else:
            self.move(table)

    def ask(self, name, table):
        command, fields = self.chance.choice(
            [
                ("my_hand", {"odds": True}),
                ("proof", {"number": table["number"] + self.chance.choice([-1, 0, 1])}),
                ("move", {"turn": table["turn"], "move": "raise", "to": 10**6}),
                ("resync", {}),
            ]
        )
        # The remote agent's illegal move would be a fault, which is no reply but a fold.
        self.send("spectator" if name == "remote" and command == "move" else name, command, **fields)

    def move(self, table):
        seat = next((seat for seat in table["seats"] if seat["seat"] == table["active"]), None)
        if seat and seat["member"]:
            name = next(name for name, reader in self.readers.items() if reader.member == seat["member"])
            self.send(name, "move", **random_move(table, self.chance))
        elif seat and seat["seat"] == REMOTE_SEAT:
            # Its turn is named by the question, not by the state. Until the question comes, a move is refused.
            turn = [table, *self.readers["remote"].heard("decide")][-1]["turn"]
            self.remote_moves += self.send("remote", "move", **random_move(table, self.chance) | {"turn": turn})
        else:
            self.host.wait(lambda state: state["table"] != table)

    def catch_up(self):
        """An answer comes after all that was sent before it, so no reader misses a hand when it is cut off."""
        for reader in self.readers.values():
            assert reader.send("ping")["ok"]

    def reconnect(self, name):
        self.readers[name].close()
        patches = name == "Cy" or None
        self.readers[name] = self.server.join(self.room, token=self.readers[name].token, patches=patches)
        self.connections.append((name, self.readers[name]))
        if name == "remote":
            self.send(name, "attach", invitation=self.invitation)

    def restart(self):
        self.catch_up()
        self.server.kill()
        self.server.start()
        for name in self.readers:
            self.reconnect(name)

    def fetch(self, name, number):
        """Every route. A reply that holds many hands is cut into them."""

        def get(route):
            return self.server.get(f"/api/rooms/{self.room['code']}/{route}", headers=bearer(self.readers[name].token))

        for route in (f"games/{number}", f"games/{number}/advice?agent=Rock"):
            self.replies.append((name, number, None, get(route).text))
        for route in ("games?limit=200&proofs=1", "hands.json"):
            self.replies += [(name, game["number"], None, json.dumps(game)) for game in get(route).json()["games"]]
        review = get("nights/1/review").json()
        self.replies += [(name, game["number"], None, json.dumps(game)) for game in review.pop("pots")]
        self.replies.append((name, None, None, json.dumps(review)))
        before, *hands = re.split(r"(?m)^\[(\d+)\]$", get("hands.phhs").text)
        self.replies += [(name, int(number), None, text) for number, text in zip(hands[::2], hands[1::2], strict=True)]
        for route in ("ledger", "ledger.csv", "nights", "nights/1", "history", "report", "hands.jsonl"):
            self.replies.append((name, None, None, before + get(route).text))
        self.replies += [
            (name, None, None, text) for text in (self.server.get("/api/rooms").text, self.server.metrics())
        ]
        self.pages.add(self.server.get(f"/r/{self.room['code']}").text)

    def heard(self):
        """For each text: its reader, its hand, and the round if the betting was still going on."""
        yield from self.replies
        for name, connection in self.connections:
            state = None
            for event, payload in list(connection.events):
                number, round = None, None
                if event in ("state", "patch"):
                    state = payload if event == "state" else jsonpatch.apply_patch(state, payload["ops"])
                    table = state["table"]
                    number, round = table["number"], table["round"] if table["active"] is not None else None
                elif event == "private":
                    number, round = payload["number"], "preflop"
                elif event == "decide":
                    number, round = payload["view"]["number"], payload["view"]["round"]
                elif event == "remember":
                    number = payload["hand"]["number"]
                yield name, number, round, json.dumps(payload, ensure_ascii=False)


def may_know(game, hand, name, round):
    """Worked out from the moves, and not from the table's own list of who may see what."""
    holes = {seat["seat"]: seat["cards"] for seat in hand.line["seats"]}
    own = holes.get(REMOTE_SEAT if name == "remote" else hand.seats.get(game.readers[name].member), [])
    if round:
        return {*own, *hand.line["board"][: BOARD_SIZES[round]]}
    folded = {action["seat"] for action in hand.line["actions"] if action["move"] == "fold"}
    at_showdown = holes.keys() - folded if len(holes) - len(folded) > 1 else set()
    by_choice = {hand.seats[member] for member in game.chose_to_show[hand.line["number"]]}
    assert set(hand.shown) <= at_showdown | by_choice
    return {*own, *hand.line["board"], *(card for seat in hand.shown for card in holes[seat])}


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("variant", ["no-limit", "one-chip", "omaha"])
def test_no_event_route_page_download_or_log_line_holds_a_secret(tmp_path, long_run, variant):
    chance, count = random.Random(variant), 300 if long_run else 10
    with Server(tmp_path, "--no-rate-limits") as server:
        game, restarted = Game(server, chance, variant), set()
        while (table := game.host.table)["number"] < count or table["phase"] == "playing":
            if table["number"] % 10 >= 7 and table["phase"] == "playing" and table["number"] // 10 not in restarted:
                restarted.add(table["number"] // 10)
                game.restart()
            game.step()
        game.catch_up()
    with closing(sqlite3.connect(server.data / "holecard.db")) as db:
        rows = db.execute("SELECT number, body FROM records WHERE kind = 'hand'").fetchall()
    hands = {number: FinishedHand.read(body) for number, body in rows}

    known, values = defaultdict(set), defaultdict(set)
    for name, number, round, text in game.heard():
        allowed = may_know(game, hands[number], name, round) if number in hands else set()
        assert cards_in(text) <= allowed, (name, number, text)
        known[name, number] |= cards_in(text)
        values[name] |= set(re.findall(r"[0-9a-f]{32,}", text))
    for number, hand in hands.items():
        deck = HiddenDeck(hand.deck.seed)
        for name in game.readers:
            allowed = may_know(game, hand, name, None)
            salts = {deck.salt(place) for place, card in enumerate(deck.cards) if str(card) not in allowed}
            assert not values[name] & {*salts, hand.deck.seed}
            assert known[name, number] >= set(hand.line["board"])
    assert len(game.pages) == 1 and any(connection.heard("patch") for _, connection in game.connections)
    assert not cards_in(re.sub(r"\d+s\b", "", server.log())) and not re.search(r"[0-9a-f]{32}", server.log())
    assert game.remote_moves
    assert restarted and any(set(hand.seats.values()) - set(hand.shown) for hand in hands.values())
