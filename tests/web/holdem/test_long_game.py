"""A long evening over real sockets, checked against PokerKit."""

import random
from collections import Counter

import pytest

from support.holdem import random_move, seat_of
from support.holdem_checks import check_big_blinds, check_with_pokerkit
from support.players import BlockingClient
from support.server import Server

# The table deals by itself, so a command can always come a moment too late.
TOO_LATE = {"stale", "not_playing", "not_your_turn", "round_in_play", "no_players", "table_full"}


class Evening:
    def __init__(self, server):
        self.server, self.chance, self.happened = server, random.Random(14), Counter()
        self.room = server.create("holdem", chips=60, seats=5, speed=1000, turn_seconds=1, bank_seconds=0)
        self.host = self.connect(name="Host", token=self.room["token"])
        self.people = [self.connect(name=name) for name in ("Ann", "Bo", "Cy", "Di")]
        for person in self.people:
            self.send(person, "sit")
        self.send(self.host, "deal")

    @property
    def table(self):
        return self.host.state["table"]

    def connect(self, **auth):
        return BlockingClient(self.server.url, self.room["code"], auth)

    def send(self, person, type, **fields):
        ack = person.send({"type": type, **fields})
        assert ack["ok"] or ack["error"]["code"] in TOO_LATE or type == "rebuy", ack
        self.happened[type] += ack["ok"]
        self.host.reach(ack.get("seq", 0))

    def step(self):
        table, seq = self.table, self.host.state["seq"]
        active = next((seat["member"] for seat in table["seats"] if seat["seat"] == table["active"]), None)
        player = next((person for person in self.people if person.member == active), None)
        if self.chance.random() < 0.02:
            self.come_or_go(self.chance.randrange(len(self.people)))
        elif player and not (table["number"] % 50 == 0 and table["turn"].endswith(".0")):
            self.send(player, "move", **random_move(table, self.chance))
        elif not self.return_to_play():
            self.host.reach(seq + 1)

    def come_or_go(self, index):
        person = self.people[index]
        if self.chance.random() < 0.5:
            person.close()
            self.people[index] = self.connect(token=person.token)
            self.happened["reconnect"] += 1
        elif (seat := seat_of(self.table, person.member)) and not seat.get("left"):
            self.send(person, self.chance.choice(["leave", "sit_out"]))

    def return_to_play(self):
        """Between hands, whoever is away or out of chips comes back: at once if the table would otherwise stop."""
        table = self.table
        if table["phase"] == "playing":
            return False
        for person in self.people:
            person.reach(self.host.state["seq"])
            if table["next_hand"] and self.chance.random() < 0.5:
                continue
            seat = seat_of(table, person.member)
            if not seat or seat.get("left"):
                self.send(person, "sit")
            elif not seat["chips"]:
                self.send(person, "rebuy")
            elif seat["sitting_out"]:
                self.send(person, "sit_out", out=False)
        return self.table is not table


@pytest.mark.timeout(900)
def test_pokerkit_agrees_with_every_hand_while_people_come_go_time_out_and_go_all_in(tmp_path, long_run):
    hands = 2_000 if long_run else 150
    with Server(tmp_path, "--no-rate-limits") as server:
        evening = Evening(server)
        while evening.table["number"] <= hands:
            evening.step()
        for person in (evening.host, *evening.people):
            person.close()
        path = f"/api/rooms/{evening.room['code']}"
        games, phh = server.get(f"{path}/hands.json").json()["games"][:hands], server.get(f"{path}/hands.phhs").text
        assert sum(row["net"] for row in server.get(f"{path}/ledger").json()["ledger"]) == 0
    assert len(games) == hands
    check_with_pokerkit(games, phh.partition(f"[{hands + 1}]\n")[0])
    check_big_blinds(games)
    assert all(evening.happened[kind] > hands / 100 for kind in ("leave", "sit", "sit_out", "rebuy", "reconnect"))
    assert sum(any(action.get("all_in") for action in game["actions"]) for game in games) > hands / 10
    assert any(game.get("faults") for game in games) and any(len(game["pots"]) > 1 for game in games)
