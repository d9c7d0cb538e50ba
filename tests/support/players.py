"""People who use one room as fast as it answers, and remember exactly what the server has acknowledged."""

import json
import random

import requests
import websocket

from support.classroom import Class, agent
from support.client import PATIENCE


class CutOff(Exception):
    pass


class BlockingClient:
    """A websocket client without threads, so that what was heard before a crash is known exactly."""

    def __init__(self, url, code, auth):
        self.state = self.token = self.member = self.private = None
        self._socket = websocket.WebSocket()
        address = f"{url.replace('http', 'ws')}/socket.io/?room={code}&EIO=4&transport=websocket"
        self._socket.connect(address, timeout=PATIENCE)
        self._read()
        self._socket.send("40" + json.dumps(auth))
        self.reach(0)

    def reach(self, seq):
        self.wait(lambda state: self.token and state["seq"] >= seq)

    def wait(self, condition):
        while not self.state or not condition(self.state):
            self._read()

    def send(self, command):
        try:
            self._socket.send("421" + json.dumps(["command", command]))
        except ConnectionError:
            raise CutOff from None
        while not (packet := self._read()).startswith("431"):
            pass
        return json.loads(packet[3:])[0]

    def command(self, command):
        ack = self.send(command)
        assert ack["ok"], (command, ack)
        self.reach(ack["seq"])
        return ack["seq"]

    def close(self):
        self._socket.shutdown()

    def _read(self):
        try:
            packet = self._socket.recv()
            if packet == "2":
                self._socket.send("3")
        except (ConnectionError, websocket.WebSocketConnectionClosedException):
            raise CutOff from None
        assert not packet.startswith("44"), packet
        if packet.startswith("42"):
            event, payload = json.loads(packet[2:])
            if event == "state":
                self.state = payload
            elif event == "welcome":
                self.token, self.member = payload["token"], payload["member"]
            elif event == "private":
                self.private = payload
        return packet


def standing(table):
    """All that a restart must leave alone: everything but the clock and who is connected."""
    seats = [{key: value for key, value in seat.items() if key != "connected"} for seat in table["seats"]]
    return table | {"seats": seats, "deadline": None}


class Players:
    """Three people at a table. A subclass chooses their commands, and knows what each does."""

    def __init__(self, server, room, seed):
        self.code, self._url, self._chance = room["code"], server.url, random.Random(seed)
        auths = [{"name": "Ann", "token": room["token"]}, {"name": "Bo"}, {"name": "Cy"}]
        self._lines = [BlockingClient(self._url, self.code, auth) for auth in auths]
        self.seen = []
        """The table after each command that took effect."""
        self.landed_unanswered = 0
        for seat in range(3):
            self._send(seat, {"type": "sit", "seat": seat})

    def play_until_cut_off(self):
        try:
            while True:
                self._send(*self._choose())
        except CutOff:
            for line in self._lines:
                line.close()

    def come_back(self):
        """Reconnect, and hold that the table is as acknowledged, or further on by the one unanswered command."""
        for seat, old in enumerate(self._lines):
            self._lines[seat] = BlockingClient(self._url, self.code, {"token": old.token})
            if seat == 0:
                found = self._lines[0].state
        assert found["seq"] > self._seq
        before, now = self.seen[-1], standing(found["table"])
        if now != before:
            assert self._unanswered and now not in self.seen, (before, now)
            assert self._one_step(before, now, *self._unanswered), (before, self._unanswered, now)
            self.seen.append(now)
            self.landed_unanswered += 1
        self._unanswered = None

    def close_room(self):
        self._lines[0].command({"type": "close"})

    def _send(self, seat, command):
        self._unanswered = seat, command
        self._seq = self._lines[seat].command(command)
        self._unanswered = None
        self.seen.append(standing(self._lines[seat].state["table"]))
        for line in self._lines:
            line.reach(self._seq)


class BlackjackPlayers(Players):
    def __init__(self, server, rules, seed):
        room = server.create(rules=rules, turn_seconds=600, **({"decks": 1} if rules == "casino" else {}))
        super().__init__(server, room, seed)

    def _choose(self):
        table = self.seen[-1]
        for seat in table["seats"]:
            if seat["moves"]:
                move = {"type": self._chance.choice(seat["moves"]), "turn": table["turn"]}
                return seat["seat"], move | ({"take": self._chance.random() < 0.5} if move["type"] == "insure" else {})
        seat = next(seat for seat in table["seats"] if not seat["ready"])
        if table["rules"] == "classic":
            return seat["seat"], {"type": "ready"}
        return seat["seat"], {"type": "bet", "amount": 10} if seat["chips"] >= 10 else {"type": "rebuy"}

    def _one_step(self, before, now, seat, command):
        mine, mine_now = before["seats"][seat], now["seats"][seat]
        match command["type"]:
            case "ready" | "bet" if sum(each["ready"] for each in before["seats"]) == 2:
                return now["round"] == before["round"] + 1
            case "ready" | "bet":
                return now["turn"] == before["turn"] and mine_now["ready"]
            case "rebuy":
                return mine_now["rebuys"] == mine["rebuys"] + 1
            case "insure":
                return now["round"] == before["round"] and "insure" not in mine_now["moves"]
        number, step = before["turn"].split(".")
        return now["turn"] == f"{number}.{int(step) + 1}"


class HoldemPlayers(Players):
    """The table is paused and nobody goes all-in, so that nothing happens but by a command."""

    def __init__(self, server, seed):
        super().__init__(server, server.create("holdem", chips=10**9, turn_seconds=600), seed)
        self._send(0, {"type": "pause"})
        self.cards = {}
        """By hand and seat: the hole cards that were sent first."""

    def come_back(self):
        self._keep_cards()
        super().come_back()
        self._keep_cards()

    def _keep_cards(self):
        for dealt in filter(None, (line.private for line in self._lines)):
            assert self.cards.setdefault((dealt["number"], dealt["seat"]), dealt["cards"]) == dealt["cards"]

    def own_history(self, server, seat):
        headers = {"Authorization": f"Bearer {self._lines[seat].token}"}
        return server.get(f"/api/rooms/{self.code}/hands.json", headers=headers)

    def _choose(self):
        table, move = self.seen[-1], self._chance.choice(["stay"] * 6 + ["raise", "fold"])
        if table["phase"] != "playing":
            return 0, {"type": "deal"}
        size = {"to": table["legal"]["min_raise"]} if move == "raise" else {}
        return table["active"], {"type": "move", "turn": table["turn"], "move": move, **size}

    def _one_step(self, before, now, _seat, command):
        number, step = map(int, before["turn"].split("."))
        return now["turn"] == (f"{number + 1}.0" if command["type"] == "deal" else f"{number}.{step + 1}")


class Students:
    def __init__(self, server):
        self._course = Class(server, *"ABCDE")
        self.handed_in = {}
        """By student and version: the file."""

    def hand_in(self):
        """One file, unless the server dies first or has too many to check."""
        student = self._course.students[len(self.handed_in) % 5]
        # It fails at once, and so leaves the processor to the tables.
        data = agent(f"return {len(self.handed_in)} +")
        try:
            reply = self._course.send("POST", "submissions?name=bot.py", student["token"], data=data)
        except requests.RequestException:
            return
        assert reply.status_code in (201, 429), reply.text
        if reply.ok:
            key = student["token"], reply.json()["version"]
            assert key not in self.handed_in
            self.handed_in[key] = data

    def check_files(self):
        for (token, version), data in self.handed_in.items():
            assert self._course.send("GET", f"submissions/{version}", token).content == data
