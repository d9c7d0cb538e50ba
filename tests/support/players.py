"""Friends who play at one table as fast as it answers, and remember exactly what the server has acknowledged."""

import json
import random

import websocket

from support.client import PATIENCE


class CutOff(Exception):
    pass


class BlockingClient:
    """A websocket client without threads, so that what was heard before a crash is known exactly."""

    def __init__(self, url, code, auth):
        self.state, self.token = None, None
        self._socket = websocket.WebSocket()
        address = f"{url.replace('http', 'ws')}/socket.io/?room={code}&EIO=4&transport=websocket"
        self._socket.connect(address, timeout=PATIENCE)
        self._read()
        self._socket.send("40" + json.dumps(auth))
        self.reach(0)

    def reach(self, seq):
        while not self.token or not self.state or self.state["seq"] < seq:
            self._read()

    def command(self, command):
        try:
            self._socket.send("421" + json.dumps(["command", command]))
        except ConnectionError:
            raise CutOff from None
        while not (packet := self._read()).startswith("431"):
            pass
        (ack,) = json.loads(packet[3:])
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
                self.token = payload["token"]
        return packet


def standing(table):
    """All that a restart must leave alone: everything but the clock and who is connected."""
    seats = [{key: value for key, value in seat.items() if key != "connected"} for seat in table["seats"]]
    return table | {"seats": seats, "deadline": None}


class Players:
    def __init__(self, server, rules, seed):
        room = server.create(rules=rules, turn_seconds=600, **({"decks": 1} if rules == "casino" else {}))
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
            assert _one_step(before, now, *self._unanswered), (before, self._unanswered, now)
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


def _one_step(before, now, seat, command):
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
